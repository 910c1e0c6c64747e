rules:
  - id: proto-wire-changed
    topic: old callers
    failure: compatibility
    weight: 82
    mode: request
    replaces: [area-api, field-removed]
    languages: [protobuf]
    status: [modified]
    in: code
    only_new: false
    ask: "${name} moves from number ${was} to ${number}. How are messages read that an older build wrote, or still sends?"
    fact: Protobuf knows a field by its number, and that of ${name} changes.
    answer: That no old message is stored or in flight, or a new field beside the old one.
    follow_up: Does an old reader fail, or take the value for another field?
    trigger: a message encoded with the old definition
    added: '^\s+(?:(?:optional |repeated )?(?P<type>[\w.]+) )?(?P<name>\w+) = (?P<number>\d+)\b'
    any:
      - with:
          - {match: '^(?:message|enum) ', where: parent, lines: unchanged}
          - {match: '^\s*(?:(?:optional |repeated )?${type} )?${name} = (?P<was>\d+)', where: hunk, lines: removed, within: 6}
        unless:
          - {match: '\b${name} = ${number}\b', where: hunk, lines: removed}
      - with:
          - {match: '^oneof (?P<group>\w+)', where: parent, lines: unchanged}
          - {match: '\b${name} = ${number}\b', where: hunk, lines: removed, as: old}
          - {match: '^message ', where: parent, of: old, lines: old}
        ask: "${name} joins the oneof ${group}. What happens to messages that set it together with another member?"
        fact: Only the last member of a oneof survives decoding.
      - with:
          - {match: '^(?:optional |repeated )?(?P<was>string|bytes|bool|double|float|u?int\d+) ${name} = ${number}\b', where: hunk, lines: removed}
        unless:
          - {match: '\b${was} ${name}\b|^\s*(?:optional )?(?:u?int\d+|[\w.]*(?:Type|Status|State|Role)) ', where: line}
        ask: Field ${number}, ${name}, turns from ${was} into ${type}. How are messages read that an older build wrote, or still sends?
        fact: The field keeps its number and changes its type.
