rules:
  - id: not-null-on-old-rows
    topic: existing data
    failure: compatibility
    weight: 80
    replaces: [area-data, new-column-empty, column-type-changed]
    kinds: [migration]
    in: [code, strings]
    ask: What fills ${column|this column} for the rows already in ${table|the table}, and for those that the previous release still inserts?
    fact: The column becomes NOT NULL; the migration shows no default or backfill.
    answer: A default, or a backfill and a release that always writes it, before the constraint.
    follow_up: The migration fails in production on one old row. What state is the deploy in?
    trigger: a table that already holds rows
    any:
      - added: '(?i:\badd(?: column)? +${NAME}(?P<column>\w+)\W* \w[^,]* not null *[,;])'
        not: '(?i:default|identity|serial|generated|constraint)'
      - added: '(?i:not null|null(?:able)?(?:[:=] ?|\()"?false|notNullable|change_column_null.*false)|\$table->(?:string|\w*[iI]nteger|boolean|text|foreignId|uuid|decimal|date\w*)\('
        with:
          - match: '(?i:alter table|add_?(?:column|reference)|alter_?column|change_column|\$table->|notNullable|<constraints)'
            not: '(?i:default|identity|serial|generated|is not null|drop not null|->nullable|->change|existing_nullable=False|modify|rename|\bchange |alter column \S+ \w+[^ t] not|oldNullable: false)'
            where: statement
          - {match: '${COLUMN}', where: statement}
    with:
      - {match: '${TABLE}', where: statement}
    unless:
      - {match: '${DOWN}|(?i:\bupdate\b.*\bset\b|update_all|update\(|delete from|\.commit\(|RunPython)', where: before, in: [code, strings, comments]}
      - {match: '${DOWN_FILE}', where: path}
      - {match: '${CREATE}|defaultValue', where: around}
      - {match: '${NEW_TABLE}', where: change, lines: added}
      - {match: '(?i:update_all|\bupdate\b.*\bset\b|change_column_default|find_each)', where: before}
      - {match: '(?i:alter column \S+ \w+(?:\(\w+\))? not null)', not: '(?i: set not)', where: statement}

define:
  NAME: '(?i:if (?:not )?exists |only )*(?:(?:\{\{.*?\}\}|[^\s(]+)\.)?[^\w\s(]{0,2}'
  # Always holds, and captures the table where the statement names one.
  TABLE: '^(?:.*?(?:(?i:alter table|index\b.*? on|\bupdate|delete from) +${NAME}|(?:\btable: |(?:Index|Constraint)\( ?model_name=|[tT]ableName[=:] ?)\W|op\.create_\w+\([^,]+, *\W|\b(?:add|change|alter)_?(?i:column|index|ref|foreign|constr|check|unique)\w*[( ]+[:"''])(?P<table>\w+))?'
  CREATE: '(?i:create[_ ]?(?:temp\w* |materialized )?(?:table|model|view)|Schema::create)'
  NEW_TABLE: '${CREATE}[( ]+(?:(?i:name|tableName)[:=] ?)?${NAME}${table|any_case}\b|createTable:'
  DOWN: '\b(?:[dD]own(?:grade)?\s*(?:[(:={]|do\b|$)|rollback[>:]|(?i:def (?:reverse|backward)))'
  DOWN_FILE: '(?i:(?:\b|_)(?:down|rollback|undo|revert)\b|/U\d+__)'
  COLUMN: '^(?:.*?(?:\b(?:name|columnName)[:=] ?\W|\bColumn\( ?\W|(?i:column|null|reference)s?[( ]+\W\w+\W?, *[:"'']|(?i:\badd(?: column)?|alter column|modify(?: column)?) +${NAME}|(?:table->|table\.|\bt\.)\w+[( ]\W)(?P<column>\w+))?'
