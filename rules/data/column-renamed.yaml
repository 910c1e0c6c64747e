rules:
  - id: column-renamed
    topic: existing data
    failure: compatibility
    weight: 82
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: Between this migration and the last instance restarting, or after a rollback, what happens to queries that still use the name `${name}`?
    fact: The migration renames `${name}` in one step.
    answer: A period in which both names work, or a deploy that stops the old code first.
    follow_up: You roll the code back. Which name does it ask for?
    trigger: the previous release running on the new schema
    added: '(?i:rename|new_column_name|alter table \S+ change )'
    with:
      - {match: '${RENAMED}', where: block}
    unless:
      - {match: '${UNDO}', where: before, in: [code, comments]}
      - {match: '${UNDO_FILE}', where: path}
      # The name is scaffolding of a rebuild, is taken again, or changes only in the model.
      - {match: '${NAME_MADE}${name}\b|(?i:change \W?${name}\W+${name}\b)|SeparateDatabaseAndState|db_(?:column|table)=', not: '${to}\W* (?i:(?:rename )?to) ', where: file}
      - elsewhere: {in: added, kinds: [migration], text: '(?i:create[_ ]?(?:table|model)|add[_ ]?column)[(\s\n]+(?:name[:=]\s*|:\w+, )?${SQL_NAME}[:'']?${name}\b'}

define:
  RENAMED:
    - '(?i:alter table \S+ change(?: column)?) ${SQL_NAME}(?P<name>\w+)'
    - '(?i:\brename(?: column)?) ${SQL_NAME}(?P<name>\w+)\W* (?i:to) ${SQL_NAME}(?P<to>\w+)'
    - '(?i:alter table|rename table) ${SQL_NAME}(?P<name>\w+)\W* (?i:(?:rename )?to) ${SQL_NAME}(?P<to>\w+)'
    - '(?i:sp_rename) N?''(?:[^'']*\.)?\[?(?P<name>\w+)\]?'', *N?''[^'']+''(?:, *''(?i:column)|;|$)'
    - '(?:(?i:rename_?column)|alter_column)[( ] ?[:"'']\w+["'']?, *[:"''](?P<name>\w+)["'']?, *(?:[:"'']|.*new_column_name)'
    - '(?:(?i:rename_?(?:column|table))|\bt\.rename|Schema::rename)[( ] ?(?:name: )?[:"''](?P<name>\w+)'
    - '\bold(?:_name|ColumnName|TableName)[=:] ?["'']?(?P<name>\w+)(?:["'']?$|["''],? (?:new_name=\W\w+\W,? ?\)|\w+(?:Name|Type)=)|" ?/>)'
  NAME_MADE: '(?:(?i:\brename\b[^;]* to) ${SQL_NAME}|new_name=\W|AddField\( ?model_name=\S+ name=\W)'
