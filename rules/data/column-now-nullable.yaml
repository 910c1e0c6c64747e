rules:
  - id: column-now-nullable
    enabled: false
    topic: existing data
    failure: compatibility
    weight: 62
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: What does the previous release, still running or rolled back to, do with the first null in `${column}`?
    fact: "`${column}` may now be null."
    answer: The code that relied on it, and what that code does now.
    follow_up: What has to be cleaned up before you can roll this back?
    trigger: a row that the old schema refused
    added: '(?i:drop not null|change_column_null.*true|allowNull: true)|\bnullable=True'
    with:
      - {match: '(?i:drop not null|change_?column|alter_column)', not: 'existing_nullable|onDelete', where: statement}
      - {match: '(?i:alter column \W?(?P<column>\w+)\W? drop)|(?:[cC]olumn|null)[( ]+\W\w+\W?, *\W(?P<column>\w+)', where: statement}
    unless:
      - {match: '${DOWN}', where: before, in: [code, comments]}
      - {match: '${DOWN_FILE}', where: path}

define:
  DOWN: '\b(?:[dD]own(?:grade)?\s*(?:[(:={]|do\b|$)|rollback[>:]|(?i:def (?:reverse|backward)))'
  DOWN_FILE: '(?i:(?:\b|_)(?:down|rollback|undo|revert)\b|/U\d+__)'
