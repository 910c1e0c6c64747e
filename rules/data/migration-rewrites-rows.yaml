rules:
  - id: migration-rewrites-rows
    topic: existing data
    failure: rollout
    weight: 66
    mode: request
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: How many rows of ${table} does this update lock in production, and what corrects those that the previous release writes after it?
    fact: The migration updates existing rows of ${table}.
    answer: The number of rows in production, batches if it is large, and a second pass after the deploy.
    follow_up: It stops halfway. What does a second run do?
    trigger: a table of production size, written to during the migration
    any:
      - added: '(?:^\s*|["''`])(?i:update)(?: +${SQL_NAME}\w+|$)'
        with:
          - {match: '(?i:\bupdate) +${SQL_NAME}(?P<table>\w\w\w+)\W?(?: (?i:as))?(?: \w+)? (?i:set) ', where: statement}
        unless:
          # The name is only an alias.
          - {match: '(?i:\bfrom \S+ (?:as )?)\W?${table}\b', where: statement}
      - added: '\.update_all\b|(?:->|\.)update\('
        with:
          - {match: '(?:^(?:\w+::)*(?P<table>[A-Z]\w+)\.|DB::table\(\W(?P<table>\w+)|knex\(\W(?P<table>\w+))', where: statement}
      - # Django hands a migration its models under names of the author's choice.
        added: '\.(?:bulk_)?update\('
        languages: [python]
        with:
          - {match: '^(?P<model>\w+)\.objects\.', where: statement}
          - {match: '^${model} = \w+\.get_model\(.*?(?P<table>\w+)["''],? ?\)', not: '\W${SMALL_TABLE}\W,? ?\)', where: before}
      - added: '\.objects\.'
        with:
          - {match: '\.get_model\([^)]*?(?P<table>\w+)["''],? ?\)\.objects\..*\bupdate\(', not: '\W${SMALL_TABLE}\W,? ?\)\.objects', where: statement}
      - added: '(?P<step><update\b|- update:)'
        with:
          - {match: '${STEP_TABLE}', where: block}
        unless:
          - {match: '\bwhere\b|${ON_SMALL_TABLE}', where: block}
      - added:
          - '\bfor \w+ in (?P<table>\w+)\.objects\.'
          - '\bfor \w+ in \w+\.query\((?P<table>\w+)'
          - '^\s*(?:\w+::)*(?P<table>[A-Z]\w+)\.(?:.*\.)?(?:find_each|all\.each)\b'
          - 'foreach ?\((?:\\?\w+\\)*(?P<table>[A-Z]\w+)::(?:all|get|cursor|where)'
        with:
          - {match: '(?:\.|->)(?:save|update|create|add|delete|destroy)\w*(?:[!( ]|$)', not: '\.(?:append|add)\(', where: inside}
        ask: How many ${table} rows does this loop visit in production, and how long does the migration run?
        fact: The migration visits the rows of ${table}, and writes inside the loop.
    with:
      # The table is central to the product.
      - elsewhere: {in: base, kinds: [source, migration], text: '(?:\b|_)${table~}(?:\b|_)', count: 100, among: 10}
      - {match: '^(?:.*?(?i:\bset) +\W?(?P<column>\w+)\W? ?=)?', where: statement}
    unless:
      - {match: '${UNDO}|(?i:batch|chunk|^for |\.each\b|find_each|^foreach)', where: before, in: [code, comments]}
      - {match: '${UNDO_FILE}|(?i:sqlite)', where: path}
      - {match: '${ON_SMALL_TABLE}|(?:^|in |\()${SMALL_TABLE}[.:)]|(?i:batch|\blimit \d|\btop ?\(|\bwhere \W?(?:id|key|name)\W? ?= ?[^a-z ])|reverse_sql', where: statement}
      # Much code names the customers' own table, but it has one row for each.
      - {match: '(?:^|\bin |(?i:update) \W?)(?i:organi[sz]ation|tenant|workspace)s?\b', where: statement}
      # It picks out a few rows by their value.
      - {match: '(?i:\bwhere [\w."`]+ (?:= ?(?:''|true\b|-?\d)|in \(''|like ))|(?:where|filter)\(\W?\w+(?::|=|\W,) ?(?:["'':\d]|(?i:true))', where: statement}
      - {match: '${AFTER_DEPLOY}', where: file, in: [code, strings, comments]}
      # It runs when a routine is called, or a trigger looks after the rows that come later.
      - {match: '${SQL_ROUTINE}|(?i:\breturns (?:trigger|void|setof|table)\b|\blanguage \W?plpgsql)', where: file}
      # The author has planned for the deploy, or this is the second pass.
      - {match: '(?i:deploy|roll.?out|catch.?up|second pass|straggler|(?:old|previous) (?:code|release|version))', where: change, kinds: [migration], lines: added, in: comments}
      - {match: '(?i:\bnull\w*\b.*\b(?:deploy|roll.?out)|\b(?:deploy|roll.?out).*\bnull)', where: change, kinds: [source], lines: added, in: comments}
      - {match: '${DEPLOY_ORDER}', where: description}
      # It repairs the few rows that a fault left behind.
      - {match: '${LEFT_BEHIND}', where: path}
      - {match: '${LEFT_BEHIND}', where: before, in: comments}
      # A row without such a time harms nothing, nor does one whose value is only being cleared.
      - {match: '(?i:(?:\bset|update(?:_all)?)\W+(?:created|updated|modified)_?(?:at|on)\b|\bset \S+ ?= ?null ?(?:;|$))', where: statement}
      # The constraint that follows lets no row be missed.
      - {match: '(?i:set not null)|change_column_null|alter_column\(.*nullable=False|addNotNullConstraint', where: after}
      - elsewhere: {in: added, kinds: [migration], text: '(?i:alter table)\s+${SQL_NAME}${table}\b[^;]*?(?i:alter|modify)(?i: column)?\s+\W?${column}\b[^;,]*?(?i:(?:set|char\S*|text|int\S*) not null)'}
      - elsewhere: {in: visible, kinds: [source], paths: ['*', '!*[mM]igrator*', '!tools/'], text: '${MIGRATES_AT_START}'}
      - {match: 'RunPython\( ?(?:code=)?[\w.]+, (?:reverse_code=)?${function}\b', where: file}
      - elsewhere: {in: added, kinds: [migration], text: '${TABLE_CREATED}'}
      # SQLite has one writer, which waits for its own migrations.
      - elsewhere: {in: visible, kinds: [migration], paths: ['*', '!*[sS][qQ][lL]ite*', '!*[mM]y[sS][qQ][lL]*'], text: '${ON_SQLITE}'}

define:
  LEFT_BEHIND: '(?i:stale|stuck|orphan|dangling|corrupt|left.?over|\bbug\b)'
