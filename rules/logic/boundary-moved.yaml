rules:
  - id: boundary-moved
    topic: changed conditions
    failure: compatibility
    weight: 68
    kinds: [source]
    in: [code, strings]
    any:
      - changed:
          from: '(?P<left>[\w$@][\w.$>-]*(?:\([\w.$]*\)|\[\S+\])?) (?P<was>(?P<way>[<>])=?) (?P<right>[$:?@%-]?[\w.>-]*(?:\([\w.$]*\))?)'
          to: '${left} (?P<now>${way}=?) ${right}'
      - changed: {from: '(?P<left>\w+)(?:__|\.|: \{ )(?P<was>(?P<way>[gl]t)e?)\b', to: '${left}(?:__|\.|: \{ )(?P<now>${way}e?)\b'}
    unless:
      - {match: ['(?i:off.by.one|boundar|inclusive|exclusive|equal|\bm(?:in|ax))', '${left|any_word}'], where: title}
    ask: The outcome flips when ${left} is exactly ${right|on the boundary}. Which real callers or stored records sit there, and what do they expect?
    fact: The comparison on line ${line} goes from ${was} to ${now}.
    answer: The rule at the boundary, and a test with exactly that value.
    follow_up: Which other test of this boundary must agree?
    trigger: a value exactly on the boundary
