rules:
  - id: enum-value-removed
    topic: stored values
    failure: compatibility
    weight: 74
    mode: request
    kinds: [source]
    status: [modified]
    ask: What happens when a stored row still holds ${value}, which ${owner} no longer has?
    fact: "${owner} is the type of a stored field and loses ${value}; no migration in the change names it."
    answer: A migration of stored values, or a reader that accepts the old one.
    follow_up: Does one such row fail alone, or its whole list?
    trigger: a stored value that no longer exists
    any:
      - when: removed
        find:
          python, java, kotlin, csharp, typescript, php, rust, go:
            matches: member
            counterpart: {not: {regex: '\b${value}\b|= ${stored}\b'}}
        with:
          - elsewhere: {in: visible, kinds: [source], text: '${STORES_OWNER}'}
      - when: removed
        find:
          ruby:
            kind: pair
            regex: '^(?P<value>\w+): (?P<stored>\d+|"\w+")$'
            inside: {kind: hash, inside: {stopBy: {kind: call}, kind: call, regex: '^enum[ (]:?(?P<owner>\w+)'}}
            counterpart: {regex: 'enum[ (]:?${owner}\b', not: {regex: '\b${value}:|: "?${stored}\b'}}
    unless:
      - elsewhere: {in: added, kinds: [migration], text: '\b${value~}\b|(?i:\bupdate\b|RunPython)'}
      # The stored field may be of another enum of that name.
      - elsewhere: {in: visible, kinds: [source], text: '\benum (?:class )?${owner}\b', count: 2}

define:
  STORES_OWNER:
    - 'choices=${owner}\b|Column\([^\n]*\b${owner}\b|Mapped\[${owner}\]'
    - '@(?:Enumerated|Column|Persistent)\b[^;]*\n\s*(?:private|protected|public|va[lr] \w+:) ${owner}(?: \w+ ?[;=]|\??$)'
    - '\s${owner}\s+`[^`\n]*(?:db|gorm|bson):'
    - 'enumType: ${owner}::|=> ${owner}::class|enum: ${owner}\b'
    - 'class \w+ : I\w*(?:Entity|TableObject)[^@]*?\n\s*public ${owner}\?? \w+ \{ get'
    - '(?:DbEnum|sqlx::Type)[^{]*\npub enum ${owner}\b'

utils:
  python:
    member:
      kind: assignment
      regex: '^\w+ = \(?["''](?P<value>[\w.-]+)["'']'
      inside: {inside: {inside: {kind: class_definition, regex: '^class (?P<owner>\w+)\([^)]*(?:Enum|Choice)'}}}
  java, kotlin, csharp, php, rust:
    member:
      matches: enum-member
      regex: '^(?:case \w+ = \W)?(?P<value>\w+)(?: = (?P<stored>\d+))?'
      inside: {inside: {regex: '\benum (?:class )?(?P<owner>\w+)'}}
  typescript:
    member:
      kind: enum_assignment
      regex: '= \W(?P<value>[\w.-]+)'
      inside: {inside: {regex: '\benum (?P<owner>\w+)'}}
  go:
    member: {kind: const_spec, regex: '^\w+ +(?P<owner>\w+) += "(?P<value>[\w.-]+)"'}
