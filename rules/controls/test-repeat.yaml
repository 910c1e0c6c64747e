controls:
  - id: test-repeat
    in: [code, strings]
    kinds: [test]
    failure: duplicates
    shows: tested
    fact: repeats a call
    weight: 30
    added: '(?i)twice|duplicate|idempoten|re-?run|redeliver|replay|repeated|second.?(run|deliver)'
