rules:
  - id: sql-from-input
    topic: input in a query
    failure: injection
    weight: 86
    kinds: [source]
    in: [code, strings]
    ask: Can a caller influence ${value}, and what does this query do if it holds a quote or more SQL?
    fact: Line ${line} builds ${value} into the text of a query.
    answer: A bound parameter, or a fixed list that the value must be in.
    follow_up: Which test sends a value with a quote in it?
    trigger: a value that holds a quote
    any:
      - added: '(?:\b(?:WHERE|AND|SET|where) [\w."()]+ ?(?:=|(?i:i?like|in)) ?\(?''?%?|(?:ORDER BY|order by) |VALUES ?\(''?|\.(?:where|order)\("[\w.]*(?: (?:=|I?LIKE) ?''?%?)?)${SPLICE}'
      - added: '(?:Sprintf|format!?)\(.*(?:\b(?:WHERE|AND|where) [\w.]+ ?(?:=|I?LIKE) ?''?%*|ORDER BY )(?:%[sv]|\{\}).*", &?(?P<value>[a-z][\w.]*)'
      - added: '\bWHERE .*(?:%s.*" % \(?|\{\}.*"\.format\()(?P<value>[a-z][\w.]*)'
    unless:
      - {match: '(?i:sql`|\$(?:query|execute)Raw`|Interpolated|(?:Execute|From)Sql(?:Async)?\(|escape|quote|saniti[sz]e|placeholder|@(?:Select|Update|Delete)|^(?:log|print|raise|throw))', where: statement}
      - {match: '(?i:allow(?:ed|list)|whitelist|sortable|\.join\(|${value} = .*(?:quote|\? ["'']))'}

define:
  # A variable built into a string, in each language's way.
  SPLICE: '(?:[$#]?\{\$?|["''](?: [+.%] |\+)\(?\$?|\$)(?P<value>[a-z][\w.]*\w|[a-z]\b)'
