facts:
  - id: doctrine
    kinds: migration
    languages: php
    skip: '(?s)function down\(.*'
    any:
      - {kind: table, text: '\$schema->createTable\(', name: "${ARGS.1.string}", step: create}
      - {kind: table, text: '\$schema->dropTable\(', name: "${ARGS.1.string}", step: drop}
      # A table is taken into a variable, and the lines below change it.
      - kind: column
        text: '\$schema->(?:get|create)Table\('
        reach: after
        values: {table: "${ARGS.1.string}"}
      - kind: column
        text: '->addColumn\('
        name: .${ARGS.1.string}
        step: create
        also: ['(?P<FREE>notnull["''] => false)']
        values: {type: "${ARGS.2.word.lower}", nullable: ["${FREE?yes}", "no"], default: "${ARGS.@default}"}
      - {kind: column, text: '->dropColumn\(', name: ".${ARGS.1.string}", step: drop}
      - {kind: column, text: '->(?:change|modify)Column\(', name: ".${ARGS.1.string}", step: alter}
