rules:
  - id: first-page-only
    topic: long lists
    failure: compatibility
    weight: 60
    kinds: [source]
    mode: request
    ask: ${function} asks for one page of ${SIZE}, and for no next one. Which account has more than that, and what happens to the rest?
    fact: The size of the page is fixed, and the function shows no cursor, offset or loop over pages.
    answer: The largest count in production, or the loop that reads on.
    follow_up: Who would notice that the list was cut?
    trigger: one more record than fits on the page
    find:
      python: {kind: [keyword_argument, pair], matches: page-size}
      javascript, typescript, ruby: {kind: pair, matches: page-size}
      go: {kind: keyed_element, matches: page-size}
      csharp: {kind: [argument, assignment_expression], matches: page-size}
      php: {kind: array_element_initializer, matches: page-size}
    unless:
      - {match: '(?i:cursor|offset|next|has_?more|after|page_?token|continuation|paginat|paging|\bpage\b|while|batch|\bskip\b)', in: [code, strings, comments]}
      # The first few are all that is wanted.
      - {match: '(?i:sort|order_?by|recent|latest|\btop)', where: statement}
      - {match: '\w', in: comments, within: 2}
      - {match: '\b${SIZE}\b', where: file, lines: removed}

utils:
  go, python, javascript, typescript, ruby, csharp, php:
    page-size:
      regex: '^\W?(?i:per_?page|page_?size|max_?results|max_?keys|limit)\W+(?P<SIZE>100|200|250|500|999|1000|9999|10000)\W?$'
      inside: {matches: a-call, regex: '^[^(]*(?i:list|\.get\b|fetch|request)', stopBy: {matches: a-function}}
