controls:
  - id: guard-token-claims
    in: [code, strings]
    kinds: [source, migration]
    failure: access
    shows: guarded
    fact: checks whom a token is for
    added: '(?i)audience|\baud\b|WithValidMethods'
