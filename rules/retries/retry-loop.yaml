rules:
  - id: retry-loop
    topic: retries
    failure: retries
    weight: 70
    kinds: [source]
    in: code
    ask: If the error never goes away, what ends this loop?
    fact: ${function} tries again after a failure, and shows no count of attempts or deadline.
    answer: A limit on attempts or time, and where the failure goes after that.
    follow_up: The other service is down for an hour. What is piling up behind this loop?
    trigger: an error that does not go away, such as a rejected request
    any:
      - added: '^\s*while ?\(?(?:True|true)\b'
        with:
          - {match: '${CATCH}', where: inside, as: catch}
          - {match: '^(?:return|break)\b', where: inside}
          - {match: '(?i:^continue|sleep|delay|^pass$)', where: inside, of: catch}
        unless:
          - {match: '^(?:raise|throw|return|break)\b', where: inside, of: catch}
          - {match: '(?i:cancel|stop|shutdown|queue|\brec(?:v|eive)|poll|accept|input\()', where: inside}
      - languages: [go]
        added: '^\s*for \{'
        with:
          - {match: 'err == nil \{', where: inside, as: done}
          - {match: '^(?:return|break)\b', where: inside, of: done}
        unless:
          - {match: 'Done\(\)|ctx\.Err|^return .*\berr\b|backoff', where: inside}
      - languages: [rust]
        added: '^\s*loop \{'
        with:
          - {match: '\bOk\(.*(?:return|break)', where: inside}
          - {match: '^Err\(\w+\) => ', not: '\b(?:return|break|panic)', where: inside, as: failed}
        unless:
          - {match: '\b(?:return|break)\b', where: inside, of: failed}
      - languages: [ruby]
        added: '^\s*retry$'
        ask: If the error never goes away, what ends this `retry`?
    unless:
      - '(?i:attempt|tries|retries|deadline|max_?\w+|elapsed|count)'

define:
  CATCH: '^(?:\} ?)?(?:catch|except|rescue)\b'
