rules:
  - id: cache-not-refreshed
    topic: the cache
    failure: stale-cache
    weight: 54
    kinds: [source]
    in: code
    answer: The write paths that clear the entry, or how stale it may safely be.
    follow_up: With several instances, which of them sees the change?
    trigger: a read just after an update
    any:
      - ask: After ${function} changes the ${thing}, what clears its cached copy, and who acts on the old one meanwhile?
        fact: This file caches the ${thing}; ${function} writes it and does not touch the cache.
        weight: 70
        added: '${DB_WRITE}'
        in: [code, strings]
        with:
          - {match: '\b(?i:update|set|change|rename|delete)_?(?P<thing>[A-Za-z][a-z]{3,})\w*\(', not: '\bUpdateAsync', where: signature}
          - {match: '(?i:(?:cache|redis)\w*(?:\.|->|::)(?:get|fetch|remember|TryGet)\w*\()', where: file, as: read}
          - {match: '${thing|any_case}', where: signature, of: read}
        unless: ['(?i:cache|redis|invalidat|evict)']
      - ask: After ${function} changes a ${thing}, what clears its cached copy, and who acts on the old one meanwhile?
        fact: This file caches ${thing}; ${function} writes it and does not touch the cache.
        weight: 70
        added: '\b(?P<thing>[A-Z][a-z]\w+)(?:::|\.)\w.*(?:\.|->)(?:update|delete)[!(]'
        with: [{match: '(?i:cache)\w*(?:\.|->|::)(?:fetch|remember|get_or_set)\w*\(.*\b${thing}\b', where: file}]
        unless: ['(?i:cache|redis|invalidat|evict)']
      - ask: With `${call}` gone from ${function}, what clears the cached value when the data changes?
        fact: A call that cleared the cache is removed.
        weight: 70
        removed: '(?P<call>${CLEAR}\w*)[( ]'
        with: [{match: '\w', where: signature, lines: unchanged}]
        unless: [{match: '(?i:cache|invalidat|evict)', lines: new}]
      - ask: When the data that ${function} caches here changes, what clears the entry?
        fact: "`${call}` stores a value with no expiry in sight; the change shows nothing that removes it."
        added: '(?P<call>\b\w*(?i:cache|\bredis)(?:\.|->|::)(?:set|Set|put|Put|fetch|write|rememberForever|GetOrCreate))[( ]'
        max_lines: 60
        not: '(?i:sign|regex|pattern|compiled|lock)'
        unless:
          - '(?i:ttl|expir|timeout|\b[ep]x\b|duration|options|minute|second|hour|memoi)|, \d+\)'
          - {match: '${CLEAR}', where: change}
          - {match: '${CLEAR}|(?i:ttl|expire|Caffeine)', where: file}

define:
  CLEAR: '(?i:\w*(?:cache|redis)\w*(?:\.|->|::)(?:del|remove|forget|clear|expire|invalidat|evict)|(?:invalidate|clear|expire)\w*cache)'
