rules:
  - id: assumed-verified
    topic: who may do this
    failure: access
    weight: 62
    kinds: [source]
    in: code
    added: '(?P<flag>\w*(?:[vV]erified|[cC]onfirmed))(?::| =|=) *[tT]rue'
    not: '(?i:filter|where|bool)'
    with: [{match: '(?i:email)', within: 4}]
    unless:
      - {match: '${ASIDE}', where: path}
      - {match: '(?i:verif|confirm|token|otp)\w*\(|if .*(?i:verified)', not: '^(?:func|def|public|async|fun) .*[,(] ?\w*[tT]ok', where: around}
    ask: ${function} sets ${flag} to true outright. What proves that this person owns the address, and whose account could they claim otherwise?
    fact: The address is marked as verified by a constant.
    answer: The check, or the provider's promise, that stands behind it.
    follow_up: What is linked or granted because of this flag?
    trigger: someone else's address

define:
  # Paths of code that no user depends on.
  ASIDE: '(?i:seed|dummy|fixture|random_data|demo|scripts?/|examples?/|bench|mock|fake|noop|memory|\.rake$|console\.|static/|wwwroot/|vendor|tests?\b|dev/)'
