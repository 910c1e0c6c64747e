rules:
  - id: writes-without-transaction
    topic: partial failure
    failure: partial-failure
    weight: 60
    kinds: [source]
    in: [code, strings]
    ask: If the write on line ${second_line} fails, what undoes the one on line ${line}?
    fact: ${function} makes both, and shows no transaction.
    answer: One transaction around both, or what finds and finishes the half-done work.
    follow_up: The process is killed between the two. What does the user see, and what does a retry do?
    trigger: an error or a crash between the two writes
    invariant: The writes stand or fall together.
    any:
      - added: '(?i:\b(?:insert into|update|delete from)) (?P<table>\w+)(?: \(| (?i:set|where|values)\b)'
        weight: 66
        with:
          - {match: '\b(?:db|DB|pool|jdbc\w*|knex|pdo)(?:\.|->|::)\w+\(', where: statement}
          - {match: '\b(?:db|DB|pool|jdbc\w*|knex|pdo)(?:\.|->|::)\w+\(.*(?i:\binsert into|\bupdate \w+ set|\bdelete from)', where: after, within: 25, as: second}
        unless:
          - '(?i:commit|\bwith (?:self\.)?db\b)'
      - added: '(?P<store>\b\w*(?:[rR]epo(?:sitory)?|Dao)|\b(?:prisma|db)\.\w+)(?:\.|->)(?i:create|insert|update|delete|save|replace|debit|withdraw)\w*\('
        with:
          - {match: '^(?:(?:const|let|var|val) \w+ = )?(?:await )?(?:this\.|\$this->|s\.)?${store}', where: statement}
          - {match: '(?:\b\w*(?:[rR]epo(?:sitory)?|Dao)|\b(?:prisma|db)\.\w+)(?:\.|->)(?i:create|insert|update|delete|save|replace|credit|deposit)\w*\(', not: '\b${store}\b|(?i:event|audit|log)', where: siblings, within: 10, as: second}
          - {match: '\b${store}\b', where: before, of: second}
          - {match: '\bawait\b|\berr\b', where: statement, of: second}
      - languages: [ruby, php, python]
        added: '^\s*\$?(?P<first>\w+)(?:\.|->)(?:save|update|decrement)!?(?:\(|$)'
        with:
          - {match: '^\$?\w+(?:\.|->)(?:save|update|increment)!?(?:\(|$)', not: '^\$?${first}\b', where: after, within: 5, as: second}
          - {match: '(?i:balance|credit|stock|inventory)', within: 4}
      - languages: [ruby, php, python]
        added: '^\s*(?:\$?\w+ = )?[A-Z]\w+(?:::|\.objects\.|\.)create!?\('
        with:
          - {match: '^[A-Z]\w+(?:::|\.objects\.|\.)create!?\(', where: after, within: 4, as: second}
          - {match: '(?i:transfer|ledger|debit|payment|checkout)', where: signature}
    unless:
      - '${TRANSACTION}'
      - {match: '${TRANSACTION}', where: around}
      - {match: ['${CATCH}', '^(?:\} )?else\b'], where: after, within: 25}
      - {match: '^(?:try|begin)\b', where: around}

define:
  CATCH: '^(?:\} ?)?(?:catch|except|rescue)\b'
