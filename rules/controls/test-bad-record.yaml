controls:
  - id: test-bad-record
    in: [code, strings]
    kinds: [test]
    failure: swallowed-errors
    shows: tested
    fact: feeds a bad record
    weight: 30
    added: '(?i)malformed|(bad|invalid|corrupt).?(row|record|line)|dead.?letter|quarantin'
