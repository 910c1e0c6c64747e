controls:
  - id: test-order
    in: [code, strings]
    kinds: [test]
    failure: ordering
    shows: tested
    fact: tries ties or late arrivals
    added: '(?i)(\b|_)tie[sd]?(\b|_)|(same|equal|identical).?(time|score|rank|created|updated)|out.?of.?order|stale.?(response|event)|between.?pages'
