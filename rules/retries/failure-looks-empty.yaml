rules:
  - id: failure-looks-empty
    topic: hidden failures
    failure: swallowed-errors
    weight: 65
    mode: request
    kinds: [source]
    ask: When ${CALL} fails, ${function} answers ${VALUE}. How do its callers tell an outage from a result that really is empty?
    fact: The handler catches every error and gives ${VALUE} in its place.
    answer: The error raised or returned as such, or why every caller may treat an outage as "nothing there".
    follow_up: The other system is down for ten minutes. What is decided, cached or deleted on the strength of that empty answer?
    trigger: an outage of the system that is read
    invariant: A failure is never reported as an empty result.
    find:
      python, javascript, typescript, java, kotlin, ruby, csharp, php:
        all: [{matches: catches-all}, {matches: absorbs}]
        regex: '(?:return |\n\s*)(?P<VALUE>\[\]|\{\}|0|empty(?:List|Map|Set)\(\)|(?:List|Map|Set)\.of\(\)|Collections\.empty\w+\(\));?\s*\}?$'
        follows:
          stopBy: end
          any: [{matches: remote-read}, {has: {matches: remote-read, stopBy: end}}]
        # The function absorbed errors before.
        not: {counterpart: {matches: a-function, has: {matches: absorbs, stopBy: end}}}
    unless:
      - {match: '\w{3}', in: comments, where: block}
      - {match: '${flow_no_server}', where: path}

utils:
  python, javascript, typescript, java, kotlin, ruby, csharp, php:
    remote-read:
      matches: weighty-call
      regex: '${flow_remote}'
