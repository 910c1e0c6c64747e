rules:
  - id: feature-flag-removed
    part: decision
    topic: a feature flag
    failure: rollout
    weight: 62
    kinds: [source]
    in: [code, strings]
    ask: What shows that ${flag} is set the same way in every installation today, before the switch goes for good?
    fact: The change removes a check of ${flag} and adds none.
    answer: That every environment and customer, self-hosted too, already runs the path that stays.
    follow_up: If that path fails next week, what is the way back?
    trigger: an environment where the flag had the other value
    removed: '${FLAG}'
    unless:
      - {match: '${FLAG}', where: file, lines: added}
      - {match: '${flag}', where: change, kinds: [source], lines: added}

define:
  FLAG:
    - '(?:(?i:feature_?(?:flags?|service|toggles?|manager|s)?(?:\.|::|->)\w*(?:enabled|active|is_?on)\w*\??|(?:flags|unleash|flipper|toggles)(?:\.|->)\w*enabled\w*\??|(?:feature|flag)_?enabled\??|(?:flag|switch)_is_active|\.(?:bool)?variation|useFeatureFlag))\(\s*(?:\w+, )?["'':]?(?:\w+\.)?(?P<flag>\w[\w.:-]{3,})'
    - '^\s*if\b.*(?i:env|settings|config)\w*\W{1,3}(?:\w+\W{2})?(?P<flag>(?:FEATURE|FF|ENABLE)_\w+|[A-Z_]+_ENABLED)\b'
    - '\bif\b.*\b(?i:features|(?:feature_?)?flags)\.(?P<flag>\w{6,})(?:\)| \{|:|$)'
