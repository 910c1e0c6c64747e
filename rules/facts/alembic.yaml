utils:
  python:
    in-batch: {inside: {kind: with_statement, regex: '^with \w+\.batch_alter_table\(\s*["''](?P<TABLE>\w+)', stopBy: end}}

x-files: &files
  kinds: migration
  skip: '(?s)\ndef downgrade\w*\(.*'

facts:
  - id: alembic-tables
    <<: *files
    kind: table
    name: ${ARGS.1.string}
    any:
      - {find: {python: {pattern: op.create_table($$$)}}, step: create}
      - {find: {python: {pattern: op.drop_table($$$)}}, step: drop}
      - {find: {python: {pattern: op.rename_table($$$)}}, step: rename, values: {name: "${ARGS.2.string}"}}

  - id: alembic-columns
    <<: *files
    kind: column
    name: ["${TABLE}.${ARGS.1.string}", "${ARGS.1.string}.${ARGS.2.string}"]
    also: ['(?P<REQUIRED>\bnullable=False)', '(?P<FREE>\bnullable=True)', 'Column\(\s*[^,]+,\s*(?:\w+\.)*(?P<TYPE>\w+(?:\([^()]+\))?)']
    any:
      - find: {python: {any: [{pattern: op.add_column($$$)}, {pattern: $_.add_column($$$), matches: in-batch}]}}
        name: ["${TABLE}.${ARGS.1.args.1.string}", "${ARGS.1.string}.${ARGS.2.args.1.string}"]
        step: create
        values: {type: "${TYPE}", nullable: ["${REQUIRED?no}", "yes"], default: "${ARGS.last.args.@server_default}"}
      - find: {python: {any: [{pattern: op.drop_column($$$)}, {pattern: $_.drop_column($$$), matches: in-batch}]}}
        step: drop
      - find: {python: {regex: new_column_name, any: [{pattern: op.alter_column($$$)}, {pattern: $_.alter_column($$$), matches: in-batch}]}}
        step: rename
        values: {name: "${ARGS.@new_column_name.string}"}
      - find: {python: {any: [{pattern: op.alter_column($$$)}, {pattern: $_.alter_column($$$), matches: in-batch}]}}
        not: new_column_name
        step: alter
        values: {type: "${ARGS.@type_}", nullable: ["${REQUIRED?no}", "${FREE?yes}"], default: "${ARGS.@server_default}"}

  - id: alembic-indexes
    <<: *files
    kind: index
    name: ["${ARGS.@table_name.string}", "${ARGS.2.string}"]
    also: ['(?P<UNIQUE>unique=True|create_unique)']
    notes: {constraint: "${ARGS.1.word}", on_delete: "${ARGS.@ondelete.bare.lower}"}
    step: create
    any:
      - find: {python: {any: [{pattern: op.create_index($$$)}, {pattern: op.create_unique_constraint($$$)}]}}
        values: {index: ["${UNIQUE?unique index}", index], columns: "${ARGS.3.items.bare}"}
      - {find: {python: {pattern: op.create_foreign_key($$$)}}, values: {index: foreign key, columns: "${ARGS.4.items.bare}"}}
      - {find: {python: {pattern: op.drop_index($$$)}}, step: drop}
      - {find: {python: {pattern: op.drop_constraint($$$)}}, also: ['(?P<KEY>foreignkey)'], step: drop, values: {index: ["${KEY?foreign key}", constraint]}}
