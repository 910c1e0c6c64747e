rules:
  - id: migration-deletes-rows
    topic: existing data
    failure: rollout
    weight: 76
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: Which production rows of ${table} does this delete match, and how do you get them back if it matches too many?
    fact: The migration deletes existing rows of ${table}.
    answer: A count from production, and a copy of the rows or the reason why nobody needs them.
    follow_up: What else goes with them, by cascade?
    trigger: rows that the author did not expect to match
    any:
      - added: '(?:^\s*|["''`(])(?i:delete from|truncate(?: table)?) +${SQL_NAME}(?P<table>\w+)'
      - added: '\.(?:delete_all|destroy_all)\b|\)(?:->|\.)(?:del|delete|truncate)\(\)'
        with:
          - {match: '(?:^(?:\w+::)*(?P<table>[A-Z]\w+)(?:\.|::[^t])|DB::table\(\W(?P<table>\w+)|knex\(\W(?P<table>\w+)|\.query\((?P<table>\w+))', where: statement}
    unless:
      # Rows that were copied first are not lost.
      - {match: '${UNDO}|${SQL_ROUTINE}|(?i:insert into.* from ${SQL_NAME}${table}\b)', where: before, in: [code, strings, comments]}
      - {match: '${UNDO_FILE}', where: path}
      - {match: '${ON_SMALL_TABLE}|^${SMALL_TABLE}\.|reverse_sql|(?i:from \S*(?:cache|session|te?mp))', where: statement}
      - {match: 'RunPython\( ?(?:code=)?[\w.]+, (?:reverse_code=)?${function}\b', where: file}
      - elsewhere: {in: added, kinds: [migration], text: '${TABLE_CREATED}'}
