rules:
  - id: migration-edited
    enabled: false
    topic: existing data
    failure: rollout
    weight: 70
    replaces: [area-data]
    kinds: [migration]
    status: [modified]
    in: [code, strings]
    ask: How does a database that has already run ${file} get this edit?
    fact: An existing migration is edited in place.
    answer: That it has run nowhere yet, or a new migration that brings the others to the same state.
    follow_up: How would you notice that old and fresh databases now differ?
    trigger: a database that ran the earlier version
    added: '(?i:\b(?:create|alter|add|drop|update|delete|insert|remove)(?:\b|_|col|ind|field)|not null|null(?:able|:)|default|varchar|unique|references| (?:integer|bigint|text|boolean|uuid|timestamp\w*)\b|table->|\bt\.\w|max_length)'
    not: '(?i:if (?:not )?exists|return |raise |\bid: )'
    with:
      - {match: '(?:^|/)\D{0,8}\d{3,}[^/]*(?:/\w+\.sql)?$|/V\d|/versions/', where: path}
    unless:
      - {match: 'changeSet', where: file, lines: added}
      - {match: '${DOWN}|^class .*ApplicationRecord', where: before, in: [code, comments]}
      - {match: '${DOWN_FILE}', where: path}
      - {match: 'Schema::create\(', where: around}
      - {match: '\w', where: hunk, lines: removed, count: 3}

define:
  DOWN: '\b(?:[dD]own(?:grade)?\s*(?:[(:={]|do\b|$)|rollback[>:]|(?i:def (?:reverse|backward)))'
  DOWN_FILE: '(?i:(?:\b|_)(?:down|rollback|undo|revert)\b|/U\d+__)'
