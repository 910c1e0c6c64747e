# A Prisma schema. It counts only in a change that has no migration.
facts:
  - id: prisma
    languages: prisma
    step: create
    notes: {mapping: "yes"}
    any:
      - {kind: table, text: '(?m)^model (?P<MODEL>\w+) \{', name: "${MODEL}"}
      - kind: column
        within: '(?m)^model (?P<MODEL>\w+) \{'
        text: '(?m)^[ \t]+(?P<COLUMN>\w+)[ \t]+(?P<TYPE>(?:String|Int|BigInt|Float|Decimal|Boolean|DateTime|Json|Bytes)\b(?:\[\])?)(?P<FREE>\?)?.*'
        name: ${MODEL}.${COLUMN}
        also: ['(?P<UNIQUE>@unique)']
        values: {type: "${TYPE}", nullable: ["${FREE?yes}", "no"], default: "${MATCH.default()}", index: "${UNIQUE?unique index}"}
