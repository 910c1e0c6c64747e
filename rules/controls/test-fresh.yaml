controls:
  - id: test-fresh
    in: [code, strings]
    kinds: [test]
    failure: stale-cache
    shows: tested
    fact: reads again after a write
    added: '(?i)invalidat|evict|stale'
