rules:
  - id: enum-value-added
    topic: stored values
    failure: compatibility
    weight: 48
    kinds: [source]
    status: [modified]
    in: [code, strings]
    any:
      - added: '${MEMBER}'
        path_words: [enum, type, status, state, kind, role, model, entity, schema, event]
        with: [{match: '${STORED_ENUM}', where: parent, lines: unchanged}]
      - added: '${MEMBER}'
        path_words: [enum, type, status, model, constant]
        with: [{match: '${CHOICES}', where: statement, lines: unchanged}]
      - added: '${NAMED}'
        with: [{match: '${STORED_ENUM}', where: parent, lines: unchanged}]
      - added: '${GO_MEMBER}'
        with: [{match: '^const \(', where: statement, lines: unchanged}]
      - changed: {to: '(?:${CHOICES}).*', lost: '^$', gained: '^[|"'': ]*(?P<name>(?P<value>\w+))'}
    unless:
      - {match: '\b${name}\b|${value}', where: file, lines: removed}
      - {match: 'Error', where: parent}
      - {match: '\w', where: hunk, lines: removed, count: 2}
      - {match: '\w', where: siblings, count: 60}
      - {match: '\benum\b', where: line}
      - {match: '\benum (?:class )?\w*(?:Event|Notification|Message|Log)', where: parent}
    ask: What does an old client, or the previous release after a rollback, do when it meets ${name} in ${owner}?
    fact: "${owner} gains the value ${name}."
    answer: What each reader does with a value that it does not know.
    follow_up: Which switch sends it down a default branch?
    trigger: an old reader that meets the new value

define:
  MEMBER: '^\s+(?:case |\| )?["'':]?(?P<name>[A-Za-z]\w+)["'']?(?:(?: = |: |\()(?P<value>\d+|["''][^"'']+["'']).*|[,;]?\s*$)'
  CHOICES: '\benum :?(?P<owner>\w+)[:, ].*[\[{]|(?:^\s*|type |const )(?P<owner>(?:[A-Z]\w*)?(?:Status|State|Type|Kind|Role|STATUS|STATES|TYPES|ROLES)(?:ES)?) = (?:["''].*\||z\.enum\(|Literal\[|%[iw]\[|\[)'
  GO_MEMBER: '^\s+(?P<name>\w+)\s+(?P<owner>\w*(?:Status|State|Type|Kind|Role))\s+= (?P<value>"\w+"|\d+)'
  STORED: '\w*(?:Status|State|Type|Kind|Role|Mode|Method|Reason)(?:e?s|Enum)?'
  STORED_ENUM: '(?:\benum (?:class )?)(?P<owner>${STORED})\b|class (?P<owner>${STORED})\(.*(?:Enum|Choices)\)'
  NAMED: '^\s+(?P<name>\w+) = (?P<value>["''][\w.:-]+["''])'
