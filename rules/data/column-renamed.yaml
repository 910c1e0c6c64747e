rules:
  - id: column-renamed
    topic: existing data
    failure: compatibility
    weight: 82
    mode: request
    replaces: [area-data, schema-changed]
    kinds: [migration]
    status: [added]
    ask: Between this migration and the last instance restarting, or after a rollback, what happens to queries that still name `${NAME}`?
    fact: The migration renames `${NAME}` in one step.
    answer: A period in which both names work, or a deploy that stops the old code first.
    follow_up: You roll the code back. Which name does it ask for?
    trigger: the previous release running on the new schema
    any:
      - change: {kind: [table, column], differs: [name]}
      - # Steps of which there are no facts: those of Knex, Sequelize and TypeORM, and SQL Server's.
        languages: [javascript, typescript]
        added: '\brename(?:Table\(|Column\((?:["'']\w+["''], *)?)["''](?P<NAME>(?P<SHORT>\w+))["''], *["'']\w+["'']\)'
        unless:
          - {match: '${UNDO}', where: before}
      - added: '(?i:sp_rename) N?''(?:[^'']*\.)?\[?(?P<NAME>(?P<SHORT>\w+))\]?'', *N?''[^'']+''(?:, *''(?i:column)|;|$)'
        in: [code, strings]
      - # MySQL's, which restates a column under a name that may be the same.
        added: '(?i:\bchange(?: column)?) `?(?P<NAME>(?P<SHORT>\w+))`? `?\w+`? (?i:\w*int|(?:var)?char|\w*text|date|time|decimal|numeric|double|json|bool)'
        in: [code, strings]
        unless:
          - {match: '\b${SHORT}`? `?${SHORT}\b', where: line}
          - {match: '${UNDO}', where: before, in: [code, comments]}
    with:
      - elsewhere: {in: base, kinds: [source, migration], text: '(?:\b|_)${SHORT~}(?:\b|_)', count: 3, among: 10}
    unless:
      - {match: '${UNDO_FILE}|(?i:sqlite)', where: path}
      # The name is taken again, or changes only in the model.
      - {match: '${NAME_MADE}${SHORT}\b|SeparateDatabaseAndState|db_(?:column|table)=', where: file}
      - elsewhere: {in: visible, kinds: [source], paths: ['*', '!*[mM]igrator*', '!tools/'], text: '${MIGRATES_AT_START}'}

define:
  NAME_MADE:
    - '(?i:\badd(?: column)?|\bcreate (?:table|view)) ${SQL_NAME}'
    - '(?:AddField\( ?model_name=\S+|(?i:add_?column|create_?(?:table|model))\b.*?)\W(?:name[:=] ?)?[:"'']'
    - '\$table->(?:\w*(?i:string|text|integer)|boolean|json|timestamp|decimal)\(\W'
