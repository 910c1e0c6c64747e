rules:
  - id: flag-added
    max_lines: 40
    part: decision
    topic: a feature flag
    failure: rollout
    weight: 52
    kinds: [source]
    in: [code, strings]
    fact: Line ${line} makes behaviour depend on ${flag}, and no changed test names it.
    answer: The default, a test for each state, and that the old path copes with what the new one left.
    follow_up: Which path runs when the flag can't be read?
    trigger: the flag switched off after it has been on
    added: '${FLAG}'
    any:
      - with: [{match: ['${DB_WRITE}', '${EFFECT}'], where: inside}]
        weight: 58
        ask: If ${flag} is switched on and later off again, how does the old path cope with what ${function} did meanwhile?
      - with: [{match: '\b(?:if|unless)\b', where: line}]
        ask: What is ${flag} in each environment on the day this ships, and which tests run ${function} with it on and off?
    unless:
      - {match: '(?i:tasks|scripts)/', where: path}
      - {match: '${flag|any_case}', where: file, lines: old}
      - {match: '${flag|any_case}', where: change, lines: old}
      - {match: '${flag|any_case}', where: tests}

define:
  FLAG:
    - '(?:(?i:feature_?(?:flags?|service|toggles?|manager|s)?(?:\.|::|->)\w*(?:enabled|active|is_?on)\w*\??|(?:flags|unleash|flipper|toggles)(?:\.|->)\w*enabled\w*\??|(?:feature|flag)_?enabled\??|(?:flag|switch)_is_active|\.(?:bool)?variation|useFeatureFlag))\(\s*(?:\w+, )?["'':]?(?:\w+\.)?(?P<flag>\w[\w.:-]{3,})'
    - '^\s*if\b.*(?i:env|settings|config)\w*\W{1,3}(?:\w+\W{2})?(?P<flag>(?:FEATURE|FF|ENABLE)_\w+|[A-Z_]+_ENABLED)\b'
    - '\bif\b.*\b(?i:features|(?:feature_?)?flags)\.(?P<flag>\w{6,})(?:\)| \{|:|$)'
