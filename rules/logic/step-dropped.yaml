rules:
  - id: step-dropped
    topic: dropped steps
    failure: compatibility
    weight: 62
    kinds: [source]
    when: removed
    ask: ${function} no longer calls ${CALL}, and nothing takes its place. Who relied on that step, and what does it for them now?
    fact: The call of ${CALL} goes, and the rest of the function stays.
    answer: What does that work now, or why nobody needs it.
    follow_up: Which test should have failed?
    trigger: a case that relied on the dropped step
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        all:
          - matches: named-call
          - regex: '^(?:[\w$@]+(?:\.|->|::))*?(?P<STEP>\w+(?:Job|Mailer)\b|\w+\.delay|\b_?(?i:${VERB})\w*)(?:!?\(|!|\.(?:perform|set|with|deliver)\w*)'
        counterpart: {matches: a-function, not: {regex: '${STEP}'}}
    with:
      - {match: '^(?:await |if (?:_, )?\w*err :?= )?${CALL}', where: statement}
    unless:
      - {match: '${STEP}', where: change, kinds: [source], lines: added}
      - {match: '\w', where: hunk, lines: added, within: 6}
      - {match: '\w', where: hunk, lines: removed, within: 8, count: 6}
      - {match: ['${edit_meant}', '${STEP|any_word}'], where: title}
      - {match: '${edit_no_stake}', where: path}

define:
  VERB: 'send|notify|publish|emit|audit|log_?\w*event|raise_?event|update|save|upsert|sync|delete|destroy|invalidate|evict|reset|revoke|refresh|release|cancel|expire|schedule|enqueue|commit|rollback|flush'
