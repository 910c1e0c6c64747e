rules:
  - id: retry-without-backoff
    topic: retries
    failure: retries
    weight: 58
    kinds: [source]
    in: code
    ask: When the other side is overloaded, what spaces out these attempts?
    fact: The loop tries again at once; it shows no pause.
    answer: A growing pause with jitter, or why the failure clears at once.
    follow_up: A thousand callers hit the same outage. How many requests reach the service as it comes back?
    trigger: an outage that lasts longer than a few milliseconds
    added: '^\s*(?:for|while)\b.*(?i:attempt|retries|retry|\btries)'
    not: '(?i: in (?:self\.)?\w*attempts| of \w|range \w*attempts)'
    with:
      - {match: ['${CATCH}', 'err [!=]= nil'], where: inside}
      - {match: ['${EFFECT}', '(?i:http|fetch\(|client\.|requests\.|axios|gateway)'], where: inside}
    unless:
      - {match: '(?i:sleep|delay|backoff|wait\w*\(|setTimeout|time\.After|timer|pause|tick)', where: block}

define:
  CATCH: '^(?:\} ?)?(?:catch|except|rescue)\b'
