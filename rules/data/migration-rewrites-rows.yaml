rules:
  - id: migration-rewrites-rows
    topic: existing data
    failure: rollout
    weight: 66
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    answer: The number of rows in production, batches if it is large, and a way back.
    follow_up: It stops halfway. What does a second run do?
    trigger: a table of production size, written to during the migration
    any:
      - added: '(?i:(?:^\s*|["''`])update\s+(?:\S+(?: as)?(?: \w+)?\s+set\b|\S+(?: \w\w?)?$)|^\s*update$)|\.update_all\b|\)(?:->|\.)update\(|objects\.update\('
        ask: How long does this update hold its locks on ${table|the table} in production, and what fixes rows the old code writes after it?
        fact: The migration updates existing rows in one statement.
      - added: '(?i:(?:^\s*|["''`])(?:delete from|truncate) )|\.(?:delete_all|destroy_all)\b|\)(?:->|\.)del(?:ete)?\(\)'
        weight: 76
        ask: Which production rows of ${table|the table} does this delete match, and how do you get them back if it matches too many?
        fact: The migration deletes existing rows.
      - added: '\bfor \w+ in (?P<table>\w+)\.objects\.|\bin \w+\.query\((?P<table>\w+)|(?P<table>[A-Z]\w+)(?:\.|::)(?:\S+\.)?(?:find_each|all\.each|all\(\))'
        ask: How many `${table}` rows does this loop visit in production, and what waits for it to finish?
        fact: The migration walks existing rows one at a time.
    with:
      - {match: '${TABLE}', not: '(?i:\blimit \d|\btop ?\(|@\w|(?:config\w*|settings|migrations\w*)\W* (?:set|where))', where: statement}
    unless:
      - {match: '${DOWN}|(?i:batch|chunk|(?:create|alter|replace) (?:function|proc|trigger))', where: before, in: [code, comments]}
      - {match: 'batch', where: statement}
      - {match: '${DOWN_FILE}', where: path}
      - {match: '${NEW_TABLE}', where: change, lines: added}
      - {match: '(?i:drop[_ ]?column|remove_column|\bwhere \w*id ?= ?[?:$])', where: file, lines: added}

define:
  NAME: '(?i:if (?:not )?exists |only )*(?:(?:\{\{.*?\}\}|[^\s(]+)\.)?[^\w\s(]{0,2}'
  # Always holds, and captures the table where the statement names one.
  TABLE: '^(?:.*?(?:(?i:alter table|index\b.*? on|\bupdate|delete from) +${NAME}|(?:\btable: |(?:Index|Constraint)\( ?model_name=|[tT]ableName[=:] ?)\W|op\.create_\w+\([^,]+, *\W|\b(?:add|change|alter)_?(?i:column|index|ref|foreign|constr|check|unique)\w*[( ]+[:"''])(?P<table>\w+))?'
  CREATE: '(?i:create[_ ]?(?:temp\w* |materialized )?(?:table|model|view)|Schema::create)'
  NEW_TABLE: '${CREATE}[( ]+(?:(?i:name|tableName)[:=] ?)?${NAME}${table|any_case}\b|createTable:'
  DOWN: '\b(?:[dD]own(?:grade)?\s*(?:[(:={]|do\b|$)|rollback[>:]|(?i:def (?:reverse|backward)))'
  DOWN_FILE: '(?i:(?:\b|_)(?:down|rollback|undo|revert)\b|/U\d+__)'
