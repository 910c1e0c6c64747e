rules:
  - id: first-of-several
    topic: one of several
    failure: ordering
    weight: 52
    kinds: [source]
    in: code
    # Only a record's own list: a local one was usually built a few lines above.
    added: '(?P<list>[\w$]+(?:\(\))?(?:(?:[?&!]*\.|->)\w+(?:\(\))?)*(?:[?&!]*\.|->)\w+s(?:\(\)|\.[dD]ata|\.active|\.all\(\))?)${FIRST}'
    with: [{match: '(?i:${MONEY}|fee|item|line|account|user|member|owner|address|email|identit|organi[sz]ation|customer|plan|price|discount|coupon|tax|incident|case|project|group|role|polic|provider|method|channel|stock|warehouse|fulfil|code|cluster|instance|container|image|artifact|resource|contact|device|factor|cert|phase|rule|team|task|product|integration|alarm|target)\w*s(?:\(\)|\.[dD]ata|\.active|\.all\(\))?${FIRST}', where: line}]
    not: '(?i:\blog|assert|\[0\] = |currency|\b(?:this|self)(?:\.|->)\w+\[)'
    unless:
      - {match: '${ASIDE}', where: path}
      # The list is ordered, counted, or used whole as well.
      - '${list}.{0,9}(?:\[[1i]\]|\.(?:last|sum|map|each|for)\w*\b)|(?i:\bsort|order_?by|\.order\(|\bsplit\(|\blimit\b|returning|(?:len|length|count|size)\b.{0,40}(?:[=!]=|>) ?1\b|\.one\?)'
      - {match: '(?i:first|only|single|\bone\b|same|multiple|assum)', in: comments, within: 4}
      - {match: '${list}', where: hunk, lines: removed}
    ask: In production, when does ${list} hold more than one, and what then makes the first the right one for ${function}?
    fact: The first of ${list} is taken; the function neither sorts nor counts them.
    answer: What guarantees a single item or a fixed order, or a test with two.
    follow_up: Do two runs pick the same one?
    trigger: a second item in the list

define:
  # Paths of code that no user depends on.
  ASIDE: '(?i:seed|dummy|fixture|random_data|demo|scripts?/|examples?/|bench|mock|fake|noop|memory|\.rake$|console\.|static/|wwwroot/|vendor|tests?\b|dev/)'
  FIRST: '[?&!]*(?:\[0\]|\.get\(0\)|(?:\.|->|\.stream\(\)\.find)[fF]irst(?:OrDefault|OrNull)?(?:\(\)|[^\w(: ]|$| [^{]))'
  MONEY: '(?i:pay|refund|charge|transfer|transaction|invoice|order|subscription|credit|wallet)'
