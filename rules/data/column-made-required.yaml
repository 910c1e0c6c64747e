rules:
  - id: column-made-required
    topic: existing data
    failure: rollout
    weight: 70
    mode: request
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    ask: Until the previous release has stopped, or after a rollback, it inserts into `${TABLE}` without `${COLUMN}`. What keeps those inserts from failing?
    fact: The new column `${NAME}` ends up not null, with no default in the database.
    answer: A default in the database, a later release that adds the constraint, or a deploy that stops the old code first.
    follow_up: Which requests insert such a row, and what do their users see?
    trigger: an insert by the previous release on the new schema
    any:
      - # The old rows are filled, but nothing fills those that come next.
        change: {kind: column, is: added, values: {nullable: '^no$', default: '^(?:none|nil)?$', type: '^(?:[a-z"]|$)'}}
        with:
          - {match: '${ROWS_FILLED}|(?i:drop default)|to: nil', where: change, kinds: [migration], lines: added}
        unless:
          - {match: '(?i:serial|identity|generated|auto_?increment)', where: statement}
      - change: {kind: column, is: added, values: {nullable: '^no$', type: 'Field'}}
        languages: [python]
        fact: "`${NAME}` is not null. Django uses its default for the rows that exist, and leaves none in the database."
        unless:
          - {match: '(?i:db_default|set default|AddDefaultValue)|NullBoolean|AutoField|GeneratedField|SeparateDatabaseAndState', where: change, kinds: [migration], lines: added}
    with:
      # The table is central to the product, so that a deploy is likely to meet an insert.
      - elsewhere: {in: base, kinds: [source, migration], text: '(?:\b|_)${MODEL~}(?:\b|_)', count: 100, among: 10}
    unless:
      - {match: '${UNDO_FILE}|(?i:sqlite)', where: path}
      - {match: '${ON_SMALL_TABLE}', where: statement}
      - {match: '${AFTER_DEPLOY}', where: file, in: [code, strings, comments]}
      - {match: '${DEPLOY_ORDER}', where: description}
      - elsewhere: {in: visible, kinds: [source], paths: ['*', '!*[mM]igrator*', '!tools/'], text: '${MIGRATES_AT_START}'}
      - elsewhere: {in: visible, kinds: [migration], paths: ['*', '!*[sS][qQ][lL]ite*', '!*[mM]y[sS][qQ][lL]*'], text: '${ON_SQLITE}'}
