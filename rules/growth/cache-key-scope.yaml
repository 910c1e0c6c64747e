rules:
  - id: cache-key-scope
    topic: the cache
    failure: stale-cache
    weight: 74
    kinds: [source]
    in: [code, strings]
    ask: When two callers with a different `${owner}` reach this cache key, what stops one from getting the other's result?
    fact: ${function} uses `${owner}`, and the key does not.
    answer: A key that holds everything the value depends on.
    follow_up: Which test reads as one caller and then as another?
    trigger: two users asking for the same thing
    added: '(?i:(?:\b|cache_?)key :?= (?:f|\$|fmt\.Sprintf\(|format!\()?["''`]|(?:cache|redis)\w*(?:\.|->|::)(?:get|fetch|remember|TryGetValue)\w*\(f?\$?["''`]).*'
    not: '(?:[kK]ey :?= .*|(?:[gG]et|fetch|remember|Value)\w*\([^,]*)${OWNER}|[(,]$|hash|digest|(?i:getdel|token|session)'
    with:
      - '(?i:(?:cache|redis)\w*(?:\.|->|::))'
      - {match: '(?P<owner>\b(?:current_?)?${OWNER}(?:_?I[dD]|[_.]id|->id)\b|\bcurrent_user\b|request\.user\b)', not: '(?i:\blog)'}

define:
  OWNER: '(?i:user|tenant|account|org(?:ani[sz]ation)?|customer|workspace|team|locale)'
