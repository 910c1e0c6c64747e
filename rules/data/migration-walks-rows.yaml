rules:
  - id: migration-walks-rows
    topic: existing data
    failure: rollout
    weight: 62
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: How many ${table} rows does this loop write one by one in production, and how long does the deploy wait for it?
    fact: The migration visits the rows of ${table}, and writes inside the loop.
    answer: The number of rows in production, and batches or a background task if it is large.
    follow_up: One row fails near the end. What is kept, and what does a second run do?
    trigger: a table of production size
    added:
      - '\bfor \w+ in (?P<table>\w+)\.objects\.'
      - '\bfor \w+ in \w+\.query\((?P<table>\w+)'
      - '^\s*(?:\w+::)*(?P<table>[A-Z]\w+)\.(?:.*\.)?(?:find_each|all\.each)\b'
      - 'foreach ?\((?:\\?\w+\\)*(?P<table>[A-Z]\w+)::(?:all|get|cursor|where)'
    with:
      - {match: '(?:\.|->)(?:save|update|create|add|delete|destroy)\w*(?:[!( ]|$)', not: '\.(?:append|add)\(', where: inside}
    unless:
      - {match: '${UNDO}', where: before}
      - {match: '(?:^|in |\()${SMALL_TABLE}[.:)]', where: statement}
      - {match: 'RunPython\( ?(?:code=)?[\w.]+, (?:reverse_code=)?${function}\b', where: file}
