rules:
  - id: filter-added
    enabled: false
    topic: changed queries
    failure: compatibility
    weight: 60
    kinds: [source]
    status: [modified]
    in: [code, strings]
    not: '${IN_MEMORY}'
    any:
      - changed: {to: '(?:${FILTER}|\b(?:WHERE|AND|where) ).*', lost: '^$', gained: '${CLAUSE}'}
        with: [{match: '${FILTER}(?:${TEXT})?${clause}|(?:\.|->)${clause}|(?i:where).* ${clause}', where: statement}]
      - added: '${CLAUSE_LINE}'
        with: [{match: '\w', where: statement, lines: unchanged}]
        unless: [{match: '${FILTER}|\b(?:AND|WHERE)\b', where: hunk, lines: removed}, {match: '\bSELECT\b|(?i:join|select)\w*\(', where: hunk, lines: added}]
      - added: '${PAIR}'
        languages: [typescript, javascript, python]
        with: [{match: '(?:where: \{[^{}]*|\.filter(?:_by)?\([^()]*)${clause}', where: statement, lines: unchanged}]
        unless: [{match: '\w', where: hunk, lines: removed}]
      - added: '^\s*(?P<query>\$?\w+) = \$?\w+\.(?P<clause>(?:[wW]here|filter)\(${TEXT}\));?$'
        with: [{match: '\w', where: parent, lines: unchanged}, {match: '${query} :?= ', where: before, lines: unchanged}]
        unless: [{match: '\w', where: hunk, lines: removed}, {match: '\b(?:if|else)\b', where: parent}]
    unless:
      - {match: '${clause}', where: file, lines: removed}
    ask: Which stored rows fail ${clause}, and who still expects ${function} to find them?
    fact: An existing query gains ${clause}.
    answer: The rows that drop out, nulls included, and who read them.
    follow_up: What does a caller do when yesterday's row is not found?
    trigger: a row that the new filter leaves out

define:
  # Text whose round brackets are balanced.
  TEXT: '(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+?'
  FILTER: '(?:(?:\.|->|::)(?:(?:and)?[wW]here\w*(?:\.not)?|filter(?:_by)?|exclude|and)\(|\bwhere: \{)'
  SQL_AND: '(?:AND|WHERE|and) (?:NOT )?[\w."\[\]]+ ?(?:[=<>]|!=|(?i:is (?:not )?(?:null|true|false)|(?:not )?in ?\())[^"`;]*'
  CLAUSE: '^(?:\.|->)?(?P<clause>(?:(?:and)?[wW]here\w*(?:\.not)?|filter(?:_by)?|exclude|and)\(${TEXT}\))\s*(?:\.|->)?$|^(?P<clause>${SQL_AND})$|^&& (?P<clause>${TEXT})$|^(?P<clause>[\w.]+(?:=|: | [=!<>]=? |\.is\w*\()${TEXT}\)?)(?: AND| &&)?$'
  CLAUSE_LINE: '^\s*(?:\$?\w+ = \$?\w+|\$\w+)?(?P<clause>${FILTER}${TEXT}\))[;.]?\s*$|^\s*(?P<clause>${SQL_AND})'
  IN_MEMORY: '\.filter\((?:\w+::\w+\)|.*(?:->|=>|\|))'
  PAIR: '^\s+(?P<clause>\w+: [\w"''.]+|\w+=[\w"''.]+|[A-Z]\w+\.\w+ == [\w"''.]+),$'
