rules:
  - id: transaction-removed
    topic: partial failure
    failure: partial-failure
    weight: 78
    kinds: [source]
    when: removed
    ask: Now that ${function} has no transaction, what is left behind if it fails between two writes?
    fact: The change removes the transaction, opens no other, and keeps at least two writes.
    answer: Which writes must stand or fall together, and what undoes or finishes the first when the second fails.
    follow_up: The process is killed right after the first write. Who finds the half-done work?
    trigger: an error or a crash between two of the writes
    invariant: The writes stand or fall together.
    # The transaction tied at least two writes together.
    any:
      # It is a block.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php: {matches: transaction-gone}
        with: [{match: ['${WRITE}', '${STEP}'], where: inside, lines: old, count: 2}]
      # It is given a list of writes.
      - find:
          javascript, typescript: {matches: transaction-gone, regex: '^[^(]*\(\s*\['}
      # It covers the function.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php: {all: [{matches: transaction-gone}, {regex: '^(?:@|#?\[|Transactional)'}]}
      # It is begun, and committed later.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php: {matches: transaction-gone}
        with:
          - {match: ['${WRITE}', '${STEP}'], where: after, lines: old, as: one}
          - {match: ['${WRITE}', '${STEP}'], not: '${COMMIT}', where: after, of: one, lines: old, as: two}
          - {match: '${COMMIT}', where: after, of: two, lines: old}
    with:
      - {match: '${WRITE}', lines: old}
      - {match: ['${WRITE}', '${STEP}'], not: '${IDLE}', lines: new, as: first}
      - {match: ['${WRITE}', '${STEP}'], not: '${IDLE}', where: after, of: first, lines: new}
    unless:
      # Only one of the two is made.
      - {match: '^(?:\} )?else\b', where: after, of: first, within: 8, lines: new}
      - {match: '${OPENS}', lines: new}
      - {match: '(?i:atomic|(?:single|one) (?:sql )?(?:statement|query))', in: comments, where: file, lines: added}
      - {match: '${OPENS}', where: change, lines: added, kinds: [source]}

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    transaction-gone:
      any:
        - matches: a-transaction
        - {matches: a-call, regex: '^[\w$.:>-]*(?:[.>:](?:Begin(?:Txx?|x)?|begin|(?i:(?:begin|start)_?transaction(?:async)?))\(|\(["''`]BEGIN|\.setAutoCommit\(false|[sS]equelize\.transaction\()'}
        - {regex: '^new TransactionScope\([^;]*\)$'}
      counterpart: {matches: a-function}

define:
  COMMIT: '(?i:\bcommit|\.Complete\(\))'
  WRITE: ['${DB_WRITE}', '(?:\.|->|::)(?i:create|update|delete|destroy|exec|insert|increment|decrement|attach|detach|sync|bulk_)\w*(?:[!(]| \{)']
  # A call that is made for its effect, named by a verb that changes something.
  STEP: '^(?:(?:await |if err := |_, err :?= )(?:\w+\.)*|(?:\$?this|self)(?:\.|->)|[\w$@.>-]*(?i:service|repo\w*)(?:\.|->))?_?(?i:add|adjust|apply|assign|cancel|clear|close|credit|debit|deduct|deposit|withdraw|grant|revoke|link|mark|move|record|release|remove|reserve|save|store|transfer|write|create|update|delete|insert)\w*(?:!?\(|!?$)'
  IDLE: '${flow_log}|^(?:def|func|function|fun) '
  OPENS: '(?i:transaction(?:al|scope|async)?\b(?:[^.:]|$)|\bwith [\w.]*(?:transaction|atomic)|\batomic\b|\bbegin\w*\(|with_?(?:tx|lock)|\b(?:tx|trx|txn|tnx)\b)|\bBEGIN\b'
