define:
  types: '(?i:\w*(?:string|text|integer|increments)|char|boolean|decimal|double|float|date|dateTime\w*|time|timestamp|timestampTz|jsonb?|uuid|ulid|enum|set|binary|foreignId|foreignUuid|ipAddress|year)'

utils:
  php:
    in-table: {inside: {kind: scoped_call_expression, regex: '^Schema::(?:table|create)\(\s*["''](?P<TABLE>\w+)', stopBy: end}}

x-files: &files
  kinds: migration
  skip: '(?s)function down\(.*'

x-column: &column
  values: {type: ["${TYPE}(${MATCH.args.2})", "${TYPE}"], nullable: ["${FREE?yes}", "no"], default: "${MATCH.default()}", index: ["${UNIQUE?unique index}", "${INDEXED?index}"]}

facts:
  - id: laravel-tables
    <<: *files
    kind: table
    name: ${ARGS.1.string}
    any:
      - {find: {php: {kind: scoped_call_expression, regex: '^Schema::create\('}}, step: create}
      - {find: {php: {kind: scoped_call_expression, regex: '^Schema::drop(?P<OPTIONAL>IfExists)?\('}}, step: drop, notes: {optional: "${OPTIONAL}"}}
      - {find: {php: {kind: scoped_call_expression, regex: '^Schema::rename\('}}, step: rename, values: {name: "${ARGS.2.string}"}}

  - id: laravel-columns
    <<: *files
    kind: column
    name: ${TABLE}.${MATCH.args.1.items.string}
    also: ['(?P<FREE>->nullable\((?:true)?\))', '(?P<REQUIRED>->nullable\(false\))', '(?P<UNIQUE>->unique\()', '(?P<INDEXED>->index\()']
    any:
      - {<<: *column, find: {php: {kind: expression_statement, regex: '^\$\w+->(?P<TYPE>${types})\(', matches: in-table}}, not: '->change\(\)', step: create}
      # Before Laravel 11, change() keeps the modifiers that it does not repeat.
      - find: {php: {kind: expression_statement, regex: '(?s)^\$\w+->(?P<TYPE>${types})\(.*->change\(\)', matches: in-table}}
        step: restate
        values: {type: ["${TYPE}(${MATCH.args.2})", "${TYPE}"], nullable: ["${FREE?yes}", "${REQUIRED?no}"], default: "${MATCH.default()}", index: ["${UNIQUE?unique index}", "${INDEXED?index}"]}
        notes: {partial: "yes"}
      - {find: {php: {kind: expression_statement, regex: '^\$\w+->softDeletes\(', matches: in-table}}, name: "${TABLE}.deleted_at", step: create, values: {type: timestamp}}
      - find: {php: {kind: expression_statement, regex: '^\$\w+->dropColumn\(', matches: in-table}}
        name: ${TABLE}.${MATCH.args.each.items.string}
        step: drop
      - {find: {php: {kind: expression_statement, regex: '^\$\w+->renameColumn\(', matches: in-table}}, step: rename, values: {name: "${MATCH.args.2.string}"}}
      - find: {php: {kind: expression_statement, regex: '^\$\w+->(?:index|(?P<ONLY>unique))\(', matches: in-table}}
        kind: index
        name: ${TABLE}
        step: create
        values: {index: ["${ONLY?unique index}", index], columns: "${MATCH.args.1.items.bare}"}
