rules:
  - id: migration-rewrites-rows
    topic: existing data
    failure: rollout
    weight: 66
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: How many rows of ${table} does this update lock in production, and what corrects those that the previous release writes after it?
    fact: The migration updates existing rows of ${table} in one statement.
    answer: The number of rows in production, batches if it is large, and a second pass after the deploy.
    follow_up: It stops halfway. What does a second run do?
    trigger: a table of production size, written to during the migration
    any:
      - added: '(?:^\s*|["''`])(?i:update)(?: +${SQL_NAME}\w+|$)'
        with:
          - {match: '(?i:\bupdate) +${SQL_NAME}(?P<table>\w\w\w+)\W?(?: (?i:as))?(?: \w+)? (?i:set) ', where: statement}
      - added: '\.update_all\b|(?:->|\.)update\('
        with:
          - {match: '(?:^(?:\w+::)*(?P<table>[A-Z]\w+)\.|DB::table\(\W(?P<table>\w+)|knex\(\W(?P<table>\w+))', where: statement}
    unless:
      - {match: '${UNDO}|${SQL_ROUTINE}|(?i:batch|chunk|^for |\.each\b|find_each|^foreach)', where: before, in: [code, comments]}
      - {match: '${UNDO_FILE}|(?i:sqlite)', where: path}
      - {match: '${ON_SMALL_TABLE}|^${SMALL_TABLE}\.|(?i:batch|\blimit \d|\btop ?\(|\bwhere \W?(?:id|key|name)\W? ?= ?[^a-z ])|reverse_sql', where: statement}
      - {match: 'RunPython\( ?(?:code=)?[\w.]+, (?:reverse_code=)?${function}\b', where: file}
      - elsewhere: {in: added, kinds: [migration], text: '${TABLE_CREATED}'}
      # SQLite has one writer, which waits for its own migrations.
      - elsewhere: {in: visible, kinds: [migration], paths: ['*', '!*[sS][qQ][lL]ite*', '!*[mM]y[sS][qQ][lL]*'], text: '(?i:\bpragma \w|primary key autoincrement)'}
