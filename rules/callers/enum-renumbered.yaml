rules:
  - id: enum-renumbered
    topic: stored values
    failure: compatibility
    weight: 84
    mode: request
    kinds: [source]
    status: [modified]
    ask: "${name} goes in before ${next}, whose number shifts. What do values that were stored or sent with the old numbers mean now?"
    fact: The members of ${owner} are numbered by their place, and ${name} is not added at the end.
    answer: That the numbers never leave the process, or a migration of the stored ones.
    follow_up: Old and new instances run side by side. Which number does each write?
    trigger: a value stored before the change
    any:
      - find:
          go:
            kind: const_spec
            regex: '^(?P<name>\w+)$'
            follows: {stopBy: end, regex: '^\w+ +(?P<owner>\w+) += iota'}
            precedes: {stopBy: end, kind: const_spec, regex: '^(?P<next>\w+)$', counterpart: {regex: '\b${next}\b'}}
            counterpart: {not: {regex: '\b${name}\b'}}
        with:
          - elsewhere: {in: visible, text: '\s\*?(?:\w+\.)?${owner}\s+`(?:json|db|gorm|bson|yaml):'}
        unless:
          - elsewhere: {in: visible, text: '^func \(\w+ \*?${owner}\) Marshal(?:JSON|Text|YAML)'}
      - find:
          csharp:
            kind: enum_member_declaration
            regex: '^(?P<name>\w+)$'
            inside: {inside: {has: {field: name, regex: '(?P<owner>.+)'}}}
            precedes: {stopBy: end, kind: enum_member_declaration, regex: '^(?P<next>\w+)$', counterpart: {regex: '\b${next}\b'}}
            counterpart: {not: {regex: '\b${name}\b'}}
        with:
          - elsewhere: {in: visible, paths: ['**/Entities/', '**/Data/', '**/Domain/'], text: 'public ${owner}\?? \w+ \{ get'}
      - find:
          java:
            kind: enum_constant
            regex: '^(?P<name>\w+)'
            inside: {inside: {has: {field: name, regex: '(?P<owner>.+)'}}}
            precedes: {stopBy: end, kind: enum_constant, regex: '^(?P<next>\w+)', counterpart: {regex: '\b${next}\b'}}
            counterpart: {not: {regex: '\b${name}\b'}}
        with:
          - elsewhere: {in: visible, text: '@Enumerated(?:\((?:EnumType\.)?ORDINAL\))?\s*\n[^;]*\b${owner} \w+'}
      - find:
          ruby:
            kind: [bare_symbol, simple_symbol]
            regex: '(?P<name>\w+)'
            inside: {kind: [array, symbol_array], inside: {stopBy: {kind: call}, kind: call, regex: '^enum[ (]:?(?P<owner>\w+)[:,] (?:%i)?\[[^\]]*\](?:[^.]|$)'}}
            precedes: {stopBy: end, kind: [bare_symbol, simple_symbol], regex: '(?P<next>\w+)', counterpart: {regex: '\b${next}\b'}}
            counterpart: {regex: 'enum[ (]:?${owner}\b', not: {regex: '\b${name}\b'}}
    unless:
      # One member takes another's place.
      - {match: '\w+', not: '\benum\b.*\[', where: hunk, lines: removed}
