rules:
  - id: locking-index
    topic: the migration's locks
    failure: rollout
    weight: 60
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: How many rows does ${table} hold in production, and what happens to its writes while this index is built?
    fact: An index is built on the existing table ${table}, with no concurrent or online option.
    answer: A concurrent or online build, or a table small enough that the lock does not matter.
    follow_up: The build waits behind one long transaction. What queues up behind the build?
    trigger: writes to a large table during the migration
    added: '(?P<step>(?i:\bcreate (?:unique |nonclustered )*index\b(?: +if not exists)?(?: +[^\s(]+)?)|\b(?i:add|create)_?[iI]ndex\b)'
    any:
      - with:
          - {match: '${STEP_TABLE}', where: block}
          - {match: '^(?:.*?${ONE_COLUMN})?', where: statement}
        unless:
          # The column is new and holds only nulls, so the build is brief.
          - {match: '${COLUMN_ADDED}', not: '(?i:default|not null|null: false|nullable=False|generated)', where: before}
      - # A new column that the change fills is as slow to index as an old one.
        with:
          - {match: '${STEP_TABLE}', where: block}
          - {match: '${ROWS_FILLED}', where: change, kinds: [migration], lines: added}
      - added: '^\s*(?:t|table)\.index\b|batch_op\.create_index'
        with:
          - {match: '${ALTERED_TABLE}', where: around}
    with:
      # The table is central to the product, and old enough to have been altered a few times.
      - elsewhere: {in: base, kinds: [source, migration], text: '(?:\b|_)${table~}(?:\b|_)', count: 100, among: 10}
      - elsewhere: {in: base, kinds: [migration], text: '${COLUMNS_ALTERED}', count: 3, among: 10}
    unless:
      - {match: '(?i:concurrent|online|lock ?= ?none)', where: statement}
      - {match: '${UNDO}', where: before, in: [code, comments]}
      # These databases build an index beside the writes, or have one writer. PHP's migrations mostly run on MySQL.
      - {match: '${UNDO_FILE}|(?i:sqlite|mysql|maria|cockroach|clickhouse)|\.php$', where: path}
      - {match: '(?i:\b(?:small|tiny|empty|few rows|concurren\w+|squawk|nolint|lock(?:s|ing)?)\b)', where: file, in: comments}
      - {match: '${ON_SMALL_TABLE}', where: block}
      # The step only describes an index that other SQL builds.
      - {match: 'SeparateDatabaseAndState', where: file}
      # The step comes from a migration that this change renames or replaces.
      - elsewhere: {in: removed, kinds: [migration], paths: ['*', '!*schema.*', '!structure.sql', '!*[sS]napshot*'], text: '(?i:(?:create|add)[_ a-z]*index)[^;]{0,200}?\b${table}\b'}
      # It leaves out the rows in which a column is null, which is all of them if the column is new.
      - {match: '(?i:\b(?:where|filter)\b.* is not null)', where: statement}
      - elsewhere: {in: added, kinds: [migration], text: '${TABLE_CREATED}|(?i:rename to) ${SQL_NAME}${table}\b'}
      # The other migrations show that it is SQLite or MySQL.
      - elsewhere: {in: visible, kinds: [migration], paths: ['*', '!*[sS][qQ][lL]ite*', '!*[mM]y[sS][qQ][lL]*'], text: '${ON_SQLITE}|(?i:engine[ =]+innodb)'}

define:
  ONE_COLUMN:
    - '(?i:\bon) +${SQL_NAME}\w+\W* ?(?i:using btree ?)?\( ?["`]?(?P<column>\w+)["`]? ?\)'
    - '\badd_index[( ]:\w+, :(?P<column>\w+)'
    - '\bcreate_index\(.*\[["''](?P<column>\w+)["'']\]'
  COLUMN_ADDED:
    - '(?i:alter table) +${SQL_NAME}${table}\b[^;]*?(?i:\badd(?: +column)?) +${SQL_NAME}${column}\b'
    - '\badd_column[( ] ?[:"'']${table}["'']?, (?::|(?:sa\.)?Column\( ?["''])${column}\b'
