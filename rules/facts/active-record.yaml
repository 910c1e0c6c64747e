# Rails migrations.
define:
  types: 'string|text|integer|bigint|float|decimal|numeric|datetime|timestamp|time|date|binary|boolean|jsonb?|uuid|enum|citext|inet|hstore'

utils:
  ruby:
    in-change-table: {inside: {kind: call, regex: '^change_table[ (]+[:"''](?P<TABLE>\w+)', stopBy: end}}

x-files: &files
  kinds: migration
  skip: '(?sm)^\s*def (?:self\.)?down\b.*?^  end|\.down\s*\{[^}]*\}|\.down do\b.*?^\s*end'

facts:
  - id: active-record-tables
    <<: *files
    kind: table
    name: ${ARGS.1.bare}
    not: '^\w+[ (]+[a-zA-Z@]' # the name is in a variable
    any:
      - {find: {ruby: {kind: call, regex: '^create_table\b'}}, step: create}
      - {find: {ruby: {kind: call, regex: '^create_join_table\b'}}, step: create, name: ["${ARGS.@table_name.bare}", "${ARGS.1.bare}_${ARGS.2.bare}"]}
      - {find: {ruby: {kind: call, regex: '^drop_table\b'}}, step: drop}
      - {find: {ruby: {kind: call, regex: '^rename_table\b'}}, step: rename, values: {name: "${ARGS.2.bare}"}}

  - id: active-record-columns
    <<: *files
    kind: column
    name: ${ARGS.1.bare}.${ARGS.2.bare}
    not: '^\w+[ (]+[a-zA-Z@]|^\w+[ (]+:\w+, [a-z]\w*,' # a name is in a variable
    also: ['(?P<REQUIRED>null: false)', '(?P<FREE>null: true)']
    any:
      - find: {ruby: {kind: call, regex: '^add_column\b'}}
        step: create
        values: {type: "${ARGS.3.bare}", nullable: ["${REQUIRED?no}", "yes"], default: "${ARGS.@default}"}
      - find: {ruby: {kind: call, regex: '^add_(?:reference|belongs_to)\b'}}
        name: ${ARGS.1.bare}.${ARGS.2.bare}_id
        step: create
        values: {type: reference, nullable: ["${REQUIRED?no}", "yes"]}
      - {find: {ruby: {kind: call, regex: '^remove_column\b'}}, step: drop}
      - {find: {ruby: {kind: call, regex: '^remove_columns\b'}}, step: drop, name: "${ARGS.1.bare}.${ARGS.rest.bare}"}
      - {find: {ruby: {kind: call, regex: '^remove_(?:reference|belongs_to)\b'}}, step: drop, name: "${ARGS.1.bare}.${ARGS.2.bare}_id"}
      - {find: {ruby: {kind: call, regex: '^rename_column\b'}}, step: rename, values: {name: "${ARGS.3.bare}"}}
      - find: {ruby: {kind: call, regex: '^change_column\b'}}
        step: alter
        values: {type: "${ARGS.3.bare}", nullable: ["${REQUIRED?no}", "${FREE?yes}"], default: "${ARGS.@default}"}
      - find: {ruby: {kind: call, regex: '^change_column_null\b'}}
        also: ['(?P<REQUIRED>, false\b)']
        step: alter
        values: {nullable: ["${REQUIRED?no}", "yes"]}
      - find: {ruby: {kind: call, regex: '^change_column_default\b'}}
        step: alter
        values: {default: ["${ARGS.@to}", "${ARGS.3}"], old_default: "${ARGS.@from}"}
      - find: {ruby: {kind: call, regex: '^\w+\.(?P<TYPE>${types})\b', matches: in-change-table}}
        name: ${TABLE}.${ARGS.each.bare}
        step: create
        values: {type: "${TYPE}", nullable: ["${REQUIRED?no}", "yes"], default: "${ARGS.@default}"}
      - find: {ruby: {kind: call, regex: '^\w+\.column\b', matches: in-change-table}}
        name: ${TABLE}.${ARGS.1.bare}
        step: create
        values: {type: "${ARGS.2.bare}", nullable: ["${REQUIRED?no}", "yes"], default: "${ARGS.@default}"}
      - find: {ruby: {kind: call, regex: '^\w+\.(?:references|belongs_to)\b', matches: in-change-table}}
        name: ${TABLE}.${ARGS.each.bare}_id
        step: create
        values: {type: reference, nullable: ["${REQUIRED?no}", "yes"]}
      - {find: {ruby: {kind: call, regex: '^\w+\.remove\b', matches: in-change-table}}, name: "${TABLE}.${ARGS.each.bare}", step: drop}
      - {find: {ruby: {kind: call, regex: '^\w+\.rename\b', matches: in-change-table}}, name: "${TABLE}.${ARGS.1.bare}", step: rename, values: {name: "${ARGS.2.bare}"}}
      - {find: {ruby: {kind: call, regex: '^\w+\.change\b', matches: in-change-table}}, name: "${TABLE}.${ARGS.1.bare}", step: alter, values: {type: "${ARGS.2.bare}"}}

  - id: active-record-indexes
    <<: *files
    kind: index
    name: ${ARGS.1.bare}
    not: '^\w+[ (]+[a-zA-Z@]'
    also: ['(?P<UNIQUE>unique: true)']
    values: {index: ["${UNIQUE?unique index}", index], columns: ["${ARGS.2.items.bare}", "${ARGS.@column.items.bare}"]}
    notes: {constraint: "${ARGS.@name.bare}", on_delete: "${ARGS.@on_delete.bare}"}
    step: create
    any:
      - {find: {ruby: {kind: call, regex: '^add_index\b'}}}
      - {find: {ruby: {kind: call, regex: '^remove_index\b'}}, step: drop}
      - {find: {ruby: {kind: call, regex: '^add_check_constraint\b'}}, values: {index: check constraint}}
      - {find: {ruby: {kind: call, regex: '^add_foreign_key\b'}}, values: {index: foreign key, columns: ["${ARGS.@column.bare}", "${ARGS.2.bare.one}_id"]}}
      - {find: {ruby: {kind: call, regex: '^remove_foreign_key\b'}}, step: drop, values: {index: foreign key, columns: ["${ARGS.@column.bare}", "${ARGS.2.bare.one}_id"]}}
