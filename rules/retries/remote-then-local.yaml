rules:
  - id: remote-then-local
    topic: partial failure
    failure: partial-failure
    weight: 68
    kinds: [source]
    in: code
    ask: If ${call} succeeds and the write on line ${write_line} then fails, what brings the two systems back in line?
    fact: ${function} changes the other system first, and its own data afterwards.
    answer: A record of the intent made first, an idempotency key for the retry, or a job that reconciles the two.
    follow_up: The user sees an error and tries again. What exists twice on the other side?
    trigger: a database error or a crash right after the remote call
    invariant: What the other system did is always on record here.
    added: '(?P<call>\b_?(?i:stripe|braintree|paypal|adyen|\w*gateway|payment_?(?:service|provider|client)|s3_?client)[\w.:>-]*?(?i:create|cancel|charge|refund|capture|delete|update|transfer|put_?object)\w*)\('
    not: '\b(?:def|func|function|fn|fun|void|new) |(?i:options|params|request\()'
    with:
      - {match: '(?:\.|::|->)', where: line}
      - {match: '${DB_WRITE}', not: '${call}', where: after, within: 25, as: write}
    unless:
      - '(?i:idempoten|reconcil|compensat|revert)'
      - {match: '${CATCH}', where: after}

define:
  CATCH: '^(?:\} ?)?(?:catch|except|rescue)\b'
