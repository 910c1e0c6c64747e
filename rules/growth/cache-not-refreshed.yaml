rules:
  - id: cache-not-refreshed
    topic: the cache
    failure: stale-cache
    weight: 70
    mode: request
    kinds: [source]
    when: removed
    ask: With ${CALL} gone from ${function}, what clears the cached value when the data changes, and who acts on the old one meanwhile?
    fact: A call that cleared the cache is removed, and the change adds no other.
    answer: The write paths that clear the entry, or how stale it may safely be.
    follow_up: With several instances, which of them sees the change?
    trigger: a read just after an update
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        matches: named-call
        regex: '^[^( ]*(?i:cache\w*(?:\.|->|::)(?:del|remove|forget|clear|expire|invalidat|evict)|(?:invalidate|clear|expire|purge)\w*cache)'
        counterpart: {matches: a-function}
    unless:
      # Another call takes its place, or the write went too.
      - {match: '\w\(', where: hunk, within: 5, lines: added}
      - {match: '\w[(!]| = ', not: '(?i:cache)', where: hunk, lines: removed}
      # The cache went too, or is cleared in another way.
      - {match: '(?i:cache\w*(?:\.|->|::)(?:get|set|put|add|fetch|read|write|remember|TryGet))', where: change, lines: removed, kinds: [source]}
      - {match: '(?i:cache|invalidat|evict)', where: change, lines: added, kinds: [source]}
      - {match: '(?i:cach)', where: title}
      - {match: '${flow_no_server}', where: path}
