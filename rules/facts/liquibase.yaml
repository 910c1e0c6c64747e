# Liquibase's change logs, in YAML and in XML.
define:
  is: '(?::[ \t]*|=)["'']?'
  # In XML the element's content follows its attributes.
  change: '(?::|\b[^>]*>)'

facts:
  - id: liquibase
    kinds: [migration, config]
    needs: databaseChangeLog
    skip: '(?s)<rollback>.*?</rollback>|(?m)^ {4,6}rollback:\n(?: {7,}[^\n]*\n| {6}- [^\n]*\n)*'
    also:
      - '\btableName${is}(?P<TABLE>\w+)'
      - '\b(?:columnName|oldColumnName)${is}(?P<COLUMN>\w+)'
      - '\b(?:newColumnName|newTableName)${is}(?P<NEW>\w+)'
      - '\boldTableName${is}(?P<TABLE>\w+)'
      - '\b(?:type|newDataType)${is}(?P<TYPE>[\w(), ]+)'
      - '\bname${is}(?P<COLUMN>\w+)'
      - '\bnullable${is}(?P<REQUIRED>false)'
      - '\bdefaultValue\w*${is}(?P<DEFAULT>[^"''\n]+)'
    kind: column
    name: ${TABLE}.${COLUMN}
    any:
      - {kind: table, text: '\bcreateTable${change}', name: "${TABLE}", step: create}
      - {kind: table, text: '\bdropTable${change}', name: "${TABLE}", step: drop}
      - {kind: table, text: '\brenameTable${change}', name: "${TABLE}", step: rename, values: {name: "${NEW}"}}
      - text: ['\baddColumn:', '(?s)<addColumn\b.*?</addColumn>']
        also: ['\btableName${is}(?P<TABLE>\w+)']
        reach: inside
        values: {table: "${TABLE}"}
      - text: ['- column:', '(?s)<column\b[^>]*(?:/>|>.*?</column>)']
        name: .${COLUMN}
        step: create
        values: {type: "${TYPE}", nullable: ["${REQUIRED?no}", "yes"], default: "${DEFAULT}"}
      - {text: '\bdropColumn${change}', step: drop}
      - {text: '\brenameColumn${change}', step: rename, values: {name: "${NEW}"}}
      - {text: '\bmodifyDataType${change}', step: alter, values: {type: "${TYPE}"}}
      - {text: '\baddNotNullConstraint${change}', step: alter, values: {nullable: "no"}}
      - {text: '\bdropNotNullConstraint${change}', step: alter, values: {nullable: "yes"}}
      - {kind: index, text: '\bcreateIndex${change}', name: "${TABLE}", step: create}
      - {kind: index, text: '\bdropIndex${change}', name: "${TABLE}", step: drop}
