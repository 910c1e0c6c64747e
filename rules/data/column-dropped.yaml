rules:
  - id: column-dropped
    topic: existing data
    failure: compatibility
    weight: 86
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: Once `${name}` is dropped, what happens to the previous release, still running or rolled back to, when it uses it?
    fact: The migration drops `${name}`.
    answer: The earlier release that stopped using it, and where its data lives on.
    follow_up: You roll back an hour later. Where does the data come from?
    trigger: the previous release running on the new schema
    invariant: Old and new code both work on the same data.
    added: '(?i:\bdrop[_ ]?(?:column|table)|\bremove_?(?:column|field|reference)|\bt\.remove :|DeleteModel|Schema::drop|alter table \S+ drop )'
    not: '(?i:\.down\b|drop (?:constraint|index|foreign|primary|key|default|check)|te?mp|#\w|(?:_|\b)old\b|backup|table \W+ \$)'
    with:
      - where: block
        match:
          - '(?:\bcolumn|dropTable table)Name[:=]\W*(?P<name>\w+)'
          - '(?:(?i:\bdrop(?: column| table)?)|t\.remove) +${NAME}(?P<name>\w+)'
          - '(?i:drop_?|remove_?|delete)(?i:column|table|field|reference|model|IfExists)?s?[( ]+(?:model_name=\S+ |\W\w+\W?, *)?(?:name[:=] ?)?\W{1,2}(?P<name>\w+)'
    unless:
      - {match: '${DOWN}|(?i:unused|no longer|stopped (?:read|us|writ))', where: before, in: [code, comments]}
      - {match: '${DOWN_FILE}', where: path}
      # A table that is rebuilt, or a column that the code gave up earlier.
      - {match: '(?i:(?:rename.* to|create table|add(?: column)?) ${NAME})${name}\b|SeparateDatabaseAndState', where: file}
      - {match: 'ignored_columns.*${name}', where: change, lines: old}

define:
  NAME: '(?i:if (?:not )?exists |only )*(?:(?:\{\{.*?\}\}|[^\s(]+)\.)?[^\w\s(]{0,2}'
  DOWN: '\b(?:[dD]own(?:grade)?\s*(?:[(:={]|do\b|$)|rollback[>:]|(?i:def (?:reverse|backward)))'
  DOWN_FILE: '(?i:(?:\b|_)(?:down|rollback|undo|revert)\b|/U\d+__)'
