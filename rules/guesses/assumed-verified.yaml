rules:
  - id: assumed-verified
    topic: who may do this
    failure: access
    weight: 62
    answer: The check, or the provider's promise, that stands behind it.
    follow_up: What is linked or granted because of this flag?
    trigger: someone else's address
    kinds: [source]
    in: code
    ask: ${function} sets ${flag} to true outright. What proves that this person owns the address, and whose account could they claim otherwise?
    fact: The address is marked as verified by a constant.
    added: '(?P<flag>\w*(?:[vV]erified|[cC]onfirmed))(?::| =|=) *[tT]rue'
    with:
      - {match: '(?i:email)', within: 4}
    unless:
      - {match: '(?i:filter|where|\bbool|select|pick|: true,.*: true,.*: true)', where: statement}
      - {match: '(?i:(?:verif|confirm|otp)\w*\(|if .*verified)', where: around}
