controls:
  - id: test-odd-cent
    in: [code, strings]
    kinds: [test]
    failure: money
    shows: tested
    fact: tries amounts that do not divide
    added: '(?i)rounding|remainder|\b33\.?3[34]\b|odd.?cent|(sums?|adds?).?(up.?)?to.?(the.?)?total|exceed|over.?refund'
