rules:
  - id: paging-unstable
    topic: paging
    failure: ordering
    weight: 62
    kinds: [source]
    in: [code, strings]
    answer: An order that ends in a unique column, such as the id.
    follow_up: A row is inserted between two pages. What does the reader see?
    trigger: more rows than one page holds
    added: '(?:\.|->)(?:[oO]ffset|Skip|setFirstResult)\(\W?\w|\.skip\(\(?(?:page|offset|skip)|\bOFFSET [$:?@%{]|\bskip: \(?(?:page|offset|skip)|\.page\(.*\.per\(|\)\[(?:offset|start) ?:|PageRequest\.of\(\w+, \w+\)|\)->paginate\('
    not: '\((?:nil|0)\)'
    any:
      - ask: With no order on this query, what stops a row from showing on two pages of ${function}, or on none?
        fact: The query is paged; the function shows no order.
        unless: ['(?i:order(?:[_ ]?by|ing|\(|:)|sort|apply_?\w*order)']
      - ask: When rows share the same `${key}` across a page boundary, what stops one from being repeated or skipped?
        fact: The paged query is ordered by `${key}`, with no unique tie-breaker.
        with:
          - {match: '(?i:order(?:[_ ]?by\w*)?|sort)\W+(?:\w+ => )?(?:\w+\.)?(?P<key>\w*(?i:_at|At|date|time|name|score|priority))\b', where: statement}
        unless: ['(?i:(?:order(?:[_ ]?by|[(:])|sort).*[\W_]id\b|then_?(?:order_)?by)']
    unless:
      - {match: '(?i:order by [\w.\[\] ]+,).*(?i:date|id)\b', where: statement}
      - {match: '(?i:paginat|pager)', where: path}
