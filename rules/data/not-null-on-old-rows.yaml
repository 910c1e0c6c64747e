rules:
  - id: not-null-on-old-rows
    topic: existing data
    failure: compatibility
    weight: 80
    replaces: [area-data, column-type-changed]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: What fills ${column} for the rows already in ${table}, and for those that the previous release still inserts?
    fact: "${column} must not be null, and the migration shows no default or backfill."
    answer: A default, or a backfill and a release that always writes it, before the constraint.
    follow_up: The migration fails in production on one old row. What state is the deploy in?
    trigger: a table that already holds rows
    any:
      - added: '(?P<step>(?i:\badd(?: column)?) +${SQL_NAME}(?P<column>\w+)\W* +\[?\w)'
        with:
          - {match: '${step}${SQL_CLAUSE}(?i: not null)', where: statement}
          - {match: '${STEP_TABLE}', where: statement}
        unless:
          - {match: '${step}${SQL_CLAUSE}(?i:default|identity|serial|generated|auto_?increment)|(?i:serial)', where: statement}
      - added: '(?P<step>(?i:\balter(?: column)?) +${SQL_NAME}(?P<column>\w+)\W* (?i:set not null))'
        with:
          - {match: '${STEP_TABLE}', where: statement}
      - added: '(?P<step>\b(?i:add_?(?:column|reference)|alter_?column|change_column(?:_null)?|addNotNullConstraint))\b'
        with:
          - {match: '${REFUSES_NULL}', where: block}
          - {match: '${COLUMN}', where: block}
          - {match: '${STEP_TABLE}', where: block}
        unless:
          - {match: '(?i:default\w*[:=] ?[^n ])|\bvalue\w*[:=]|Identity', where: block}
      - added: '(?P<step>\bAddField)\('
        with:
          - match: '\bname=\W(?P<column>\w+)\W, field=[\w.]+\('
            not: 'null=True|blank=True|auto_now|ManyToMany|Taggable|Generated|AutoField|default=(?:[^N]|N[^o])'
            where: statement
          - {match: '${STEP_TABLE}', where: statement}
      - added: '(?P<step>\bAlterField)\('
        with:
          - {match: '\bname=\W(?P<column>\w+)', not: 'null=True|default=', where: statement}
          - {match: '${STEP_TABLE}', where: statement}
          - elsewhere:
              in: removed
              kinds: [source]
              text: 'null=True'
              find:
                python: {kind: assignment, regex: '^${column} =', inside: {kind: class_definition, regex: '^class ${table~}\b', stopBy: end}}
      - added: '(?:\$table->${LARAVEL_TYPE}|\b(?:t|table)\.\w+)[( ][:"''](?P<column>\w+)'
        with:
          - {match: '^\$table->|notNullable|null: false', not: '(?i:default|->nullable|->change)', where: statement}
          - {match: '${ALTERED_TABLE}', where: around}
    unless:
      - {match: '${UNDO}', where: before, in: [code, comments]}
      - {match: '${UNDO_FILE}', where: path}
      # The rows are filled first, or a validated check has shown that none is null.
      - {match: '${ROWS_FILLED}|(?i:validate[_ ](?:check_)?constraint|set default|change_column_default)', where: change, kinds: [migration], lines: added}
      - elsewhere: {in: added, kinds: [migration], text: '${TABLE_CREATED}'}

define:
  REFUSES_NULL:
    - '(?:\bnull: |\bnullable[:=] ?"?|allowNull: |isNullable: )(?i:false)(?:.*oldNullable: true|[^o]*$)'
    - 'change_column_null.*, false\)?$|addNotNullConstraint'
  COLUMN: '(?:\b(?:name|columnName)[:=] ?["'']?|\bColumn\( ?["'']|(?i:column|null|reference)[( ] ?[:"'']\w+["'']?, *[:"''])(?P<column>\w+)'
  LARAVEL_TYPE: '(?:string|\w*[iI]nteger|boolean|text|json|foreignId|uuid|decimal|date|dateTime)'
