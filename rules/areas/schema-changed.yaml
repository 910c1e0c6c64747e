rules:
  - id: schema-changed
    topic: the stored data
    failure: compatibility
    weight: 43
    mode: request
    replaces: [area-data]
    any:
      - change: {kind: [table, column], is: removed}
        weight: 50
        ask: What does the previous release do without `${NAME}`, during the deploy and after a rollback?
        fact: "`${NAME}` is dropped."
      - change: {kind: [table, column], differs: [name]}
        weight: 47
        ask: What does the previous release do without the name `${NAME}`, during the deploy and after a rollback?
        fact: "`${NAME}` is renamed."
      - change: {kind: column, differs: [type]}
        weight: 47
        ask: How large is `${TABLE}` in production, and does the database rewrite it to alter `${COLUMN}`?
        fact: "The migration sets the type of `${NAME}`."
        unless:
          # Django restates a field whose column stays as it is, and longer text rewrites nothing.
          - {match: '\bAlterField\(', where: file}
          - {match: '(?i:(?:type |, :|type_=(?:\w+\.)*|newDataType[=:] ?"?|type: "|->|modify (?:column )?\S+ )(?:(?:medium|long|ci)?text|string|n?varchar|char))', where: statement}
          - {match: '${ON_SMALL_TABLE}', where: statement}
          - {match: '(?i:\d[\w.,]* (?:million )?rows|\brewrit\w+ the table|\bdowntime)', where: description}
    with:
      - {match: '\S', where: line, lines: added}
    unless:
      - {match: '${DEPLOY_ORDER}', where: description}
      - elsewhere: {in: base, kinds: [source], paths: ['*.rb'], text: '${IGNORED_COLUMNS}${COLUMN}\b'}
    answer: The order of migration and deploy, what the old code does with the new schema, and how to roll back.
    follow_up: You roll the code back an hour after the deploy. What happens to the rows that were written in between?
    invariant: Old and new code both work on the same data.
