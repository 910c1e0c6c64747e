rules:
  - id: column-renamed
    topic: existing data
    failure: compatibility
    weight: 82
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: Between this migration and the last instance restarting, what happens to queries that still use the name `${name}`?
    fact: The migration renames `${name}` in one step.
    answer: A period in which both names work, or a deploy that stops the old code first.
    follow_up: You roll the code back. Which name does it ask for?
    trigger: the previous release running on the new schema
    added: '(?i:rename|new_column_name|alter table \S+ change )'
    not: '(?i:index|constraint|te?mp|_(?:old|new)\b|_[pf]?key|idx_)'
    with:
      - where: statement
        match:
          - '(?i:alter table \S+ change(?: column)?) \W?(?P<name>\w+)|(?i:rename(?: column)? \W?(?P<name>\w+)\W? to |alter table ${NAME}(?P<name>\w+)\W? rename to|sp_rename \W+(?P<name>[\w.]+))'
          - '(?:(?i:rename_?column)|alter_column)[( ]+\W\w+\W?, *\W(?P<name>\w+)\W?, *[:"''n]|(?i:rename_?(?:column|table|field|model)).*?(?:old_name=|old\w+Name=|\bname: |[( ])[:"''](?P<name>\w+)'
    unless:
      - {match: '(?i:change \W?${name}\W+${name}\b|new\W? to)', where: statement}
      - {match: '${DOWN}', where: before, in: [code, comments]}
      - {match: '${DOWN_FILE}', where: path}
      - {match: '(?i:(?:create table|add column) ${NAME})${name}\b|(?i:drop table)', where: file}

define:
  NAME: '(?i:if (?:not )?exists |only )*(?:(?:\{\{.*?\}\}|[^\s(]+)\.)?[^\w\s(]{0,2}'
  DOWN: '\b(?:[dD]own(?:grade)?\s*(?:[(:={]|do\b|$)|rollback[>:]|(?i:def (?:reverse|backward)))'
  DOWN_FILE: '(?i:(?:\b|_)(?:down|rollback|undo|revert)\b|/U\d+__)'
