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
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        any:
          - matches: a-transaction
          - {matches: a-call, regex: '^[\w$.:>-]*(?:[.>:](?:Begin(?:Txx?|x)?|begin|(?i:(?:begin|start)_?transaction(?:async)?))\(|\(["''`]BEGIN)'}
        counterpart: {matches: a-function}
    with:
      - {match: '${WRITE}', lines: new, as: first}
      - {match: '${WRITE}', where: after, of: first, lines: new}
    unless:
      # Only one of the two is made.
      - {match: '^(?:\} )?else\b', where: after, of: first, within: 8, lines: new}
      - {match: '${OPENS}', lines: new}
      - {match: '${OPENS}', where: change, lines: added, kinds: [source]}

define:
  WRITE: ['${DB_WRITE}', '(?:\.|->|::)(?i:create|update|delete|destroy|exec|insert|increment|decrement)\w*[!(]']
  OPENS: '(?i:transaction(?:al)?\b|\batomic\b|\bbegin\w*\(|with_?(?:tx|lock)|\b(?:tx|trx|txn|tnx)\b)|\bBEGIN\b'
