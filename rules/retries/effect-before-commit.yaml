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
        regex: ['${effect_call}', '^(?:requests|httpx|axios|Faraday|Http|restTemplate|_?httpClient)(?:\.|::)(?i:post)']
        all: [{matches: named-call}]
        any:
          - matches: in-transaction
          # A transaction that is begun and committed by hand.
          - inside:
              stopBy: {matches: a-function}
              follows: {stopBy: end, regex: '^[^\n]*(?:[.>:](?i:begin_?(?:tx|transaction)?(?:async)?)\(|["''`]BEGIN)'}
              precedes: {stopBy: end, regex: '^[^\n]*(?:[.>:](?i:commit(?:async)?)\(|["''`]COMMIT)'}
    unless:
      # What is given the transaction may write an outbox row with it.
      - {match: '(?i:outbox|idempoten|\b(?:tx|trx|txn|tnx)\b[,)])', where: statement}
