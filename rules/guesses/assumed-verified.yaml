rules:
  - id: assumed-verified
    topic: who may do this
    failure: access
    weight: 66
    kinds: [source]
    in: code
    ask: ${function} sets ${flag} to true outright. What proves that this person owns the address, and whose account could they claim otherwise?
    fact: The address is marked as verified by a constant.
    answer: The check, or the provider's promise, that stands behind it.
    follow_up: What is linked or granted because of this flag?
    trigger: someone else's address
    added: '(?P<flag>\b(?i:(?:is_?)?(?:e?mail_?)?verified|email_?confirmed))(?::| =>?|=) *[tT]rue'
    with: [{match: '(?i:email)', within: 4}]
    unless:
      # It is a query's filter or choice of columns.
      - {match: '(?i:filter|where|select|pick)', where: statement}
      # The function is the verification, or tests for one.
      - {match: '(?i:verif|confirm|otp)\w*\(|\bif .*(?i:verified|confirmed)'}
      - {match: '(?i:verif|confirm)', in: comments, within: 5}
