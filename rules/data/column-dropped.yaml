rules:
  - id: column-dropped
    topic: existing data
    failure: compatibility
    weight: 86
    mode: request
    replaces: [area-data, schema-changed]
    kinds: [migration]
    status: [added]
    ask: Once `${NAME}` is dropped, what happens to the previous release, still running or rolled back to, and who still needs its data?
    fact: The migration drops `${NAME}`, and nothing shows that an earlier release gave it up.
    answer: The earlier release that stopped using it, and where its data lives on.
    follow_up: You roll back an hour later. Where does the data come from?
    trigger: the previous release running on the new schema
    invariant: Old and new code both work on the same data.
    any:
      - # The code gives the column up in this very change.
        change: {kind: column, is: removed}
        with:
          - elsewhere: {in: removed, kinds: [source, view], paths: ['*', '!*.sql'], text: '\b${COLUMN~}\b', among: 1}
      - # Active Record names every column that it saw at start-up, used or not.
        change: {kind: column, is: removed}
        languages: [ruby]
      - change: {kind: table, is: removed}
        with:
          - elsewhere: {in: removed, kinds: [source], paths: ['*', '!*.sql'], text: '\b${MODEL~}\b', count: 5, among: 1}
        unless:
          - {match: '${COPIED}', where: before}
          - {match: '(?i:\bview|\brename to) ${SQL_NAME}${TABLE}\b', where: after}
          # Locks are held for a moment, and can be taken again.
          - {match: '(?i:(?:\b|_)locks?|[a-z](?-i:Locks?))\W*(?i:cascade\W*)?$', where: statement}
          # The author says why the table can go.
          - {match: '(?i:no longer (?:needed|used)|\bunused\b|never used)', where: before, within: 3, in: comments}
      - # Knex, Sequelize and TypeORM, of which there are no facts.
        languages: [javascript, typescript]
        added: '\b(?:dropColumns?|removeColumn|dropTable(?:IfExists)?)\((?:["'']\w+["''], *)?["''](?P<NAME>(?P<MODEL>(?P<SHORT>(?P<COLUMN>\w+))))'
        with:
          - elsewhere: {in: removed, kinds: [source, view], text: '\b${NAME~}\b', among: 1}
        unless:
          - {match: '${UNDO}', where: before}
          - {match: '\.down =', where: statement}
    with:
      # The project is past its first steps, and really uses the table.
      - elsewhere: {in: base, kinds: [migration], text: '(?i:table|model)', count: 40, among: 10}
      - elsewhere: {in: base, kinds: [source, migration], text: '(?:\b|_)${MODEL~}(?:\b|_)', count: 8, among: 10}
    unless:
      - {match: '${UNDO_FILE}', where: path}
      # No older instance runs, and the data goes with the feature that the change removes.
      - elsewhere: {in: visible, kinds: [source], paths: ['*', '!*[mM]igrator*', '!tools/'], text: '${MIGRATES_AT_START}'}
      - {match: '${AFTER_DEPLOY}|SeparateDatabaseAndState', where: file, in: [code, strings, comments]}
      # An earlier release gave the column up, and this change only tidies the model.
      - elsewhere: {in: base, kinds: [source], paths: ['*.rb'], text: '${IGNORED_COLUMNS}${COLUMN}\b'}
      - {match: '(?i:\bignored(?:\b|_col))', where: file, in: comments}
      - {match: '${DEPLOY_ORDER}', where: description}
      # A change that is made to drop it mostly follows the one that gave it up, or takes back what was never released.
      - {match: '(?i:\b(?:drop|remov|delet)\w*).*${SHORT|any_case}|(?i:\b(?:unused|deprecated|obsolete|reverts?|clean.?up|(?:phase|part|step) [2-9])\b)', where: title}
      # Its values live on in a JSON column.
      - elsewhere: {in: added, kinds: [source, migration], text: '(?:->>?\s*''|#>>?\s*''\{(?:\w+,)*|''\$\.(?:\w+\.)*)${COLUMN~}\b'}
      # A sign-in that is under way can be started again.
      - {match: '(?i:(?:\b|_)(?:verification|nonce|challenge|(?:o?auth|oidc|sso|saml|login)_?(?:state|request|session|code|flow))s?\W*(?:$|drop |,))', where: statement}

define:
  COPIED: '${ROWS_FILLED}|(?i:\binsert into\b)'
