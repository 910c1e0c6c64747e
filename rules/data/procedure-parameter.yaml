rules:
  - id: procedure-parameter
    topic: old callers
    failure: compatibility
    weight: 80
    mode: request
    replaces: [area-data]
    languages: [sql]
    kinds: [source, migration]
    status: [modified, renamed]
    in: code
    ask: While the previous release still calls ${routine} without `${name}`, what happens to those calls?
    fact: "`${name}` is a new parameter with no default."
    answer: A default for the parameter, or a new version of the procedure beside the old.
    follow_up: You roll the code back and keep the database. Which calls fail?
    trigger: a call from the previous release
    added: '^\s*,?(?P<name>@\w+|p_\w+) +(?:AS )?[\w\[\].]+(?: ?\([\w, ]+\))?(?: READONLY)?,?\s*$'
    with:
      - {match: '(?i:^(?:create|alter) (?:or \w+ )?(?:proc\w*|function)) ${SQL_NAME}(?P<routine>\w+)', where: statement, lines: unchanged}
    unless:
      - {match: '${name}\b', where: file, lines: old}
