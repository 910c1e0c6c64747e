rules:
  - id: retry-not-idempotent
    topic: retries
    failure: retries
    weight: 81
    replaces: [area-jobs]
    kinds: [source]
    ask: If ${CALL} succeeds but its answer is lost, what keeps the retry from doing it twice?
    fact: It is retried, and the function shows no idempotency key.
    answer: A key that is the same on every attempt and that the other side honours, or a check of what happened before trying again.
    follow_up: The first attempt times out after the other side has done the work. How many times is it done in the end?
    trigger: a time-out after the other side has already acted
    invariant: The effect happens once, however many attempts it takes.
    any:
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: repeats-badly
            inside: {stopBy: end, matches: tries-again}
      # The call is old, and what retries it is new.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all:
              - any: [{matches: a-function}, {regex: '^(?:@|class )'}]
              - matches: tries-again
              - has: {stopBy: end, matches: repeats-badly}
              - not: {regex: '${keyed}'}
              - counterpart: {has: {stopBy: end, matches: repeats-badly}}
    unless:
      - '${keyed}'

define:
  keyed: '(?i:idempoten|dedup|outbox|message_?id)'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    # Money moves, or an order is placed. A message that comes twice is not worth a question.
    repeats-badly:
      all: [{matches: a-call}, {regex: '^(?P<CALL>${flow_callee}(?:\s+\.\w+)?)'}]
      regex:
        - '${effect_charge}'
        - '^[^( ]*(?:\.|->|::|^)(?i:(?:create_?|issue_?|send_?)?(?:charge|refund|capture|payout|transfer|debit|payment)(?:_?(?:card|customer|funds|money))?(?:async)?)!?\('
        - '^[^( ]*(?i:(?:charge|refund|payout|transfer|payment_?intent)s?(?:service)?(?:\.|->|::)(?:create|new))'
        - '^[^(]*(?i:(?:\.|->|::)post)\w*\(\s*[^\n]*(?i:charge|payment|refund|payout|transfer|order)'
        - '^fetch\([^\n]*(?i:charge|payment|refund|payout|transfer|order)(?s:.*)POST|^http\.NewRequest\w*\(.*(?:MethodPost|POST).*(?i:charge|payment|refund|payout|transfer|order)'
    tries-again:
      any:
        - matches: a-retry
        # A loop that counts its attempts in its body, or that waits and goes round on a failure.
        - matches: a-loop
          regex:
            - '(?s)^(?:loop|while \(?[tT]rue\)?|for \{|for \(;;\)|do \{).*(?i:attempt|retries|\btries)'
            - '(?s)^(?:for \w+ in (?:range\(|\d\.\.)|for \(?(?:\w+ )?\$?\w+ :?= [01]; \$?\w+ <=? \d|\d\.times).*(?i:sleep|delay|timeout)'
        # A decorator that retries, Ruby's `retry`, or a job that its queue runs again.
        - regex:
            - '^(?:@[^\n]*\n\s*)*(?:[@\[][\w.]*(?:[rR]etry|backoff)|@[\w.]+\([^)]*autoretry_for)'
            - '(?s)^(?:def|begin)\b.*\n\s*(?:retry\b|(?:raise )?self\.retry\()'
            - '(?s)^class\b.*\n\s*(?:retry_on\b|sidekiq_options[^\n]*retry: [1-9]|public (?:int )?\$tries = [2-9])'
        # A policy of Polly, Spring or Resilience4j.
        - matches: a-call
          regex: '^[\w.]+\.(?:Execute\w*|execute\w*)\('
          inside: {stopBy: end, regex: 'WaitAndRetry|\.RetryAsync|\.AddRetry\(|RetryTemplate|RetryPolicy'}
