controls:
  - id: test-failure
    in: [code, strings]
    kinds: [test]
    failure: partial-failure
    shows: tested
    fact: makes a step fail
    added: '(?i)side_effect|mockRejected|(then|do|will)Throw|and_raise|ThrowsAsync|crash|roll(s|ed)?.?back|halfway|mid.?(way|run|batch)'
