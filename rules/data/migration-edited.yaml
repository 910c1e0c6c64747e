rules:
  - id: migration-edited
    topic: existing data
    failure: rollout
    weight: 70
    mode: request
    replaces: [area-data]
    kinds: [migration]
    status: [modified]
    in: [code, strings]
    ask: Has any database already run this migration, and how does such a database get this edit?
    fact: A migration that is already on the base branch now builds a different schema.
    answer: That it has run nowhere yet, or a new migration that brings the others to the same state.
    follow_up: How would you notice that old and fresh databases now differ?
    trigger: a database that ran the earlier version
    any:
      - added:
          - '(?i:\badd column\b|\bcreate (?:unique )?index\b)|^\s*(?:add_(?:column|index|reference)\b|t\.\w+ :|\$table->\w+\(\W|migrations\.Add|op\.add_column|sa\.Column\()'
          - '^\s+["`]?\w+["`]? +(?i:${COLUMN_TYPE})\b.*,$'
        unless:
          - {match: '\w', where: hunk, lines: removed}
      - changed: {to: '.+', gained: '(?i:^(?:not null|null|unique|on delete \w+|${COLUMN_TYPE}(?:\(\d+\))?)$)|^->(?:nullable|unique|default)\(|^, null: '}
    with:
      # A numbered file runs once. A schema of the latest state, or a log of change sets, is meant to be edited.
      - {match: '/[^/\d]{0,8}\d{2,}[^/]*(?:/(?:up|migration)\.sql)?$|/V\d[^/]*$|/versions/', where: path}
    unless:
      - {match: '${UNDO}|${SQL_ROUTINE}', where: before, in: [code, comments]}
      - {match: '${UNDO_FILE}', where: path}

define:
  COLUMN_TYPE: '(?:(?:big|small|tiny)?int(?:eger)?|text|n?varchar|bool(?:ean)?|uuid|timestamp\w*|datetime|jsonb?|numeric|decimal)'
