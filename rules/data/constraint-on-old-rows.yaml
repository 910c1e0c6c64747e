rules:
  - id: constraint-on-old-rows
    topic: existing data
    failure: compatibility
    weight: 72
    replaces: [area-data, locking-index]
    kinds: [migration]
    in: [code, strings]
    answer: A query on production that finds no such rows, or a step that repairs them first.
    follow_up: One such row is written between your check and the deploy. What happens?
    trigger: an old row that breaks the new constraint
    not: '(?i:validate_|belongs_to|has_|drop|models\.Foreign|= (?:sa\.)?Column\()'
    any:
      - added: '(?i:create unique|\bunique ?(?:\(|key\b)|unique[:=] ?true|unique_?(?:constraint|together|index))'
        ask: If ${table|the table} already holds two rows that collide on this unique key, what does the migration do?
        fact: A unique key is added to an existing table; the migration shows no clean-up of duplicates.
      - added: '(?i:foreign[_ ]?key ?[(:]|\bforeign\(|add_?check_?constraint|add constraint \S+ check)'
        ask: If ${table|the table} already holds a row that breaks this constraint, what does the migration do?
        fact: A constraint is added to an existing table; the migration shows no clean-up before it.
    with:
      - {match: '${TABLE}', not: '${CREATE}|(?i:not valid|validate: false|nocheck|AlterField|\.references |remove_|drop_)', where: statement}
    unless:
      - {match: '${DOWN}|(?i:delete from|\bupdate\b.*\bset\b|duplicate|dedup|RunPython|->nullable|add[_ ]?(?:column|field|reference)|drop[_ ]?(?:constraint|foreign|index|fk_)|remove_(?:index|foreign)|alter table \S+ add [^cfu])', where: before, in: [code, strings, comments]}
      - {match: '(?i:add[_ ]?(?:column|field|reference)|drop constraint|>(?:string|uuid)\()', where: statement}
      - {match: '${DOWN_FILE}', where: path}
      - {match: '${CREATE}', where: around}
      - {match: '${NEW_TABLE}', where: change, lines: added}
      - {match: '${CREATE}', where: before, within: 12}
      - {match: '(?i:add[_ ]?column)', where: change, kinds: [migration], lines: added}

define:
  NAME: '(?i:if (?:not )?exists |only )*(?:(?:\{\{.*?\}\}|[^\s(]+)\.)?[^\w\s(]{0,2}'
  # Always holds, and captures the table where the statement names one.
  TABLE: '^(?:.*?(?:(?i:alter table|index\b.*? on|\bupdate|delete from) +${NAME}|(?:\btable: |(?:Index|Constraint)\( ?model_name=|[tT]ableName[=:] ?)\W|op\.create_\w+\([^,]+, *\W|\b(?:add|change|alter)_?(?i:column|index|ref|foreign|constr|check|unique)\w*[( ]+[:"''])(?P<table>\w+))?'
  CREATE: '(?i:create[_ ]?(?:temp\w* |materialized )?(?:table|model|view)|Schema::create)'
  NEW_TABLE: '${CREATE}[( ]+(?:(?i:name|tableName)[:=] ?)?${NAME}${table|any_case}\b|createTable:'
  DOWN: '\b(?:[dD]own(?:grade)?\s*(?:[(:={]|do\b|$)|rollback[>:]|(?i:def (?:reverse|backward)))'
  DOWN_FILE: '(?i:(?:\b|_)(?:down|rollback|undo|revert)\b|/U\d+__)'
