rules:
  - id: flag-flipped
    part: decision
    topic: a feature flag
    failure: rollout
    weight: 68
    kinds: [source, config]
    in: [code, strings]
    ask: Who gets different behaviour on deploy now that ${flag} is ${gained}, and can it be switched back without a release?
    fact: "${flag} goes from ${lost} to ${gained}."
    answer: Who has run with the new value so far, and how to go back.
    follow_up: Which signal would tell you to switch it back?
    trigger: an installation that never set the flag
    changed: {from: '^\W*(?:(?:export|const|val|var|public|private|static|final|bool\w*) )*(?P<flag>[\w-]+)\W.*(?i:true|false).*', lost: '^\W?(?i:true|false)\W?$', gained: '^\W?(?i:true|false)\W?$'}
    any:
      - with: [{match: '^\W*(?:\w+ )*[\w-]*(?i:feature|enable|flag)', where: line}]
      - with: [{match: '(?i:feature|flags)', where: parent}]
      - with: [{match: '^[^=]*(?i:feature|flags)\w*.{0,30} = ', where: statement}]
      - path_words: [feature, flag]
        kinds: [config]
    unless:
      - {match: '(?i:sample|example|accept|/form/)', where: path}
