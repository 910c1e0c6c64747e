rules:
  - id: filter-dropped
    topic: changed queries
    failure: compatibility
    weight: 72
    answer: The rows that now count, and why each caller is right to get them.
    follow_up: How many more rows is that for the largest account?
    trigger: a row that the filter kept out
    kinds: [source]
    status: [modified]
    in: [code, strings]
    ask: Which rows did ${clause} keep out, and what happens to them now that ${function} takes them in?
    fact: The query no longer has ${clause}.
    not: '${IN_MEMORY}'
    any:
      - changed: {from: '(?:${FILTER}|\b(?:WHERE|AND|where) ).*', gained: '^$', lost: '${CLAUSE}'}
        with: [{match: '${FILTER}(?:${edit_text})?${clause}|(?:\.|->)${clause}|(?i:where).* ${clause}', where: statement, lines: old}]
      - removed: '${CLAUSE_LINE}'
        with: [{match: '\w', where: statement, lines: unchanged}]
        unless: [{match: '\w', where: hunk, within: 6, lines: added}]
      - removed: '${PAIR}'
        languages: [typescript, javascript, python]
        with: [{match: '(?:where: \{[^{}]*|\.filter(?:_by)?\([^()]*)${clause}', where: statement, lines: unchanged}]
        unless: [{match: '\w', where: hunk, within: 6, lines: added}]
    unless:
      - {match: '${clause|longest_name}', where: change, kinds: [source], lines: added}
      - {match: '\w', where: hunk, within: 6, lines: added, count: 3}
      - {match: ['${edit_meant}', '${clause|any_word}'], where: title}

define:
  FILTER: '(?:(?:\.|->|::)(?:(?:and)?[wW]here\w*(?:\.not)?|filter(?:_by)?|exclude|and)\(|\bwhere: \{)'
  SQL_AND: '(?:AND|WHERE|and) (?:NOT )?[\w."\[\]]+ ?(?:[=<>]|!=|(?i:is (?:not )?(?:null|true|false)|(?:not )?in ?\())[^"`;]*'
  CLAUSE: '^(?:\.|->)?(?P<clause>(?:(?:and)?[wW]here\w*(?:\.not)?|filter(?:_by)?|exclude|and)\(${edit_text}\))\s*(?:\.|->)?$|^(?P<clause>${SQL_AND})$|^&& (?P<clause>${edit_text})$|^(?P<clause>[\w.]+(?:=|: | [=!<>]=? |\.is\w*\()${edit_text}\)?)(?: AND| &&)?$'
  CLAUSE_LINE: '^\s*(?:\$?\w+ = \$?\w+|\$\w+)?(?P<clause>${FILTER}${edit_text}\))[;.]?\s*$|^\s*(?P<clause>${SQL_AND})'
  IN_MEMORY: '\.filter\((?:\w+::\w+\)|.*(?:->|=>|\|))'
  PAIR: '^\s+(?P<clause>\w+: [\w"''.]+|\w+=[\w"''.]+|[A-Z]\w+\.\w+ == [\w"''.]+),$'
