controls:
  - id: test-zone
    in: [code, strings]
    kinds: [test]
    failure: time
    shows: tested
    fact: tries another time zone
    added: '(America|Europe|Asia|Australia|Pacific)/|(?i:\bdst\b|daylight|midnight)'
