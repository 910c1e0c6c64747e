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
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        matches: named-call
        regex:
          - '${effect_call}'
          - '^[^( ]*(?:\.|->|::)(?i:(?:create_?)?(?:charge|refund|capture|payout|transfer|debit|payment)(?:_?(?:card|customer|funds))?(?:async)?)\('
          - '^[^( ]*(?i:(?:charge|refund|payout|transfer|payment_?intent)s?(?:service)?(?:\.|->|::)(?:create|new))'
          - '^[^( ]*(?i:(?:\.|->|::)post)\w*\([^\n]*(?i:charge|payment|refund|payout|transfer|order)'
        inside:
          stopBy: end
          any:
            - matches: a-retry
            # A decorator that retries, Ruby's `retry`, or a job that its queue runs again.
            - regex:
                - '^(?:[@\[][\w.]*(?:[rR]etry|backoff)|@[^\n]*autoretry_for)'
                - '(?s)^(?:def|begin)\b.*\n\s*retry\b'
                - '(?s)^class\b.*\n\s*(?:retry_on\b|public \$tries = [2-9])'
    unless:
      - '(?i:idempoten|dedup|outbox|message_?id)'
