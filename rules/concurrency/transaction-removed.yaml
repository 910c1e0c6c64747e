rules:
  - id: transaction-removed
    topic: partial failure
    failure: partial-failure
    weight: 78
    kinds: [source]
    in: code
    ask: Now that ${function} has no transaction, what is left behind if it fails between two writes?
    fact: The change removes ${transaction}, and the function opens no other.
    answer: Which writes must stand or fall together, and what undoes or finishes the first when the second fails.
    follow_up: The process is killed right after the first write. Who finds the half-done work?
    trigger: an error or a crash between two of the writes
    invariant: The writes stand or fall together.
    removed: '(?P<transaction>[\w:.]*\.(?:[tT]ransaction|atomic|\$transaction|withTransaction|BeginTx|BeginTransaction\w*)\b|@Transactional|DB::transaction)(?:\(| do\b| \{|$)'
    not: '(?i:readOnly)'
    with:
      - {match: '\w', where: signature, lines: unchanged}
      - {match: ['${DB_WRITE}', '\.(?i:create|update|delete|destroy|exec)\w*[!(]'], lines: new, count: 2}
    unless:
      - {match: '${TRANSACTION}', lines: new}
      - {match: '${TRANSACTION}', where: change, lines: added, kinds: [source]}
