rules:
  - id: condition-rewritten
    topic: changed conditions
    failure: compatibility
    weight: 55
    kinds: [source]
    max_lines: 200
    in: [code, strings]
    not: '\b\w?err\b|:=|\blet |#\[|(?i:time_?(?:equals|c[om]+p)|safe_?(?:equal|compare)|TryGetValue|typeof|\$\w+ = )'
    # A string that gave way to a name was only extracted.
    changed: {from: '${TEST}', lost: '^[^"''\w]*(?P<old>[A-Za-z_]\w*)|^[<>]|^[=!]=+ \w|^$', gained: '^(?:and |or )?\W*(?:\w+(?:\.|->|::))*(?P<new>[A-Za-z_]\w*)|[<>]'}
    any:
      - max_lines: 40
        with: [{match: '\b(?:if|unless)\b.*${gained}', where: line}, {match: '\b(?:if|unless)\b.*${MONEY}', where: line, lines: old, in: code}]
        unless: [{match: '(?:&&|\|\|)$', where: line, lines: old}, {match: '(?i:display|show|render|action|view|valid)', where: signature}, {match: '${test}', not: '(?:if|unless) \(?${test}', where: line}]
      - with: [{match: '(?P<setting>\b\w*(?i:config|settings|opts)(?:\.\w+)*\.(?:${gained}|${new})[\w.]*)', where: line}]
        ask: Which deployments have ${setting} set so that this branch of ${function} changes on upgrade, and how do their operators find out?
    unless:
      - {match: '${FRONT}', where: path}
      - {match: '${NULL}|\w\([^()]*${gained}|\.(?:value|String\(\))', where: line}
      - {match: '\w', where: hunk, lines: removed, count: 6}
      - {match: '\w', where: hunk, lines: added, count: 10, within: 6}
      - {match: '${lost}', where: change, kinds: [source], lines: removed, count: 4}
      - {match: '${OLD}', where: change, kinds: [source], lines: removed}
      # What is tested comes with this change, so nothing relies on it yet.
      - {match: '${NEW}', where: change, kinds: [source, migration], lines: added}
    ask: Which records were already billed or settled under the old condition ${test}, and which of them need correcting?
    fact: The condition on line ${line} goes from ${old_code} to ${code}.
    answer: Who or what is on the other side of the condition now, and what is done about them.
    follow_up: Which query would list them?
    trigger: a case that changes branch

define:
  TEXT: '(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))'
  FRONT: '(?:^|/)(?i:static|assets|wwwroot|public|components?|editor|playwright|scripts?|\w*fixtures?|seed\w*|examples?|bench\w*|tools|dev)/|\.config\.'
  # Where the change declares the old or the new name, the edit is a rename or an extraction.
  DECLARES: '(?:\b(?:def|func|fn|fun|function|va[lr]|let|const|class|struct|enum|type|mut|for|as|pub)(?: \([^)]*\))? (?:[\w<>]+\.)?|^(?:(?:public|private|protected|internal|static|final) [\w<>\[\]?,.() ]* |[A-Z][\w<>\[\]?,.]* )\$?)'
  OLD: '${DECLARES}${old}\b|(?:^|[,(] )\$?${old}(?:, \w+)*(?:\s*:?= |\??: [A-Z]\w*[^.(\w])'
  NEW: '${DECLARES}${new}\b|^\$?${new}(?:\s*:?= |: |\s+\*?\w+\s+`|\(.*\{$)'
  IF: '(?:\} )?(?:else ?)?(?:(?:el|els)?if|unless|while)\b ?'
  TEST: '^\s*${IF}(?:\((?P<test>${TEXT}+?)\)(?: \{| return.*)?|(?P<test>[^(#].*?)(?: \{|:)?)\s*$|^\s*(?:return|next)\b.* (?:if|unless) (?P<test>.+)|^\s*(?:return|&&|\|\||and|or) (?P<test>[^?]*(?:&&|\|\||[=!]==? | [<>]=? | and | or )${TEXT}+?)(?:;|\) \{|\))?$'
  NULL: '(?:[!=]=+|\bis(?: not)?) (?:nil|null|None|undefined|"")|null [!=]=|\.nil\?|HasValue|(?i:is_?(?:some|none|null|set|instance|_a\?|not_?empty|empty|err|ok))|typeof|instanceof|empty\(|exists\('
  MONEY: '(?i:_cents|amount|invoice|refund|payout|payment|charge[_.?]|\bfees?\b|subscription|seats|price|credit|discount)'
