# Entities of JPA and JDO, from which the schema is made. They count only in a change that has no migration.
facts:
  - id: jpa
    languages: [java, kotlin]
    needs: '@(?:Entity|PersistenceCapable)\b'
    # These classes have no table of their own.
    skip: '(?s)\A.*(?:@DiscriminatorValue|@Subselect|(?:SUPER|SUB)CLASS_TABLE|embeddedOnly\s*=\s*"true"|"view-definition").*'
    step: create
    notes: {mapping: "yes"}
    any:
      - kind: table
        text: '@(?:Entity|PersistenceCapable)\b'
        name: ["${MARKS.Table().@name.string}", "${MARKS.PersistenceCapable().@table.string}", "${CLASS}"]
      - kind: column
        text: '@Column\('
        notes: {mapping: "yes", implied: "yes"}
        name: ["${CLASS_MARKS.Table().@name.string}.${ARGS.@name.string}", "${CLASS_MARKS.PersistenceCapable().@table.string}.${ARGS.@name.string}", "${CLASS}.${ARGS.@name.string}"]
        also: ['(?P<REQUIRED>(?:nullable|allowsNull)\s*=\s*"?false)']
        values: {type: ["${ARGS.@jdbcType.bare}", "${ARGS.@columnDefinition.bare}"], length: "${ARGS.@length}", nullable: "${REQUIRED?no}"}
