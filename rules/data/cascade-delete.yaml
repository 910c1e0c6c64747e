rules:
  - id: cascade-delete
    enabled: false
    topic: existing data
    failure: compatibility
    weight: 62
    kinds: [migration, source]
    in: [code, strings]
    ask: When the parent is deleted, its rows in ${table|this relation} now go too. Which of them does anyone still need afterwards?
    fact: An existing table or model gains a cascading delete.
    answer: Which code deletes the parent, and why nothing needs these rows afterwards.
    follow_up: A parent is deleted by mistake. What can be restored?
    trigger: the deletion of a parent with children
    any:
      - added: '(?i:on_?\s?delete\W+(?:\w+\.)*cascade|cascadeOnDelete)'
        status: [added]
        with:
          - {match: '${TABLE}', where: statement}
          - {match: '(?i:alter table.* add constraint|add_?foreign_?key|create_foreign|->foreign\()', where: statement}
        unless:
          - {match: '${CREATE}|(?i:add[_ ]?column)', where: file}
          - {match: '${DOWN}', where: before, in: [code, comments]}
          - {match: '${DOWN_FILE}', where: path}
      - changed: {gained: '(?i:cascade)|:destroy|delete_all', to: '(?i:on_?delete\W+(?:\w+\.)*cascade)|dependent: :de\w+|CascadeType\.(?:REMOVE|ALL)|cascade=\W.*delete'}
        kinds: [source]
        with: [{match: '^(?:has_\w+ :(?P<table>\w+))?', where: statement}]

define:
  NAME: '(?i:if (?:not )?exists |only )*(?:(?:\{\{.*?\}\}|[^\s(]+)\.)?[^\w\s(]{0,2}'
  # Always holds, and captures the table where the statement names one.
  TABLE: '^(?:.*?(?:(?i:alter table|index\b.*? on|\bupdate|delete from) +${NAME}|(?:\btable: |(?:Index|Constraint)\( ?model_name=|[tT]ableName[=:] ?)\W|op\.create_\w+\([^,]+, *\W|\b(?:add|change|alter)_?(?i:column|index|ref|foreign|constr|check|unique)\w*[( ]+[:"''])(?P<table>\w+))?'
  CREATE: '(?i:create[_ ]?(?:temp\w* |materialized )?(?:table|model|view)|Schema::create)'
  DOWN: '\b(?:[dD]own(?:grade)?\s*(?:[(:={]|do\b|$)|rollback[>:]|(?i:def (?:reverse|backward)))'
  DOWN_FILE: '(?i:(?:\b|_)(?:down|rollback|undo|revert)\b|/U\d+__)'
