rules:
  - id: default-changed
    topic: changed defaults
    failure: compatibility
    weight: 68
    kinds: [source, config]
    in: [code, strings]
    any:
      - changed:
          from: '(?P<name>\w*(?i:default)\w*)${SET_TO}(?P<was>${VALUE})'
          to: '${name}${SET_TO}(?P<now>${VALUE})'
        not: 'env\(["'']\w+["''], |export default'
      - changed:
          from: '(?P<lead>(?i:env|config|setting|option|opts|param|query|flag|args)[\w.]*(?:(?:\((?:&\S+ )?["'':][\w.:-]+["'']?, )|\S* (?:\|\||\?\?|or) |\S*unwrap_or\())(?P<was>${VALUE})'
          to: '${lead}(?P<now>${VALUE})'
        not: '(?i:\b(?:set(?:env)?|put|add|with)(?:[A-Z_]\w*)?\()'
      - changed: {from: '(?P<lead>set; \} = |^    \w+: (?:bool|int|str) = |@Value\("\S+:)(?P<was>\d+\b|${VALUE})', to: '${lead}(?P<now>\d+\b|${VALUE})'}
      - changed:
          from: '\b(?:def|function|fun|public) .*[(, ](?P<name>\$?\w+(?:: [\w\[\]]+)?(?: ?= ?|: ))(?P<was>${VALUE})'
          to: '${name}(?P<now>${VALUE})'
        not: '\bconst\b|\bfinal\b'
        unless: [{match: '${name}${was}', where: hunk}]
    unless:
      - {match: '(?i:version|image)', where: line}
      - {match: '(?i:colou?r|theme|icon|label)', where: statement}
    ask: Who relies on the default of ${was} today without setting it, and what changes for them with ${now}?
    fact: The default on line ${line} goes from ${was} to ${now}.
    answer: Who never set the value, and how they are told.
    follow_up: How does someone keep the old behaviour?
    trigger: a caller that never set the value

define:
  VALUE: '-?\d[\w.]*(?: ?\* ?[\w.]+)*|"[^"]{0,30}"|''[^'']{0,30}''|(?i:true|false)\b'
  SET_TO: '["'']?(?::? [\w.<>]+)?\s*(?::=|=>|[:=(])\s*(?:[\w.:]+\()?'
