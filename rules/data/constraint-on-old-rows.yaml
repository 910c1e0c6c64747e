rules:
  - id: constraint-on-old-rows
    topic: existing data
    failure: compatibility
    weight: 72
    replaces: [area-data, locking-index]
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
          - 'create_index.*(?P<step>unique=True)|^\s*(?P<step>unique=True),?$'
        with:
          - {match: '${STEP_TABLE}', not: '(?i:drop|remove)_?(?i:index|unique|constraint)|Field\(', where: block}
      - added: '(?P<step>\bAlterField)\('
        with:
          - {match: '\bname=\W(?P<column>\w+).*unique=True', where: statement}
          - {match: '${STEP_TABLE}', where: statement}
          - elsewhere: {in: added, kinds: [source], text: 'unique=True', find: {python: {kind: assignment, regex: '^${column} ='}}}
      - added: '^\s*(?:\$table->|table\.)unique\(|->unique\(\).*->change\(|^\s*t\.index\b.*unique: true|batch_op\.create_unique'
        with:
          - {match: '${ALTERED_TABLE}', where: around}
      - added: '(?P<step>(?i:\b(?:add|constraint \S+) (?:foreign key|check)\b|\b(?:add|create)_?(?:foreign_?key(?:Constraint)?|check_?constraint)\b)|\.CheckConstraint\b)'
        with:
          - {match: '${STEP_TABLE}', not: '(?i:not valid|validate: false|nocheck)', where: block}
        ask: Does ${table} hold rows in production that break this constraint, and what becomes of the deploy if it does?
        fact: A constraint is added to the existing table ${table}; the change shows no clean-up before it.
    unless:
      - {match: '${UNDO}', where: before, in: [code, comments]}
      - {match: '${UNDO_FILE}', where: path}
      # The rows are repaired first, the column is new and empty, or an older constraint is being replaced.
      - {match: '${ROWS_FILLED}|${REPLACED}', where: before}
      - {match: '${COLUMN_ADDED}|(?i:dedup|duplicate)', where: change, kinds: [migration], lines: added}
      - elsewhere: {in: removed, kinds: [source], text: '(?i:unique)(?:=True|_together|Constraint|\()'}
      - elsewhere: {in: added, kinds: [migration], text: '${TABLE_CREATED}'}

define:
  COLUMN_ADDED: '(?i:\badd[_ ]?(?:column|field|reference)\b)|->nullable\(\)(?:;|->[^c])'
  REPLACED: '(?i:(?:drop|remove)[_ ]?(?:constraint|foreign|index|unique|check))'
