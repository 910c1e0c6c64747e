# Entities of JPA and JDO, from which the schema is made. They count only in a change that has no migration.
facts:
  - id: jpa
    languages: [java, kotlin]
    needs: '@(?:Entity|PersistenceCapable)\b'
    step: create
    any:
      - kind: table
        text: '@(?:Entity|PersistenceCapable)\b'
        name: ["${MARKS.Table().@name.string}", "${MARKS.PersistenceCapable().@table.string}", "${CLASS}"]
      - kind: column
        text: '@Column\('
        name: ["${CLASS_MARKS.Table().@name.string}.${ARGS.@name.string}", "${CLASS_MARKS.PersistenceCapable().@table.string}.${ARGS.@name.string}", "${CLASS}.${ARGS.@name.string}"]
        also: ['(?P<REQUIRED>(?:nullable|allowsNull)\s*=\s*"?false)']
        values: {type: ["${ARGS.@jdbcType.bare}", "${ARGS.@columnDefinition.bare}"], length: "${ARGS.@length}", nullable: "${REQUIRED?no}"}
