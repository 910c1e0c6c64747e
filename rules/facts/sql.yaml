# Tables, columns and indexes in SQL: in .sql files, and in the strings of migrations in any language.
define:
  name: '(?:\{\{[^}]*\}\}|[\w.$"`\[\]])+'
  column: '["`\[]?\w+["`\]]?'
  type: '["\[]?[a-z_][\w."]*\]?(?: (?:varying|precision|unsigned|with(?:out)? time zone))?(?: ?\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))?(?:\[\])?'
  rest: '(?:\[[^\[\];]*\]|[^,;()\n]|\([^()]*\)|\n\s*(?:not|null|default|constraint|references)\b)*'
  literal: '\(?(?:N?''[^'']*''|(?:array)?\[[^\[\]]*\](?:::\w+\[\])?|[\w.-]+(?:\([^()]*\))?)\)?'
  # What follows these marks is the way back. A statement that is filled in as it runs has no names to read.
  way_back: '(?ism)^\s*(?:--\s*(?:\+goose |\+migrate |migrate:|//@)?(?:down|undo)\b|def (?:self\.)?down|func down|(?:export |public |protected |override |async |function |void |const )*(?:exports\.)?down\s*[(=:]).*|\bexecute\s+format\(\s*''[^'']*%[^'']*''|\breverse_sql=(?:""".*?"""|"[^"]*"|''[^'']*''|\[.*?\]|\(.*?^\s*\))'
  not_a_column: '(?i)^(?:add|drop|alter|rename|modify)?\s*(?:constraint|primary|foreign|unique|check|index|key|exclude|fulltext|default|not|null|on|references|like|projection|partition|identity|expression|generated|ttl|setting|order|value|to|with|and|or|case|when|else)\b'

x-files: &files
  paths: ["*.sql", "**/*igrat*/**", "**/versions/*.py", "**/changelog/**", "**/upgrade/**", "!*[._-]down.sql", "!down.sql", "!U[0-9]*__*.sql"]
  kinds: [migration, source]
  skip: ${way_back}

x-create: &create
  step: create
  # In ClickHouse only the type makes a column nullable, and one that is not needs no value either.
  values: {type: "${TYPE.lower}", nullable: ["${REQUIRED?no}", "${WRAPPED?yes}", "${CLICKHOUSE?}", "yes"], default: "${DEFAULT}", index: "${UNIQUE?unique index}"}

facts:
  - id: sql-tables
    <<: *files
    kind: table
    name: ${TABLE.word}
    any:
      - text: '(?i)\bcreate\s+(?:unlogged\s+|virtual\s+|(?P<TEMPORARY>temp(?:orary)?\s+))?table\s+(?:if\s+not\s+exists\s+)?(?P<TABLE>${name})\s*(?:on\s+cluster\s+\S+\s*)?(?:\(|as\b|using\b)'
        step: create
        notes: {temporary: "${TEMPORARY}"}
      - text: '(?i)\bdrop\s+table\s+(?P<OPTIONAL>if\s+exists\s+)?(?P<TABLE>${name})'
        not: '(?i)(?:\b(?:if|exists)|_)$' # the name could not be read
        step: drop
        notes: {optional: "${OPTIONAL}"}
      - text:
          - '(?i)\balter\s+table\s+(?:if\s+exists\s+)?(?P<TABLE>${name})\s+rename\s+to\s+(?P<NEW>${name})'
          - '(?i)\brename\s+table\s+(?P<TABLE>${name})\s+to\s+(?P<NEW>${name})'
        step: rename
        values: {name: "${NEW.word}"}

  - id: sql-columns
    <<: *files
    kind: column
    within: '(?i)\balter\s+table\s+(?:if\s+exists\s+)?(?:only\s+)?(?P<TABLE>${name})(?P<CLICKHOUSE>\s+on\s+cluster\b)?'
    file: '(?i)(?P<CLICKHOUSE>clickhouse)|$'
    name: ${TABLE.word}.${COLUMN.word}
    not: ${not_a_column}
    also:
      - '(?i)(?P<REQUIRED>not\s+null|primary\s+key)'
      - '(?i)\bdefault\s+(?P<DEFAULT>${literal})'
      - '(?i)(?P<UNIQUE>\bunique\b)'
      - '\s(?:LowCardinality\()?(?P<WRAPPED>Nullable)\('
      - '\s(?P<CLICKHOUSE>(?:String|UInt\d+|(?:Int|Float|Decimal|Date|DateTime|Enum)(?:16|32|64|128))\b|(?:LowCardinality|Array|Map|Tuple|FixedString|Enum8|CODEC)\()'
    any:
      - text: '(?i)\badd\s+(?:column\s+)?(?:if\s+not\s+exists\s+)?(?P<COLUMN>${column})\s+(?P<TYPE>${type})${rest}'
        <<: *create
      # T-SQL lists further columns with no second ADD.
      - text: '(?im),\s*(?P<COLUMN>\[\w+\])\s+(?P<TYPE>${type})\s+(?:not\s+)?null${rest}'
        <<: *create
      - within: '(?i)\bcreate\s+table\s+(?:if\s+not\s+exists\s+)?(?P<TABLE>${name})\s*\('
        text: '(?i)(?:^|,)\s*(?P<COLUMN>${column})\s+(?P<TYPE>${type})${rest}'
        <<: *create
      - text: '(?i)\bdrop\s+(?:column\s+(?:if\s+exists\s+)?(?P<COLUMN>${column})|(?P<COLUMN>${column})\s*(?:,|$))'
        step: drop
      - text: '(?i)\b(?:rename\s+(?:column\s+)?(?:if\s+exists\s+)?(?P<COLUMN>${column})\s+to)\s+(?P<NEW>${column})'
        step: rename
        values: {name: "${NEW.word}"}
      - text: '(?i)\balter\s+(?:column\s+)?(?P<COLUMN>${column})\s+(?:(?:set\s+data\s+)?type\s+(?P<TYPE>${type})|(?P<REQUIRED>set\s+not\s+null)|(?P<FREE>drop\s+not\s+null)|set\s+default\s+(?P<DEFAULT>${literal})|(?P<BARE>drop\s+default))'
        step: alter
        also: ['(?i)(?P<FREE>drop\s+not\s+null)']
        values: {type: "${TYPE.lower}", nullable: ["${REQUIRED?no}", "${FREE?yes}"], default: ["${DEFAULT}", "${BARE?none}"]}
      - text: '(?i)\b(?:modify\s+(?:column\s+)?(?:if\s+exists\s+)?|alter\s+column\s+)(?P<COLUMN>${column})\s+(?P<TYPE>${type})${rest}'
        not: '(?i)^alter\s+column\s+\S+\s+(?:set|drop|type|add)\b|^modify\s+(?:ttl|setting|order|query)\b'
        step: alter
        values: {type: "${TYPE.lower}", nullable: "${REQUIRED?no}", default: "${DEFAULT}"}

  - id: sql-indexes
    <<: *files
    kind: index
    name: ${TABLE.word}
    step: create
    any:
      - text: '(?i)\bcreate\s+(?P<UNIQUE>unique\s+)?(?:(?:non)?clustered\s+)?index\s+(?:concurrently\s+)?(?:if\s+not\s+exists\s+)?(?:${name}\s+)?on\s+(?:only\s+)?(?P<TABLE>${name})\s*(?:using\s+\w+\s*)?\('
        values: {index: ["${UNIQUE?unique index}", index], columns: "${ARGS.each.column}"}
      - text: '(?i)\bdrop\s+index\s+(?:if\s+exists\s+)?${name}\s+on\s+(?P<TABLE>${name})'
        step: drop
      - within: '(?i)\balter\s+table\s+(?:if\s+exists\s+)?(?:only\s+)?(?P<TABLE>${name})'
        text: '(?i)\badd\s+(?:constraint\s+${name}\s+)?(?:(?P<UNIQUE>unique)|(?P<KEY>primary\s+key)|index)[^(;,]*\('
        values: {index: ["${UNIQUE?unique index}", "${KEY.lower}", index], columns: "${ARGS.each.column}"}
      - within: '(?i)\balter\s+table\s+(?:if\s+exists\s+)?(?:only\s+)?(?P<TABLE>${name})'
        text: '(?i)\badd\s+(?:constraint\s+(?P<NAME>${name})\s+)?foreign\s+key[^(;,]*\((?P<COLUMNS>[^()]*)\)(?:(?:[^,;()]|\([^()]*\))*?\bon\s+delete\s+(?P<ACTION>(?:set\s+|no\s+)?\w+))?'
        values: {index: foreign key, columns: "${COLUMNS.each.column}"}
        notes: {constraint: "${NAME.word}", on_delete: "${ACTION.lower}"}
      - within: '(?i)\balter\s+table\s+(?:if\s+exists\s+)?(?:only\s+)?(?P<TABLE>${name})'
        text: '(?i)\badd\s+(?:constraint\s+${name}\s+)?check\b'
        values: {index: check constraint}
      - within: '(?i)\balter\s+table\s+(?:if\s+exists\s+)?(?:only\s+)?(?P<TABLE>${name})'
        text: '(?i)\bdrop\s+(?P<WHAT>constraint|foreign\s+key)\b(?:\s+if\s+exists)?\s*(?P<NAME>${name})?'
        step: drop
        values: {index: "${WHAT.lower}"}
        notes: {constraint: "${NAME.word}"}
