rules:
  - id: effect-before-commit
    topic: partial failure
    failure: partial-failure
    weight: 74
    kinds: [source]
    ask: ${CALL} runs while a transaction is open. If that then rolls back, or times out while it waits, what takes the effect back?
    fact: The effect is not deferred until after the commit.
    answer: The effect moved after the commit, or into an outbox row that commits with the data.
    follow_up: The commit fails on a deadlock and the request is tried again. What has the outside world seen by then?
    trigger: a failed commit right after the effect
    invariant: Nothing outside sees a change that was not committed.
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        regex:
          - '${effect_call}'
          - '${effect_provider}'
          - '^(?:\w+\.)?(?:requests|httpx|axios|Faraday|HTTParty|Http|http|restTemplate|_?httpClient)(?:\.|::)(?i:post)|(?s)^fetch\(.*method: .POST'
        all: [{matches: a-call}, {regex: '^(?P<CALL>${flow_callee})'}]
        not: {regex: '${effect_name_only}'}
        any: [{matches: in-transaction}, {matches: before-commit}]
    unless:
      # What is given the transaction may write an outbox row with it.
      - {match: '(?i:outbox|idempoten|\b(?:tx|trx|txn|tnx)\b[,)])', where: statement}
