rules:
  - id: query-in-loop
    topic: growth
    failure: growth
    weight: 54
    kinds: [source]
    in: code
    ask: ${function} runs `${call}` once for each of `${list}`. How many are there for the largest customer, and how long does that take?
    fact: "`${call}` runs inside a loop over `${list}`."
    answer: A bound on the list, or one query for all its items.
    follow_up: How long does this take with 10,000 items, and what is held meanwhile?
    trigger: a list of thousands
    added: ['(?P<call>${QUERY})[(!]', '(?P<call>\w+::\w+)\(.*(?:pool|conn)\b.*\.await', 'await (?P<call>\w*(?:Service|Repository|[cC]lient)\.\w+)\(']
    not: '(?i:cache|authoriz|getAll\(\))'
    any:
      # In a larger change, only a list that a query filled: others are mostly a request's few items.
      - with:
          - {match: '${EACH}', not: '${BOUND}|\brange\(', where: around}
          - {match: '\b${list}\b.{0,20}=.*(?i:\.all\b|find_?(?:all|many)|get_?all|\.where\(|\.filter\(|\bselect\b)', not: '(?i:limit|take|page|=>|->\s|lambda)', where: before}
      - max_lines: 60
        with: [{match: '${EACH}', not: '${BOUND}|\brange\(|(?i:types|environments|regions|roles)\b', where: around}]
      - max_lines: 60
        with: [{match: '(?:${EACH}).*${call}|${call}.* for (?P<item>\w+) in (?P<list>[\w.]+)', not: '${BOUND}', where: statement}]
    with: [{match: '${call}.*\b${item}\b', where: statement}]
    unless: [{match: '${SCRATCH}', where: path}, {match: '(?i:(?:tags?|names|labels|emails|_in\.\w+))\b', not: '^(?:def|func|class|public|private|async)', where: around}, {match: '${call}', lines: removed}, {match: '\w', where: hunk, lines: removed, within: 2}]

define:
  BOUND: '(?i:limit|\btake\b|\btop\b|pagina|page|batch|chunk|cursor\b[^.]|stream\w*\(\w|iterator|find_each|yield_per|\[:\w)'
  QUERY:
    - '\w+\.objects\.(?:get|filter)|\b(?:db|session|db_session|conn|pool|cur|cursor|tx)\.(?:query|execute|get|Query(?:Row)?(?:Context)?|First|Find)\b|\b[A-Z]\w+(?:\.|::)(?:find(?:_by!?|One|All|ByPk|ById|OrFail)?|where)\b'
    - '\b\w*(?i:repo|repository|dao|\bstore)(?:\.|->)(?i:get|find|load|fetch|count|exists)\w*|\b(?:prisma|db|tx)\.\w+\.(?:find\w+|count)|\b_?(?:db|context)\.\w+\.(?:Find|First|Single|Where)\w*|\bsqlx::query\w*|\b[A-Z]\w+::(?:read|find_by)\w*|\b\w+_service\.get\w*|\bmodels\.Find\w+|\b[a-z]\w+\.(?:find_by!?|where)\b'
  EACH:
    - '^(?:for|foreach) ?\(?.*?(?P<item>\w+)\)? (?:in|of|:|:= range) &?(?:(?:enumerate|sorted|list|set|Object\.\w+)\()?(?P<list>[a-z_][\w.]*)'
    - '^foreach \((?P<list>\S+) as .*?(?P<item>\w+)\)'
    - '(?P<list>[\w.]+?)(?:\.stream\(\))?(?:\.|->)(?:each|map|flat_map|forEach|Select)\b\W*(?:do \||async \(?|function \(\$)?(?P<item>\w+)'
  SCRATCH: '(?i:seed|dummy|fixture|random_data|scripts/|\bcli\b|console/)'
