rules:
  - id: outer-connection
    topic: transactions
    failure: concurrency
    weight: 83
    kinds: [source]
    ask: This call goes through ${OUTER}, not through the open transaction ${TX}. What does it see of that transaction, and what undoes it on a rollback?
    fact: It runs inside the transaction, on a connection of its own.
    answer: The call made through the transaction, or why it must stay outside and can't wait for a lock or a connection that the transaction holds.
    follow_up: Every connection of the pool is in such a transaction, and each needs a second one. What happens?
    trigger: a rollback after this call, or a pool with no free connection
    invariant: All the work of the transaction runs on its connection.
    find:
      javascript, typescript:
        any:
          - matches: bypasses
          # A helper that writes with the global client.
          - regex: '^\w+\('
            inside: {kind: await_expression}
            matches: beside-transaction
            callee: {has: {kind: call_expression, regex: '^${OUTER}\.\w+\.(?:create|update|upsert|delete)', stopBy: end}}
      go, kotlin, java, rust, csharp, php:
        matches: bypasses

define:
  POOL: '(?i:db|pool|prisma|knex|conn|ds|store|source|dsl|jooq)'
  NAME: '(?P<TX>\$?(?:tx|trx|txn|tnx|t|transaction|manager|em|client|config))\b'

utils:
  go, javascript, typescript, kotlin, java, rust, csharp, php:
    bypasses:
      regex: '^[^\n]*${POOL}'
      all:
        - matches: beside-transaction
        - regex: '^${OUTER}(?:\.|->|\()|^[^(]*\((?:[^(){}]*, ?)?&?${OUTER}[,)]'
      not: {regex: '^[^(]*(?i:transaction|\.fn\b|\.raw\b)'}
    beside-transaction:
      matches: a-call
      inside:
        stopBy: end
        any:
          - matches: a-function
            inside:
              stopBy: {matches: a-call}
              matches: transaction-call
              regex: '^(?P<OUTER>[\w$.>-]*${POOL}(?:Service|Client)?)(?:\.|->)\$?\w+\s*[({]\s*(?:ctx, )?(?:func|function|async)? ?[(|]?${NAME}'
          - all:
              - follows: {stopBy: end, regex: '^(?:let (?:mut )?)?${NAME}(?:, \w+)? :?= (?P<OUTER>[\w.]+)\.[bB]egin\w*\('}
              - precedes: {stopBy: end, regex: '\b${TX}\.[cC]ommit\('}
          - all:
              - follows: {stopBy: end, regex: '^await (?P<TX>\w+)\.query\(.BEGIN'}
              - precedes: {stopBy: end, regex: '\b${TX}\.query\(.COMMIT'}
              - regex: '\b(?P<OUTER>(?:this\.)?pool)\.query\('
      not:
        any:
          - regex: '(?:^|[^\w$])${TX}\b'
          - inside: {matches: a-call, regex: '(?:^|[^\w$])${TX}\b', stopBy: {matches: a-function}}
