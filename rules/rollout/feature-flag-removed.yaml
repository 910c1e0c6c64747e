rules:
  - id: feature-flag-removed
    part: decision
    topic: a feature flag
    failure: rollout
    weight: 62
    mode: request
    kinds: [source]
    ask: What shows that ${FLAG} is set the same way in every installation today, before this code stops asking?
    fact: The change removes a check of ${FLAG} and adds none.
    answer: That every environment and customer, self-hosted too, already runs the path that stays.
    follow_up: If that path fails next week, what is the way back?
    trigger: an environment where the flag had the other value
    when: removed
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        matches: a-call
        regex: '${RECEIVERS}(?i:_?(?:feature_?(?:flags?|service|toggles?|manager|s)?|flags|unleash|flipper|toggles)(?:\.|::|->)\w*(?:enabled|active)\w*\??|(?:is_?)?(?:feature|flag)_?enabled\??|(?:flag|switch)_is_active|boolVariation)\(\s*(?:request, |ctx, )?["'':]?(?:\w+\.)?(?P<FLAG>\w[\w.:-]{3,})'
        all: [{matches: in-lasting-code}]
    unless:
      - {match: '${FLAG}', where: change, kinds: [source], lines: added}
