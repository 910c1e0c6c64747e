controls:
  - id: test-stranger
    in: [code, strings]
    kinds: [test]
    failure: access
    shows: tested
    fact: tries a caller or token that must be refused
    added: '(?i)\b40[13]\b|forbidden|(other|another|second|cross|different).?(user|tenant|org|account|workspace|customer)|forged|tamper|reus(e|ed)\b|single.?use|only.?once'
