rules:
  - id: delete-then-insert
    topic: partial failure
    failure: partial-failure
    weight: 69
    kinds: [source]
    in: [code, strings]
    ask: If the insert on line ${insert_line} fails after this delete, what brings the old rows back?
    fact: ${function} deletes first and writes anew, and shows no transaction.
    answer: One transaction around both, or an upsert that never leaves the set empty.
    follow_up: What does a reader see between the two statements?
    trigger: an error or a crash between the delete and the insert
    invariant: The old rows stay until the new ones are stored.
    any:
      - added: '(?i:\b(?:delete from|truncate(?: table)?)) (?P<table>\w+)'
        languages: [go, typescript, javascript, python, java, kotlin, ruby, rust, csharp, php]
        with:
          - {match: '(?i:insert into) ${table}\b', where: after, within: 30, as: insert}
        unless:
          - '(?i:commit|\bwith (?:self\.)?(?:db|conn))'
      - added: '(?P<table>\w+)(?:\(\))?(?:\.objects\.filter\(.*\))?(?:\.|::|->)(?:deleteMany|delete_all|destroy_all|delete\(\)|[dD]elete(?:All|ManyBy|By)\w*)'
        with:
          - {match: '\b${table}(?:\(\))?(?:\.objects)?(?:\.|::|->)(?i:create|bulk_?create|insert|saveAll)', where: after, within: 20, as: insert}
    unless:
      - '${TRANSACTION}'
      - {match: '${TRANSACTION}', where: around}
      - {match: '(?i:seed)', where: path}
