rules:
  - id: retry-loop
    topic: retries
    failure: retries
    weight: 70
    mode: request
    kinds: [source]
    ask: If the error never goes away, what stops ${function} from trying again?
    fact: It tries again after a failure, and shows no count of attempts or deadline.
    answer: A limit on attempts or time, and where the failure goes after that.
    follow_up: The other service is down for an hour. What is piling up behind this loop?
    trigger: an error that does not go away, such as a rejected request
    find:
      python, javascript, typescript, java, kotlin, csharp, php:
        kind: while_statement
        regex: '^while ?\(?[tT]rue\b'
        has:
          stopBy: {matches: a-function}
          matches: swallows
          # Only success leaves the loop.
          follows: {regex: '\b(?:return|break)\b', stopBy: end}
          not: {regex: '\b(?:return|break)\b'}
      ruby:
        kind: retry
        inside: {kind: then, inside: {kind: rescue, regex: 'retry'}}
    unless:
      - '(?i:attempt|tries|deadline|max_?\w+|elapsed|count|cancel|stop|queue|poll|\b(?:exit|raise|throw)\b)'
