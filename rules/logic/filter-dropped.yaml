rules:
  - id: filter-dropped
    topic: changed queries
    failure: compatibility
    weight: 72
    kinds: [source]
    status: [modified]
    in: [code, strings]
    not: '${IN_MEMORY}'
    any:
      - changed: {from: '(?:${FILTER}|\b(?:WHERE|AND|where) ).*', gained: '^$', lost: '${CLAUSE}'}
        with: [{match: '${FILTER}(?:${TEXT})?${clause}|(?:\.|->)${clause}|(?i:where).* ${clause}', where: statement, lines: old}]
      - removed: '${CLAUSE_LINE}'
        with: [{match: '\w', where: function, lines: unchanged, within: 1}]
        unless: [{match: '\w', where: hunk, lines: added}]
      - removed: '${PAIR}'
        languages: [typescript, javascript, python]
        with: [{match: '(?:where: \{[^{}]*|\.filter(?:_by)?\([^()]*)${clause}', where: statement, lines: unchanged}]
        unless: [{match: '\w', where: hunk, lines: added}]
    unless:
      - {match: '${clause}', where: file, lines: added}
      - {match: '\w', where: hunk, lines: added, count: 2}
      - {match: '\w', where: hunk, lines: removed, count: 4}
    ask: Which rows did ${clause} keep out, and what happens to them now that ${function} takes them in?
    fact: The query no longer has ${clause}.
    answer: The rows that now count, and why each caller is right to get them.
    follow_up: How many more rows is that for the largest account?
    trigger: a row that the filter kept out

define:
  # Text whose round brackets are balanced.
  TEXT: '(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+?'
  FILTER: '(?:(?:\.|->|::)(?:(?:and)?[wW]here\w*(?:\.not)?|filter(?:_by)?|exclude|and)\(|\bwhere: \{)'
  SQL_AND: '(?:AND|WHERE|and) (?:NOT )?[\w."\[\]]+ ?(?:[=<>]|!=|(?i:is (?:not )?(?:null|true|false)|(?:not )?in ?\())[^"`;]*'
  CLAUSE: '^(?:\.|->)?(?P<clause>(?:(?:and)?[wW]here\w*(?:\.not)?|filter(?:_by)?|exclude|and)\(${TEXT}\))\s*(?:\.|->)?$|^(?P<clause>${SQL_AND})$|^&& (?P<clause>${TEXT})$|^(?P<clause>[\w.]+(?:=|: | [=!<>]=? |\.is\w*\()${TEXT}\)?)(?: AND| &&)?$'
  CLAUSE_LINE: '^\s*(?:\$?\w+ = \$?\w+|\$\w+)?(?P<clause>${FILTER}${TEXT}\))[;.]?\s*$|^\s*(?P<clause>${SQL_AND})'
  IN_MEMORY: '\.filter\((?:\w+::\w+\)|.*(?:->|=>|\|))'
  PAIR: '^\s+(?P<clause>\w+: [\w"''.]+|\w+=[\w"''.]+|[A-Z]\w+\.\w+ == [\w"''.]+),$'
