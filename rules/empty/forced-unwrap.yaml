rules:
  - id: forced-unwrap
    enabled: false
    topic: empty values
    failure: empty-input
    weight: 50
    kinds: [source]
    in: code
    ask: Which records or callers reach ${function} with no `${name}`, and what do they get?
    fact: "`${name}` is unwrapped by force; the function shows no check of it."
    answer: What guarantees the value here, or the error that the caller gets.
    follow_up: Which test leaves it out?
    trigger: a record without the value
    any:
      - {languages: [kotlin, typescript], added: '\w\.(?P<name>\w+)(?:!!|!\.)', not: '\bit\.'}
      - {languages: [rust], added: '\w\.(?P<name>\w+)(?:\.(?:clone|as_ref)\(\))?\.unwrap\(\)', not: 'await'}
      - {languages: [go, kotlin], added: '\["(?P<name>\w+)"\](?:\.\([\w.\[\]{}]+\)| as [A-Z]\w+(?:[^?\w<]|$)|!!)', not: ', \w+ :?='}
    unless:
      - '${name}\b\W{0,2}(?:is_some|is_none|[!=]=|is |\?|= )|(?:\b(?:if|when)\b|(?i:null|require|check)\w*\().*\b${name}\b[^.!]'
