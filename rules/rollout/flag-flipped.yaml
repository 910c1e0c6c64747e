rules:
  - id: flag-flipped
    part: decision
    topic: a feature flag
    failure: rollout
    weight: 68
    mode: request
    kinds: [source, config]
    in: [code, strings]
    ask: Which installations never set ${flag}, and do they expect it to become ${gained} when they upgrade?
    fact: ${flag} goes from ${lost} to ${gained}.
    answer: Who has run with the new value so far, and how to go back.
    follow_up: Which signal would tell you to switch it back?
    trigger: an installation that never set the flag
    changed:
      from: '^\W*(?:(?:export|const|val|var|public|private|static|final|bool\w*|viper\.SetDefault\W+) ?)*(?P<flag>[\w.-]*(?i:(?:feature|enable|disable)[_.-]?[a-ce-z]\w+|\w[_.-]?enabled))\W.*(?i:true|false)\W*$'
      lost: '^\W?(?i:true|false)\W?$'
      gained: '^\W?(?i:true|false)\W?$'
    # Of several booleans, it is not known which is the default.
    not: '(?i:\b(?:true|false)\W+(?:\w+\W+){0,2}(?:true|false)\W*$)'
    with:
      - {match: '(?i:config|setting|feature|flag|propert|\benv|conf/)', not: '(?i:sample|example|dev|local|test|compose)', where: path}
    unless:
      # A comment says why.
      - {match: '\w \w+ \w', in: comments, where: hunk, within: 2, lines: added}
