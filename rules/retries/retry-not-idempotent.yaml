rules:
  - id: retry-not-idempotent
    topic: retries
    failure: retries
    weight: 81
    replaces: [area-jobs]
    kinds: [source]
    in: code
    ask: If ${call} succeeds but its answer is lost, what keeps the retry from doing it twice?
    fact: It is retried by line ${retry_line}, and the function shows no idempotency key.
    answer: A key that is the same on every attempt and that the other side honours, or a check of what happened before trying again.
    follow_up: The first attempt times out after the other side has done the work. How many times is it done in the end?
    trigger: a time-out after the other side has already acted
    invariant: The effect happens once, however many attempts it takes.
    added: '(?P<call>[\w.:>-]*(?i:send|deliver|charge|refund|capture|payout|transfer|payment_?intent|post)[\w.]*)\('
    not: '\b(?:def|func|function|fn|fun|void) |^\s*@'
    with:
      - {match: ['${EFFECT}', '${POST}', '\.(?i:charge|refund|capture|payout)\w*\('], where: line}
    any:
      - with:
          - {match: ['^(?:for|while)\b.*(?:${RETRY}|(?i:max_?(?:attempts|tries)))', '(?i:retry|retrying|retries)\w*(?:\.\w+)?(?:\(| do\b| \{)', '^@\w*(?:retry|Retry|backoff)'], not: '^(?:(?:export|async|public|private) )*(?:def|func|function|class|if)\b', where: around, as: retry}
      - with:
          - {match: '(?i:\b\w*retry\w*)(?:\.\w+)?\(.*${call}', where: statement, as: retry}
      - languages: [ruby]
        with:
          - {match: '^retry\b', where: after, as: retry}
    unless:
      - {match: '(?i:idempoten|dedup|outbox|message_?id)'}

define:
  POST: '\b(?:requests|httpx|axios|http|client|httpClient|_httpClient|session|Faraday|Http|restTemplate)(?:\.|::)(?:[pP]ost\w*)\b'
