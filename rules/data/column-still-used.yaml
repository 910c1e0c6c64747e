rules:
  - id: column-still-used
    topic: removed names
    failure: compatibility
    weight: 92
    mode: request
    replaces: [area-data, column-dropped, column-renamed]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: "${related} still uses ${name} of ${table}. What does that code do once this migration has run?"
    fact: The migration takes ${name} from ${table}, and a line that the change leaves alone still names it.
    answer: An edit that removes the use, or the reason why it never runs.
    follow_up: Which test reaches that line?
    trigger: a run of the remaining use
    added:
      - '(?P<step>(?i:\b(?:drop|rename) column) +${SQL_NAME}(?P<name>\w+))'
      - '(?P<step>\b(?:(?:drop|remove|rename)_?[cC]olumn|DropColumn|RemoveField|RenameField))\b'
    any:
      - with:
          - {match: '${STEP_TABLE}', where: block}
          - {match: '${LOST_COLUMN}', where: block}
          - elsewhere:
              in: untouched
              kinds: [source]
              text: '\b${name~}\b'
              find:
                python: {kind: assignment, regex: '^${name}\b[^\n]*(?:Column|mapped_column|Field|ForeignKey)\(', matches: in-model, not: {all: [{regex: 'db_column=|(?i:column)\(\s*["'']'}, {not: {regex: '["'']${name}["'']'}}]}}
                go: {kind: field_declaration, regex: '(?:db:"|column:)${name}[",;]', matches: in-model}
                typescript: {kind: public_field_definition, regex: '^@Column\([^\n]*\s+${name~}[?!]?:', matches: in-model, not: {all: [{regex: '\bname:'}, {not: {regex: '["'']${name}["'']'}}]}}
                java: {kind: field_declaration, regex: '@Column\([^)]*"${name}"|@Column[^"]*\b${name~};', matches: in-model}
                ruby: {kind: call, regex: '^(?:validates|enum) :?${name}\b', matches: in-model}
                php: {kind: property_declaration, regex: '\$(?:fillable|casts)\b[^;]*\W${name}[''"]|Column\(name: \W${name}\W', matches: in-model}
              paths: ['*.py', '*.go', '*.ts', '*.java', '*.rb', '*.php']
      - with:
          - {match: '${STEP_TABLE}', where: block}
          - {match: '${LOST_COLUMN}', where: block}
          - elsewhere: {in: untouched, kinds: [source, view], paths: ['*', '!*.sql'], text: '${IN_QUERY}'}
    unless:
      - {match: '${UNDO}', where: before, in: [code, comments]}
      - {match: '${UNDO_FILE}', where: path}
      - {match: 'SeparateDatabaseAndState|ManyToManyField|db_column=', where: file}
      - {match: '(?:(?i:\bto|\badd(?: column)?) ${SQL_NAME}|new_name=\W|AddField\(.* name=\W)${name}\b', where: change, kinds: [migration], lines: added}
      # The field keeps its name, and is mapped to another column.
      - elsewhere: {in: added, text: '^\s*${name~}\b[^\n]*@map\('}

define:
  LOST_COLUMN:
    - '(?i:\b(?:drop|rename) column) +${SQL_NAME}${name}\b'
    - '(?:[cC]olumn[( ] ?[:"'']\w+["'']?, *[:"'']|\b(?:old_)?name[:=] ?["'']|\b(?:c|oldC)olumnName[:=] ?"?)(?P<name>\w+)'
  IN_QUERY:
    - '(?i:\bselect) (?:[\w.]+, )*${name}\b[\w., ]* (?i:from) ${table}\b'
    - '(?i:\b(?:from|update)) ${table} (?i:where|set|order by) (?:[^"''`.;\n]* )?${name}\b'
    - '^model ${table} \{[^}]*\n\s+${name}\s'
    - '(?i:\binsert into) ${table} ?\([\w, ]*\b${name}\b'

utils:
  python, go, typescript, java, ruby, php:
    in-model:
      inside:
        stopBy: end
        any:
          - has: {field: name, regex: '^${table~}$'}
          - has: {field: body, regex: '^[^\n]*__tablename__ = \W${table}\W'}
