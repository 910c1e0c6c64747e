controls:
  - id: test-empty
    in: [code, strings]
    kinds: [test]
    failure: empty-input
    shows: tested
    fact: tries empty input
    weight: 30
    added: '(?i)(test|it\b|should|void|fn|fun).*(empty|blank)'
    not: '(?i)assert|expect'
