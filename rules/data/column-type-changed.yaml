rules:
  - id: column-type-changed
    topic: existing data
    failure: compatibility
    weight: 68
    mode: request
    replaces: [area-data, schema-changed]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: How long is ${table} locked in production while ${column} is converted to ${type}, and does every stored value survive that?
    fact: The migration changes the type of the existing column ${column}.
    answer: How each old value converts, and whether the table is rewritten.
    follow_up: Can the old type hold what is written after this, if you roll back?
    trigger: a large table with a value that does not convert
    any:
      - added: '(?P<step>(?i:\balter(?: column)?) +${SQL_NAME}(?P<column>\w+)\W* (?i:(?:set data )?type) +${SQL_NAME}(?P<type>\w+))'
        with:
          - {match: '${STEP_TABLE}', where: statement}
        unless:
          # The column is itself called type.
          - {match: '(?i:\balter column type (?:set (?:not|default)|drop) )', where: line}
          # A generator says the type again when only the rule for null changes.
          - {match: '(?i:\btype [\w (),]+, alter column) \W?${column}\W? (?i:(?:set|drop) not null)', where: statement}
      - added: '\bchange_column[( ]:(?P<table>\w+), :(?P<column>\w+), :(?P<type>\w+)(?:\)?$|, (?:using|precision|limit))'
      - added: '(?P<step>\balter_column)\('
        with:
          - {match: '\( ?\W(?P<table>\w+)\W, \W(?P<column>\w+).*\btype_=(?:\w+\.)*(?P<type>\w+)', where: statement}
      - added: '\bAlterColumn<(?P<type>\w+)>'
        with:
          - {match: 'name: "(?P<column>\w+)", table: "(?P<table>\w+).*oldClrType', not: 'typeof\(${type}\)', where: statement}
      - added: '(?P<step>\bmodifyDataType)\b'
        with:
          - {match: 'columnName[=:] ?"?(?P<column>\w+)', where: block}
          - {match: 'newDataType[=:] ?"?(?P<type>\w+)', where: block}
          - {match: '${STEP_TABLE}', where: block}
      - added: '\$table->(?P<type>json|jsonb|decimal|date|dateTime|timestamp|boolean|uuid)\(\W(?P<column>\w+).*->change\(\)'
        with:
          - {match: '${ALTERED_TABLE}', where: around}
        unless:
          - elsewhere: {in: base, kinds: [migration], text: '->${type}\(\W${column}\W'}
      - added: '\bAlterField\('
        with:
          - {match: 'model_name=\W(?P<table>\w+)\W, name=\W(?P<column>\w+)\W, field=models\.(?P<type>\w+Field)', where: statement}
          - elsewhere: {in: removed, kinds: [source], text: '^\s+${column} = models\.\w+Field\('}
        unless:
          - elsewhere: {in: removed, kinds: [source], text: '^\s+${column} = models\.${type}\('}
          # A small integer that grows, or loses its sign, belongs to a table that has stayed small.
          - elsewhere: {in: removed, kinds: [source], text: '^\s+${column} = models\.\w*SmallIntegerField\('}
          # Another class for the same column.
          - elsewhere: {in: removed, kinds: [source], text: '^\s+${column} = models\.(?:Null|Positive)${type}\('}
          - {match: 'field=models\.(?:NullBoolean|PositiveInteger|File|FilePath|Image)Field', where: statement}
    with:
      # The table is central to the product, and old enough to have been altered a few times.
      - elsewhere: {in: base, kinds: [source, migration], text: '(?:\b|_)${table~}(?:\b|_)', count: 100, among: 10}
      - elsewhere: {in: base, kinds: [migration], text: '${COLUMNS_ALTERED}', count: 3, among: 10}
    unless:
      - {match: '${UNDO}', where: before, in: [code, comments]}
      - {match: '${UNDO_FILE}', where: path}
      # Text mostly becomes longer text, which rewrites nothing.
      - {match: '(?i:(?:type |, :|type_=(?:\w+\.)*|newDataType[=:] ?"?|models\.)(?:(?:medium|long|ci)?text|string|n?varchar|char|clob|url|slug|email))', where: block}
      - {match: '${ON_SMALL_TABLE}|(?:change|alter)_column[( ] ?\W${SMALL_TABLE}\W?,', where: block}
      - elsewhere: {in: added, kinds: [migration], text: '${TABLE_CREATED}'}
      # The values are converted first.
      - elsewhere: {in: added, kinds: [migration], text: '(?i:\bupdate)[\s\n]+${SQL_NAME}${table}\W+(?:\w+\s+)?(?i:set)\W+${column}\W*=\s*(?:''\w+''|(?i:case\b|array_re))'}
