rules:
  - id: column-dropped
    topic: existing data
    failure: compatibility
    weight: 86
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: Once `${name}` is dropped, what happens to the previous release, still running or rolled back to, and who still needs its data?
    fact: The migration drops `${name}`, and nothing shows that an earlier release gave it up.
    answer: The earlier release that stopped using it, and where its data lives on.
    follow_up: You roll back an hour later. Where does the data come from?
    trigger: the previous release running on the new schema
    invariant: Old and new code both work on the same data.
    added:
      - '(?P<step>(?i:\bdrop (?:column|table)) +${SQL_NAME}\w+)'
      - '(?i:alter table \S+ )(?P<step>(?i:drop) ${SQL_NAME}\w+)\W*(?:[,;]|$)'
      - '(?P<step>\b(?:[dD]rop_?(?i:columns?|table)|remove_?(?i:columns?|reference)|t\.remove|RemoveField|DeleteModel|Schema::drop(?:IfExists)?))\b'
    any:
      - # The code gives it up in this very change.
        with:
          - {match: '${DROPPED}', where: block}
          - elsewhere: {in: removed, kinds: [source, view], paths: ['*', '!*.sql'], text: '\b${name~}\b'}
      - # Active Record names every column that it saw at start-up, used or not.
        languages: [ruby]
        with:
          - {match: '${DROPPED}', not: 'drop_table|(?i:drop table)', where: block}
      - # There is no other code to tell by.
        with:
          - {match: '${DROPPED}', where: block}
        unless:
          - elsewhere: {in: untouched, kinds: [source], paths: ['*']}
    unless:
      - {match: '${UNDO}', where: before, in: [code, comments]}
      - {match: '${UNDO_FILE}', where: path}
      - {match: '(?:reverse_sql|\.down =).*${step}', where: statement}
      # It is rebuilt under the same name, or goes after the deploy.
      - {match: '(?i:(?:rename.* to|create table) ${SQL_NAME})${name}\b|new_name=\W${name}\b', where: function}
      - {match: '${LATER}', where: file, in: [code, strings, comments]}
      - elsewhere: {in: base, kinds: [source], text: 'ignored_columns[^\n]*\b${name}\b'}

define:
  DROPPED:
    - '\b(?:column|dropTable table)Name[:=] ?["'']?(?P<name>\w+)'
    - '(?i:\bdrop(?: column| table)?) +${SQL_NAME}(?P<name>\w+)\W*(?:[,;]|$| (?i:cascade|on cluster))'
    - '(?:[dD]rop|[rR]emove|Delete)_?(?i:column|table|field|reference|model|IfExists)?s?[( ] ?(?:model_name=\S+ |[:"'']\w+["'']?, *)?(?:name[:=] ?)?\[?[:"''](?P<name>\w+)'
  LATER: 'SeparateDatabaseAndState|(?i:(?:after|post)_?deploy|unused since|stopped (?:read|us)ing)'
