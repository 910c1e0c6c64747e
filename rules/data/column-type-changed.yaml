rules:
  - id: column-type-changed
    topic: existing data
    failure: compatibility
    weight: 68
    replaces: [area-data]
    kinds: [migration]
    in: [code, strings]
    ask: How long is ${table|the table} locked while ${column|this column} is converted, and which stored values would not survive it?
    fact: The migration changes the type of an existing column.
    answer: How each old value converts, and whether the table is rewritten.
    follow_up: Can the old type hold what is written after this, if you roll back?
    trigger: a large table with a value that does not convert
    added: '(?i:alter column \S+ (?:set data )?type\b|\bmodify (?:column )?\S+ \w|change_column[( ]|\btype_=sa\.|oldType: (?P<was>"[^"]+")|modifyDataType|alter column \S+ (?:n?var|n?char|int|dec|small|date))|->change\(\)|\.alter\(\)'
    not: '(?i:\b(?:medium|long)?text\b|\(max\)|bigint|varchar\(\d{3,}\)|nullable\()'
    with:
      - {match: '${TABLE}', where: statement}
      - {match: '${COLUMN}', where: statement}
    unless:
      - {match: ' type: ${was}', where: statement}
      - {match: '${DOWN}', where: before, in: [code, comments]}
      - {match: '${DOWN_FILE}', where: path}
      - {match: '(?i: after \w+)', where: statement}

define:
  NAME: '(?i:if (?:not )?exists |only )*(?:(?:\{\{.*?\}\}|[^\s(]+)\.)?[^\w\s(]{0,2}'
  # Always holds, and captures the table where the statement names one.
  TABLE: '^(?:.*?(?:(?i:alter table|index\b.*? on|\bupdate|delete from) +${NAME}|(?:\btable: |(?:Index|Constraint)\( ?model_name=|[tT]ableName[=:] ?)\W|op\.create_\w+\([^,]+, *\W|\b(?:add|change|alter)_?(?i:column|index|ref|foreign|constr|check|unique)\w*[( ]+[:"''])(?P<table>\w+))?'
  DOWN: '\b(?:[dD]own(?:grade)?\s*(?:[(:={]|do\b|$)|rollback[>:]|(?i:def (?:reverse|backward)))'
  DOWN_FILE: '(?i:(?:\b|_)(?:down|rollback|undo|revert)\b|/U\d+__)'
  COLUMN: '^(?:.*?(?:\b(?:name|columnName)[:=] ?\W|\bColumn\( ?\W|(?i:column|null|reference)s?[( ]+\W\w+\W?, *[:"'']|(?i:\badd(?: column)?|alter column|modify(?: column)?) +${NAME}|(?:table->|table\.|\bt\.)\w+[( ]\W)(?P<column>\w+))?'
