rules:
  - id: locking-index
    topic: the migration's locks
    failure: rollout
    weight: 60
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: How many rows does ${table|this table} hold in production, and what happens to writes while this index is built?
    fact: An index is built on an existing table, with no concurrent or online option.
    answer: A concurrent or online build, or a table small enough that the lock does not matter.
    follow_up: The build waits behind one long transaction. What queues up behind the build?
    trigger: writes to a large table during the migration
    added: '(?i:create (?:unique |nonclustered )?index\b|\b(?:add|create)_?index[( ])'
    with:
      - {match: '${TABLE}', where: statement}
    unless:
      - {match: '(?i:concurrent|online|lock ?= ?none)', where: statement}
      - {match: 'disable_ddl_transaction', where: file}
      - {match: '${DOWN}', where: before, in: [code, comments]}
      - {match: '${DOWN_FILE}|(?i:sqlite|mysql)|\.php$', where: path}
      - {match: '${NEW_TABLE}', where: change, lines: added}

define:
  NAME: '(?i:if (?:not )?exists |only )*(?:(?:\{\{.*?\}\}|[^\s(]+)\.)?[^\w\s(]{0,2}'
  # Always holds, and captures the table where the statement names one.
  TABLE: '^(?:.*?(?:(?i:alter table|index\b.*? on|\bupdate|delete from) +${NAME}|(?:\btable: |(?:Index|Constraint)\( ?model_name=|[tT]ableName[=:] ?)\W|op\.create_\w+\([^,]+, *\W|\b(?:add|change|alter)_?(?i:column|index|ref|foreign|constr|check|unique)\w*[( ]+[:"''])(?P<table>\w+))?'
  CREATE: '(?i:create[_ ]?(?:temp\w* |materialized )?(?:table|model|view)|Schema::create)'
  NEW_TABLE: '${CREATE}[( ]+(?:(?i:name|tableName)[:=] ?)?${NAME}${table|any_case}\b|createTable:'
  DOWN: '\b(?:[dD]own(?:grade)?\s*(?:[(:={]|do\b|$)|rollback[>:]|(?i:def (?:reverse|backward)))'
  DOWN_FILE: '(?i:(?:\b|_)(?:down|rollback|undo|revert)\b|/U\d+__)'
