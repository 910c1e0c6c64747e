rules:
  - id: locking-constraint
    topic: the migration's locks
    failure: rollout
    weight: 58
    mode: request
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: How many rows does ${table} hold in production, and what happens to its writes while each is checked against this constraint?
    fact: A constraint on the existing table ${table} is validated as it is added, under a lock.
    answer: A constraint that is added as not valid and validated later, or a table small enough that the lock does not matter.
    follow_up: The step waits behind one long transaction. What queues up behind the step?
    trigger: writes to a large table during the migration
    any:
      - added: '(?P<step>(?i:\badd (?:constraint \S+ )?(?:foreign key|check|unique)\b|\b(?:add|create)_?(?:foreign_?key(?:Constraint)?|(?:check|unique)_?constraint)\b)|\bmodels\.(?:Check|Unique)Constraint\b)'
        with:
          - {match: '${STEP_TABLE}', not: '(?i:not.?valid|validate\W+false|nocheck|using.index)', where: block}
        unless:
          # A new column holds only nulls, so the check is brief.
          - elsewhere: {in: added, kinds: [migration], text: '${TABLE_WIDENED}'}
      - added: '(?P<step>(?i:\balter(?: column)?) +${SQL_NAME}\w+\W* (?i:set not null)|\bchange_column_null\b.*, false\)?$|\baddNotNullConstraint\b|\balter_column\(.*\bnullable=False)'
        with:
          - {match: '${STEP_TABLE}', where: block}
        unless:
          # A validated check spares the scan.
          - {match: '(?i:validate[_ ](?:check_)?constraint|(?:drop|remove)[_ ](?:check_)?constraint)', where: change, kinds: [migration], lines: added}
      - added: '(?P<step>(?i:\badd(?: column)?) +${SQL_NAME}(?P<column>\w+)\W* +(?i:\w*serial\b|${SQL_CLAUSE}(?:default \W?(?:gen_random_uuid|uuid_generate|random|clock_timestamp)|\bstored\b|as identity))|\badd_column[( ]:\w+, :(?P<column>\w+).*default:.*(?:gen_random_uuid|uuid_generate))'
        with:
          - {match: '${STEP_TABLE}', where: statement}
        ask: How many rows does ${table} hold in production, and what happens to its reads and writes while each gets its own ${column}?
        fact: The new column ${column} is computed for each row, which rewrites the table under a lock.
    with:
      - elsewhere: {in: base, kinds: [source, migration], text: '(?:\b|_)${table~}(?:\b|_)', count: 100, among: 10}
      - elsewhere: {in: base, kinds: [migration], text: '${COLUMNS_ALTERED}', among: 10}
    unless:
      - {match: '${UNDO}', where: before, in: [code, comments]}
      # These databases lock otherwise. PHP's migrations mostly run on MySQL.
      - {match: '${UNDO_FILE}|(?i:sqlite|mysql|maria|cockroach|clickhouse)|\.php$', where: path}
      - {match: '(?i:\b(?:small|tiny|empty|few rows|squawk|nolint|lock(?:s|ing)?)\b)', where: file, in: comments}
      - {match: 'SeparateDatabaseAndState', where: file}
      # The table holds a few rows, or one for each customer.
      - {match: '(?:(?i:alter table) +${SQL_NAME}|(?:_null|_key|_constraint|_column)[( ] ?(?:[^:,]+, )??[:"'']|(?:model_name=|table: |ableName[=:] ?)["'']?)(?:${SMALL_TABLE}|${CUSTOMERS})\b', where: block}
      - elsewhere: {in: added, kinds: [migration], text: '${TABLE_CREATED}|(?i:rename to) ${SQL_NAME}${table}\b'}
      - elsewhere: {in: visible, kinds: [migration], paths: ['*', '!*[sS][qQ][lL]ite*', '!*[mM]y[sS][qQ][lL]*'], text: '${ON_SQLITE}|(?i:engine[ =]+innodb)'}

define:
  CUSTOMERS: '(?i:organi[sz]ation|tenant|workspace|project|team)s?'
