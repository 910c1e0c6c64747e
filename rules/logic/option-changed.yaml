rules:
  - id: option-changed
    topic: changed calls
    failure: compatibility
    weight: 50
    kinds: [source]
    max_lines: 120
    in: [code, strings]
    not: '${NOISE}|(?i:required|blank|null|description)'
    any:
      - changed: {to: '[(,].*', lost: '^$', gained: '^\{? ?${OPTION},? ?\}?$'}
      - added: '^\s+${OPTION},$'
        with: [{match: '\w', where: statement, lines: unchanged}]
        unless: [{match: '\w', where: hunk, lines: added, count: 2}, {match: '\b${new}\b', where: file, lines: removed}]
      - changed: {from: '[(,].*', gained: '^$', lost: '^\{? ?${OPTION},? ?\}?$'}
        unless: [{match: '\b${new}\b', where: file, lines: added}]
        ask: Which existing records or callers depend on ${option} here, and what happens to them now that the default applies?
      - changed: {to: '${OPTION}', lost: '^(?i:true|false)$', gained: '^(?i:true|false)$'}
        with: [{match: '\w', where: signature}]
    unless:
      - {match: '${FRONT}', where: path}
      - {match: '\w', where: hunk, lines: removed, count: 4}
      # The change itself shows what the option does.
      - {match: '\b${new}\b', not: '${new}(?:=|: )[:TtFf]', where: change, kinds: [source], lines: added}
    ask: With ${option} set here, which existing records or other callers are treated differently, and which of them should not be?
    fact: The options on line ${line} change.
    answer: What the option does here, and who needed the old setting.
    follow_up: Which similar calls still have the old setting?
    trigger: a case that relied on the old setting

define:
  LOG: '(?i:\b\w*(?:log|logger|logging|logrus|console|tracing|span|metrics?)(?:\(\))?(?:\.|->|::)\w|\b(?:debug|info|warn|error)!|\bf?print\w*\(|i18n)'
  NOISE: '^\s*(?:(?:import|from|use|pub|using|export|namespace|public|private|protected|func|def|async (?:def|fn)|fn|fun|function|class|override|static|type)\b[^.]|[@\[]\w+\(|#\[|\w+::(?:\{|\w+,$))|\b(?:throw|raise|err!|panic)|(?:Error|Errorf|Exception|Err)\w*[(:]|(?i:errors)\.|${LOG}'
  FRONT: '(?:^|/)(?i:static|assets|wwwroot|public|components?|editor|playwright|scripts?|\w*fixtures?|seed\w*|examples?|bench\w*|tools|dev)/|\.config\.'
  OPTION: '\b(?P<option>(?P<new>\w*(?i:touch|paranoid|validat|verif|conflict|dependent|force|cascade|lock|skip|unique|secure|admin|public|overwrite|hooks|upsert|durable|_ack|noack)\w*)(?:=|: )(?:(?i:true|false)|:\w+))'
