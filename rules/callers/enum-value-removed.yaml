rules:
  - id: enum-value-removed
    topic: stored values
    failure: compatibility
    weight: 74
    kinds: [source]
    status: [modified]
    in: [code, strings]
    only_new: false
    any:
      - removed: '${MEMBER}'
        path_words: [enum, type, status, state, kind, role, model, entity, schema, event]
        with: [{match: '${ENUM}', where: parent, lines: unchanged}]
      - removed: '${MEMBER}'
        path_words: [enum, type, status, model, constant]
        with: [{match: '${CHOICES}', where: statement, lines: unchanged}]
      - removed: '${NAMED}'
        with: [{match: '${ENUM}', where: parent, lines: unchanged}]
      - removed: '^    (?P<name>[A-Z]\w+)(?P<value>),$'
        languages: [rust]
        with: [{match: '${ENUM}', where: parent, lines: unchanged}]
      - removed: '${GO_MEMBER}'
        with: [{match: '^const \(', where: statement, lines: unchanged}]
      - changed: {from: '(?:${CHOICES}).*', gained: '^$', lost: '^[|"'': ]*(?P<name>(?P<value>\w+))'}
    unless:
      # The stored value stays, whatever it is now called.
      - {match: '${value}(?:\W|$)|^\W*${name}\b\W*(?:$|[,|])', where: file, lines: added}
      - {match: '(?i:error|operation)', where: parent}
      - {match: '${name|any_case}', where: change, kinds: [migration], lines: added}
      - {match: '(?i:permission)', where: parent}
    ask: What happens when a stored row, queued message or old client still carries the old ${name}?
    fact: "${name} leaves ${owner}, or its value changes."
    answer: A migration of stored values, or a reader that accepts the old one.
    follow_up: Does one such row fail alone, or its whole list?
    trigger: a stored value that no longer exists

define:
  MEMBER: '^\s+(?:case |\| )?["'':]?(?P<name>[A-Za-z]\w+)["'']?(?:(?: = |: |\()(?P<value>\d+|["''][^"'']+["'']).*|[,;]?\s*$)'
  ENUM: '\benum (?:class )?(?P<owner>\w+)|class (?P<owner>\w+)\(.*(?:Enum|Choices)\)'
  CHOICES: '\benum :?(?P<owner>\w+)[:, ].*[\[{]|(?:^\s*|type |const )(?P<owner>(?:[A-Z]\w*)?(?:Status|State|Type|Kind|Role|STATUS|STATES|TYPES|ROLES)(?:ES)?) = (?:["''].*\||z\.enum\(|Literal\[|%[iw]\[|\[)'
  GO_MEMBER: '^\s+(?P<name>\w+)\s+(?P<owner>\w*(?:Status|State|Type|Kind|Role))\s+= (?P<value>"\w+"|\d+)'
  NAMED: '^\s+(?P<name>\w+) = (?P<value>["''][\w.:-]+["''])'
