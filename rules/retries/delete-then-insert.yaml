rules:
  - id: delete-then-insert
    topic: partial failure
    failure: partial-failure
    weight: 69
    mode: request
    kinds: [source]
    ask: If the insert on line ${insert_line} fails after this delete from ${TABLE}, what brings the old rows back?
    fact: ${function} deletes first and writes anew, and neither it nor a caller shows a transaction.
    answer: One transaction around both, or an upsert that never leaves the set empty.
    follow_up: What does a reader see between the two statements?
    trigger: an error or a crash between the delete and the insert
    invariant: The old rows stay until the new ones are stored.
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        matches: a-call
        regex:
          - '^[^(]*\([^(]*?(?i:\b(?:delete from|truncate(?: table)?)) (?P<TABLE>\w+)'
          - '(?P<TABLE>\w+)(?:\(\))?(?:(?:\.objects\.filter|\.where|::where)\([^\n]*\))?(?:\.|::|->)(?:deleteMany\(|delete_all$|destroy_all$|delete\(\)$|[dD]elete(?:All|ManyBy|By)\w*\()'
        not: {caller: {matches: in-transaction}}
    with:
      - match: ['(?i:insert into) ${TABLE}\b', '\b${TABLE}(?:\(\))?(?:\.objects)?(?:\.|::|->)(?i:create|bulk_?create|insert|saveAll)']
        where: after
        as: insert
    unless:
      - {match: '${TRANSACTION}|(?i:commit)|\bwith (?:self\.)?(?:db|conn)', where: file}
      - {match: '${flow_no_server}', where: path}
