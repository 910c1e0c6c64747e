rules:
  - id: new-cache
    max_lines: 60
    part: decision
    topic: a new cache
    failure: stale-cache
    weight: 52
    kinds: [source]
    in: code
    ask: What goes wrong while ${cache} still serves an old value, and what was tried before caching?
    fact: Line ${line} brings a cache into a file that had none.
    answer: The measured cost, the cheaper fix that lost, and how long a reader may see an old value.
    follow_up: Two instances hold different values. What does a user see?
    trigger: a read just after the source has changed
    added: '(?P<cache>\b(?:new (?:LRU|Node|TTL)Cache|cachetools|lru_cache|Caffeine|CacheBuilder|Cacheable|Cache::(?:builder|remember)|Rails\.cache\.fetch|(?:lru|cache|ristretto)\.New\w*|AddMemoryCache|redis\w*\.set[eE]x|[cC]ache\.(?:GetOrCreate\w*|get_or_set|[sS]et)))\b'
    not: '^\s*(?:import|from|use|using)\b'
    unless: [{match: '(?i:cache|redis)', where: file, lines: old}, {match: 'def \w+\(\)', where: decorators}, {match: '(?i:cache[^/]*$|/cache/)', where: path}]
