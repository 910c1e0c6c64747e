rules:
  - id: retry-in-handler
    topic: overlapping calls to ${function}
    failure: retries
    weight: 82
    replaces: [area-api, area-jobs, effect-before-commit, retry-not-idempotent]
    kinds: [source]
    ask: Who retries here, we or the sender? If it redelivers while ${CALL} is still being retried, how many times does that take effect?
    fact: ${CALL} is retried inside ${function|the handler}, before the sender has its answer.
    answer: An outbox row written with the state and sent by a worker, so that the handler answers at once and one side retries.
    follow_up: The other service hangs for a minute and the sender gives up after ten seconds. How many copies are running by then?
    trigger: a slow call, so that the sender times out and delivers again
    invariant: One event has its effect once, however often it is delivered.
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        any:
          - matches: outward-call
            inside: {matches: a-retry, stopBy: end}
          # The effect is handed to the retry by name, or the helper is named for it.
          - matches: named-call
            regex: ['^[\w.]*(?i:retry|retries)\w*\((?:\w+, )?[\w.]*(?i:send|mail|notify|charge)[\w.]*[,)]', '^[\w$.>-]*(?i:(?:send|notify|charge)\w*retr(?:y|ies))\w*\(']
          - matches: outward-call
            callee: {any: [{has: {matches: a-retry, stopBy: end}}, {matches: marked-for-retry}]}
    with:
      - {match: '${effect_delivery}', where: file}
      - '${effect_payment}'
      - {match: '(?i:hook|event|evt|payload|\breq|handle|\bon_?[a-z]|paid|create)', where: signature}
    unless:
      - '(?i:idempotency|outbox)'
      - {match: '(?i:worker|job|cron|drain|relay)', where: signature}

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    marked-for-retry:
      any:
        - regex: '^(?:@|\[)\w*[rR]etry|\n\s*retry\b'
        - follows: {regex: '^@[\w.]*(?:retry|backoff)'}
