rules:
  - id: outer-connection
    topic: transactions
    failure: concurrency
    weight: 83
    mode: request
    kinds: [source]
    paths: ['**', '!scripts/']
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
          # These clients join a transaction only if each call is given it.
          - all:
              - kind: call_expression
              - regex: '^(?P<OUTER>(?:\w+\.)?[A-Z]\w+|[a-z]\w*)\.(?:create|bulkCreate|insertMany|update(?:One|Many)?|upsert|destroy|delete(?:One|Many)|increment|decrement|save|find\w+AndUpdate)\('
              - inside: {kind: await_expression}
              - any:
                  - inside: {stopBy: end, matches: a-call, regex: '^[\w.]*[sS]equelize\.transaction\((?:\{[^}]*\}, )?async \(?(?P<TX>\w+)\b'}
                  - inside: {stopBy: end, matches: a-call, regex: '^(?P<TX>\w*[sS]ession)\.withTransaction\('}
                  - all:
                      - matches: before-commit
                      - inside: {stopBy: end, follows: {stopBy: end, regex: '^(?P<TX>\w*[sS]ession)\.startTransaction\('}}
                  - all:
                      - inside: {stopBy: end, follows: {stopBy: end, regex: '^const (?P<TX>\w+) = await [\w.]*[sS]equelize\.transaction\('}}
                      - inside: {stopBy: end, precedes: {stopBy: end, regex: '^await ${TX}\.commit\('}}
              - inside: {stopBy: end, matches: a-function, regex: '[{,]\s*(?:(?:transaction|session): )?${TX}\s*[,}]'}
              - not: {regex: '\b${TX}\b|(?i:opt(?:ion)?s\b|^[^(]*(?:stripe|service|client|cache))'}
          # An injected repository has its own connection.
          - all:
              - kind: call_expression
              - regex: '^(?P<OUTER>this\.\w*(?:Repo|Repository|repo|repository))\.(?:save|insert|update|delete|remove|upsert|increment|decrement|softDelete)\('
              - any:
                  - inside: {stopBy: end, matches: a-call, regex: '^[\w.]*(?i:dataSource|manager|connection)\.transaction\((?:''[A-Z ]+'', )?\s*async \(?(?P<TX>\w+)'}
                  - all: [{matches: before-commit}, {inside: {stopBy: end, follows: {stopBy: end, regex: '^await (?P<TX>\w+)\.startTransaction\('}}}]
              - not: {regex: '\b${TX}\b'}
      go:
        any:
          - matches: bypasses
          # The queries that sqlc bound to the transaction are passed over.
          - all:
              - matches: a-call
              - regex: '^(?P<OUTER>[\w.]+)\.[A-Z]\w+\(ctx\b'
              - inside: {stopBy: {matches: a-function}, follows: {stopBy: end, regex: '^(?P<TX>\w+) := ${OUTER}\.WithTx\('}}
              - matches: before-commit
      python:
        kind: call
        all:
          - regex: '^(?P<OUTER>(?:\w+\.)*_?(?:pool|engine|db\.session))\.(?:execute\w*|fetch\w*|add)\('
          - inside: {stopBy: {matches: a-function}, kind: with_statement, regex: '^(?:async )?with [^\n]*(?:\b(?P<TX>conn\w*)\.transaction\(|engine\.begin\(\) as (?P<TX>\w+))'}
      kotlin, java, rust, csharp, php:
        matches: bypasses
    unless:
      # A plain read has nothing to undo. One that locks its rows loses the lock.
      - match: '\.(?:find(?:Many|First|Unique|One|All)\w*|count|aggregate|groupBy|select(?:From)?)\('
        not: '(?i:update|share|lock|insert|delete|upsert|create\w*\()'
        where: statement

define:
  POOL: '(?i:db|pool|prisma|knex|conn|ds|store|source|dsl|jooq)'
  NAME: '(?P<TX>\$?(?:tx|trx|txn|tnx|t|transaction|manager|em|client|config))\b'

utils:
  go, javascript, typescript, kotlin, java, rust, csharp, php:
    bypasses:
      regex: '${POOL}'
      all:
        - matches: beside-transaction
        - regex: '^${OUTER}(?:\.|->|\()|^[^(]*\((?:[^(){}]*, ?)?&?${OUTER}[,)]|\.(?:execute|fetch_\w+|exec|insert|update)\(&?\*?${OUTER}\)$'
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
              regex: '^(?P<OUTER>[\w$.>-]*${POOL}(?:Service|Client)?)(?:\.WithContext\(\w+\))?(?:\.|->)\$?\w+\s*[({]\s*(?:ctx, )?(?:func|function|async)? ?[(|]?${NAME}'
          - all:
              - follows: {stopBy: end, regex: '^(?:let (?:mut )?|const )?${NAME}(?:, \w+)? :?= (?:await )?(?P<OUTER>[\w.]+)\.(?:[bB]egin\w*\(|transaction\(\))'}
              - precedes: {stopBy: end, regex: '\b${TX}\.[cC]ommit\('}
          - all:
              - follows: {stopBy: end, regex: '^await (?P<TX>\w+)\.query\(.BEGIN'}
              - precedes: {stopBy: end, regex: '\b${TX}\.query\(.COMMIT'}
              - regex: '\b(?P<OUTER>(?:this\.)?pool)\.query\('
      not:
        any:
          - regex: '(?:^|[^\w$])${TX}\b'
          - inside: {matches: a-call, regex: '(?:^|[^\w$])${TX}\b', stopBy: {matches: a-function}}
