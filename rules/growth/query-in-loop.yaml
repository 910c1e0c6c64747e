rules:
  - id: query-in-loop
    topic: growth
    failure: growth
    weight: 54
    mode: request
    kinds: [source]
    ask: ${function} runs ${CALL} once for each of ${LIST}, which a query with no limit fills. How many are there for the largest customer, and how long does that take?
    fact: ${CALL} queries inside a loop over ${LIST}.
    answer: A bound on the list, or one query for all its items.
    follow_up: How long does this take with 10,000 items, and what is held meanwhile?
    trigger: a list of thousands
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        all:
          - {matches: named-call, regex: '${QUERY}'}
          - inside: {matches: over-rows, stopBy: end}
          - regex: '\b${ITEM}\b'
        not: {regex: '^[^(]*(?i:cache)'}
    with:
      - match: '\b${LIST}\b.{0,20}=.*(?i:\.all\b|find_?(?:all|many)|get_?(?:all|many)|(?-i:\.where\()|::where|objects\.filter\(|ToListAsync)'
        where: before
        as: read
    unless:
      - {match: '(?i:limit|\btake\b|page|batch|chunk|\[:\w)', where: statement, of: read}
      - {match: '${flow_no_server}|(?i:migrat|backfill)', where: path}

define:
  QUERY:
    - '^\w+\.objects\.(?:get|filter)\(|^[A-Z]\w+(?:\.|::)(?:find(?:_by!?|One|ByPk|ById|OrFail)?|where\w*)\('
    - '^[\w$.>-]*(?i:repo|repository|dao)(?:\.|->)(?i:get|find|load|fetch|count|exists)'
    - '^(?:this\.)?(?:prisma\w*|db|tx)\.\w+\.(?:find\w+|count)\(|^(?:db|session|db_session|tx)\.(?:query|Query\w*)\('

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    over-rows:
      any: [{matches: a-loop}, {matches: a-call}]
      regex:
        - '^(?:for|foreach) ?\(?[^\n]*?(?P<ITEM>\w+) (?:in|of|:|:= range) &?(?P<LIST>\w+)\s*[):{]'
        - '^foreach ?\(\$(?P<LIST>\w+) as [^\n]*?(?P<ITEM>\w+)\)'
        - '^\$?(?P<LIST>\w+)(?:\.|->)(?:each|map|flat_map|forEach)\b\W*(?:do \||async \(?|function ?\(\$)?(?P<ITEM>\w+)'
