rules:
  - id: serialisation-changed
    enabled: false
    topic: old callers
    failure: compatibility
    weight: 68
    replaces: [area-api]
    kinds: [source]
    status: [modified]
    in: [code, strings]
    any:
      - added: '(?P<mark>JsonIgnore\b|serde\(skip(?:_serializing)?\)|@Exclude|rename_all|deny_unknown_fields|JsonInclude|JsonNaming)'
        with: [{match: '(?:class|struct|enum|va[lr]) (?P<name>\w+)|(?P<name>\w+)(?: \{ get|;|: )', in: code, where: decorators, lines: unchanged}]
        unless: [{match: '\bva[lr] ', where: hunk, lines: added}]
      - changed: {to: 'json:"(?P<name>\w+),(?P<mark>omitempty)', lost: '^$', gained: 'omitempty'}
    ask: Which clients, caches or stored payloads rely on how ${name} was serialised before ${mark}?
    fact: "${name} gains ${mark}, which changes its serialised form."
    answer: The payload before and after, and who reads it back.
    follow_up: One release writes it and the other reads it. What is lost?
    trigger: a reader that expects the old form
    unless:
      - {match: 'JsonInclude|omitempty', where: line}
