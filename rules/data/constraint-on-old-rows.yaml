rules:
  - id: constraint-on-old-rows
    topic: existing data
    failure: compatibility
    weight: 72
    mode: request
    replaces: [area-data, locking-index, column-type-changed]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: Does ${table} hold rows in production that collide on this unique key, and what becomes of the deploy if it does?
    fact: A unique key is added to the existing table ${table}; the change shows no clean-up of duplicates.
    answer: A query on production that finds no such rows, or a step that repairs them first.
    follow_up: One such row is written between your check and the deploy. What happens?
    trigger: an old row that breaks the new constraint
    any:
      - added:
          - '(?P<step>(?i:\bcreate unique (?:\w+ )?index\b(?: +if not exists)?(?: +[^\s(]+)?|\b(?:add|constraint \S+) unique\b))'
          - '(?P<step>\bunique: true|(?i:unique_?constraint)\b|unique_together=[{\[(])'
          - '(?P<step><createIndex)\b.*unique="true"'
          - 'create_index.*(?P<step>unique=True)|^\s*(?P<step>unique=True),?$'
        with:
          - {match: '${STEP_TABLE}', not: 'Field\(', where: block}
        unless:
          - &new-column
            elsewhere: {in: added, kinds: [migration], text: '${TABLE_WIDENED}'}
          - &replaced {match: '${REPLACED}.*${table|any_case}|${table|any_case}.*${REPLACED}|(?:->|\b(?:t|table|batch_op)\.|- )${REPLACED}', where: before}
          # Random values do not collide, and the model may have refused duplicates all along.
          - {match: '(?i:token|secret|uuid)', where: statement}
          - elsewhere: {in: base, kinds: [source], paths: ['*.rb'], text: '(?s)class ${table~} <.*uniqueness'}
          # The key takes in the primary key.
          - {match: '[(\[,] ?[:"''`]?id["''`]? ?[,)\]]', where: statement}
          # It leaves the old rows out.
          - {match: '(?i:\bwhere\b.*\bcreated_?at\W* >)', where: statement}
          # A dump of the schema shows the key that it replaces.
          - elsewhere: {in: removed, kinds: [source, migration, generated], text: '(?i:unique index).*\b${table}\b|_${table}_.*unique: true'}
      - added: '(?P<step>\bAlterField)\('
        with:
          - {match: '\bname=\W(?P<column>\w+).*unique=True', where: statement}
          - {match: '${STEP_TABLE}', where: statement}
          - elsewhere: {in: added, kinds: [source], text: 'unique=True', find: {python: {kind: assignment, regex: '^${column} ='}}}
      - added: '^\s*(?:\$table->|table\.)unique\(|->unique\(\).*->change\(|^\s*t\.index\b.*unique: true|batch_op\.create_unique'
        with:
          - {match: '${ALTERED_TABLE}', where: around}
        unless: [*new-column, *replaced]
      - added: '(?P<step>- createIndex):'
        with:
          - {match: '^unique: true', where: inside}
          - {match: '${STEP_TABLE}', where: inside}
        unless: [*replaced, {match: '^- addColumn:', where: file}]
      - added: '(?P<step>(?i:\b(?:add|constraint \S+) (?:foreign key|check)\b|\b(?:add|create)_?(?:foreign_?key(?:Constraint)?|check_?constraint)\b)|\.CheckConstraint\b)'
        with:
          - {match: '${STEP_TABLE}', not: '(?i:not valid|validate: false|nocheck)|->addForeignKeyConstraint', where: block}
        unless: [*new-column, *replaced]
        <<: &broken
          ask: Does ${table} hold rows in production that break this constraint, and what becomes of the deploy if it does?
          fact: A constraint is added to the existing table ${table}; the change shows no clean-up before it.
      - <<: *broken
        added: '^\s*(?:\$table->|table\.)foreign\('
        with:
          - {match: '${ALTERED_TABLE}', where: around}
        unless: [*new-column, *replaced]
      - <<: &not-null
          weight: 80
          ask: What fills ${column} for the rows already in ${table}, and for those that the previous release still inserts?
          fact: "${column} must not be null, and the migration shows no default or backfill."
        added: '(?P<step>(?i:\badd(?: column)?) +${SQL_NAME}(?P<column>\w+)\W* +\[?\w)'
        with:
          - {match: '${step}${SQL_CLAUSE}(?i: not null)', where: statement}
          - {match: '${STEP_TABLE}', where: statement}
        unless:
          - {match: '${step}${SQL_CLAUSE}(?i:default|identity|serial|generated|auto_?increment)|(?i:serial)', where: statement}
      - <<: *not-null
        added: '(?P<step>(?i:\balter(?: column)?) +${SQL_NAME}(?P<column>\w+)\W* (?i:set not null))'
        with:
          - {match: '${STEP_TABLE}', where: statement}
        unless:
          # A generator says it again with a new type.
          - {match: '(?i:\balter column) \W?${column}\W? (?i:(?:set data )?type) ', where: file}
          # An earlier release has filled the column.
          - &filled-earlier
            elsewhere: {in: visible, kinds: [migration], text: '(?i:\bset)\W+${column}\W* =|update_all[( ]${column}:'}
      - <<: *not-null
        added: '(?P<step>\b(?i:add_?(?:column|reference)|alter_?column|change_column_null|addNotNullConstraint))\b'
        with:
          - {match: '${REFUSES_NULL}', where: block}
          - {match: '${COLUMN}', where: block}
          - {match: '${STEP_TABLE}', where: block}
        unless:
          - {match: '(?i:default\w*[:=] ?(?:[^n ]|ne))|\bvalue\w*[:=]|Identity', where: block}
          - {match: '\btype_=|\bAlterColumn<', not: 'oldNullable: true', where: statement}
          - *filled-earlier
      - <<: *not-null
        added: '(?P<step>\bAddField)\('
        with:
          - match: '\bname=\W(?P<column>\w+)\W, field=[\w.]+\('
            not: 'null=True|NullBoolean|blank=True|auto_now|ManyToMany|Taggable|Generated|AutoField|default=(?:[^N]|N[^o])'
            where: statement
          - {match: '${STEP_TABLE}', where: statement}
      - <<: *not-null
        added: '(?P<step>\bAlterField)\('
        with:
          - {match: '\bname=\W(?P<column>\w+)', not: 'null=True|NullBoolean|default=', where: statement}
          - {match: '${STEP_TABLE}', where: statement}
          - elsewhere:
              in: removed
              kinds: [source]
              text: 'null=True'
              find:
                python: {kind: assignment, regex: '^${column} =', inside: {kind: class_definition, regex: '^class ${table~}\b', stopBy: end}}
      - <<: *not-null
        added: '(?:\$table->${LARAVEL_TYPE}|\b(?:t|table)\.\w+)[( ][:"''](?P<column>\w+)'
        with:
          - {match: '^\$table->|notNullable|null: false', not: '(?i:default|->nullable|->change)', where: statement}
          - {match: '${ALTERED_TABLE}', where: around}
    with:
      - elsewhere: {in: base, kinds: [source, migration], text: '(?:\b|_)${table~}(?:\b|_)', count: 8, among: 10}
    unless:
      - {match: '${UNDO}', where: before, in: [code, comments]}
      - {match: '${UNDO_FILE}', where: path}
      # The rows are repaired first, or a validated check has shown that they fit.
      - {match: '${REPAIRED}|${PROVEN}', where: change, kinds: [migration], lines: added}
      # An older constraint is being replaced, or this step is one that drops.
      - {match: '${REPLACED}', where: statement}
      - elsewhere: {in: removed, kinds: [source], text: '(?i:unique)(?:=True|_together|Constraint|\()'}
      - elsewhere: {in: added, kinds: [migration], text: '${TABLE_CREATED}'}

define:
  REPAIRED:
    - '(?i:\b(?:update|delete(?: \w+)? from)) +${SQL_NAME}${table|any_case}\b'
    - '(?i:update_all|(?:\.|->)update!?\(|delete_all|RunPython|find_each|backfill|\.commit\(|\.invoke\b|<update\b|- update:|\bupdate \w\w? set\b)'
  PROVEN: '(?i:validate[_ ](?:check_)?constraint|set default|change_column_default|dedup|duplicate)'
  REPLACED: '(?i:(?:drop|remove|rename)[_ ]?(?:all)?(?:constraint|foreign|index|unique|check))'
  REFUSES_NULL:
    - '(?:\bnull: |\bnullable[:=] ?"?|allowNull: |isNullable: )(?i:false)(?:.*oldNullable: true|[^o]*$)'
    - 'change_column_null.*, false\)?$|addNotNullConstraint'
  COLUMN: '(?:\b(?:name|columnName)[:=] ?["'']?|\bColumn\( ?["'']|(?i:column|null|reference)[( ] ?[:"'']\w+["'']?, *[:"''])(?P<column>\w+)'
  LARAVEL_TYPE: '(?:string|\w*[iI]nteger|boolean|text|json|foreignId|uuid|decimal|date|dateTime)'
