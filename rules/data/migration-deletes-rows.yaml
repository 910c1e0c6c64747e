rules:
  - id: migration-deletes-rows
    topic: existing data
    failure: compatibility
    weight: 78
    mode: request
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: How many rows of ${table} does this delete in production, and has anyone checked that nothing in them is still needed?
    fact: The migration deletes existing rows of ${table}, and keeps no copy.
    answer: A count from production, a look at those rows, and what is deleted along with them.
    follow_up: A customer misses one of them next week. Where does it come back from?
    trigger: a row that matches the condition and is still in use
    any:
      - added: '(?:^\s*|["''`]|sql: |<sql>)(?i:delete)(?: +\w+)?(?: +(?i:from)\b|$)'
        with:
          - {match: '(?i:\bdelete(?: \w+)? from) +${SQL_NAME}(?P<table>\w\w\w+)\W?(?:[ ;]|$)', where: statement}
      - added: '\.(?:delete|destroy)_all\b|(?:\.|->)(?:delete|del|truncate)\(\)'
        with:
          - {match: '^(?:\w+::)*(?P<table>[A-Z]\w+)(?:\.|::(?:where|query))|DB::table\(\W(?P<table>\w+)|knex\(\W(?P<table>\w+)|\.get_model\([^)]*?(?P<table>\w+)\W,? ?\)\.objects', where: statement}
      - added: '\.delete\(\)'
        with:
          - {match: '^(?P<model>\w+)\.objects\.', where: statement}
          - {match: '^${model} = \w+\.get_model\(.*?(?P<table>\w+)["''],? ?\)', not: '\W${SMALL_TABLE}\W,? ?\)', where: before}
    with:
      - elsewhere: {in: base, kinds: [source, migration], text: '(?:\b|_)${table~}(?:\b|_)', count: 20, among: 10}
    unless:
      - {match: '${UNDO}', where: before, in: [code, comments]}
      - {match: '${UNDO_FILE}', where: path}
      - {match: 'RunPython\( ?(?:code=)?[\w.]+, (?:reverse_code=)?${function}\b|${SQL_ROUTINE}', where: file}
      # It names the few rows that it means.
      - {match: '${ON_SMALL_TABLE}|^${SMALL_TABLE}[.:]|\W${SMALL_TABLE}\W\)\.objects|(?i:\bwhere\W+(?:id|key|name)\W* (?:=|in|like) )|reverse_sql', where: statement}
      # Nothing can reach a row whose parent is gone, and the program makes short-lived rows anew.
      - {match: '(?i:not exists|\bnot in \( ?select \W?id\b|left.?(?:outer )?join|session|token|cache|job|\block)', where: statement}
      - {match: '(?i:orphan|dangling)', where: file, in: [code, strings, comments]}
      # The rows have moved.
      - {match: '(?i:\binsert into\b|\.create!?\(|bulk_create|->insert\()', where: before}
      # Their deletion is the stated purpose.
      - {match: '(?i:\b(?:delete|remove|clean|cleanup|purge|clear|drop|prune|reset)s?\b)', where: title}
      - elsewhere: {in: added, kinds: [migration], text: '${TABLE_CREATED}'}
