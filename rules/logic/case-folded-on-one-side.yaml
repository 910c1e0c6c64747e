rules:
  - id: case-folded-on-one-side
    topic: comparisons
    failure: compatibility
    weight: 63
    mode: request
    kinds: [source]
    ask: ${FOLDED} is compared in one letter case, and ${OTHER} as it is. What guarantees the case of ${OTHER}, old values included?
    fact: Only one side of the comparison is folded.
    answer: Where the other value is folded, or the same fold on both sides.
    follow_up: Which stored values have capitals today?
    trigger: a value with a capital letter
    find:
      go, javascript, typescript, java, kotlin, rust, csharp, php: {kind: binary_expression, matches: one-sided}
      python: {kind: comparison_operator, matches: one-sided}
      ruby: {kind: binary, matches: one-sided}
    unless:
      - {match: ['${OTHER}\S*${FOLD}', '${FOLD}\(${OTHER}', '${OTHER} :?= .*${FOLD}'], where: file}
      - {match: '(?i:case|lower|upper|normali[sz])', in: comments, within: 3}
      - {match: '${edit_no_stake}', where: path}

define:
  FOLD: '(?i:(?:to_?|strto)?(?:lower|upper)_?(?:case|invariant)?|downcase|upcase|casefold)'
  NAME: '[\w$@]+(?:(?:[?&]?\.|->)\w+){0,3}'
  ONE: '(?:(?P<FOLDED>${NAME})[?&]?\.${FOLD}(?:\(\))?|(?:\w+\.)?${FOLD}\((?P<FOLDED>${NAME})\))'
  # Constants and members of an enum are in a known case.
  PLAIN: '(?P<OTHER>(?:[\w$@]+(?:[?&]?\.|->)){0,3}\$?\w*(?i:e?mail|name|domain|host|code|slug|key|address|login))'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    one-sided:
      regex: ' [=!]==? '
      all: [{has: {regex: '^${ONE}$'}}, {has: {regex: '^${PLAIN}$'}}]
      not: {regex: '[A-Z]{4}'}
