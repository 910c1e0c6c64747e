rules:
  - id: first-of-several
    topic: one of several
    failure: ordering
    weight: 52
    answer: What guarantees a single item or a fixed order, or a test with two.
    follow_up: Do two runs pick the same one?
    trigger: a second item in the list
    kinds: [source]
    in: code
    ask: In production, when does ${list} hold more than one, and what then makes the first the right one for ${function}?
    fact: The first of ${list} is taken; the function neither sorts nor counts them.
    # Only a stored record's own list: a local one was usually built a few lines above.
    added: '(?P<list>[\w$]+(?:\(\))?(?:${DOT}\w+(?:\(\))?)*${DOT}\w*${RECORD}s(?:\(\)|\.[dD]ata|\.active|\.all\(\))?)${FIRST}'
    unless:
      # The list is ordered, counted, or used whole as well.
      - '${list}.{0,9}(?:\[[1i]\]|\.(?:last|sum|map|each|for)\w*\b)|(?i:\bsort|order_?by|\.order\(|\blimit\b|\btake: |(?:len|length|count|size)\b.{0,40}(?:[=!]=|>) ?1\b|\.one\?)'
      - {match: '(?i:first|only|single|\bone\b|same|multiple|assum)', in: comments, within: 4}
      # The repository already takes it for a list of one.
      - {elsewhere: {in: base, text: '${list}${FIRST}'}}
      - {match: '${edit_no_stake}', where: path}

define:
  DOT: '(?:[?&!]*\.|->)'
  RECORD: '(?i:payment|refund|charge|transaction|invoice|order|subscription|wallet|fee|item|account|user|member|membership|owner|addresse|email|identitie|organi[sz]ation|customer|plan|price|discount|coupon|taxe|taxid|project|group|role|provider|method|device|factor|team|product|integration|instance|artifact|recipient|credential|domain)'
  FIRST: '[?&!]*(?:\[0\]|\.get\(0\)|(?:\.|->|\.stream\(\)\.find)[fF]irst(?:OrDefault|OrNull)?(?:\(\)|[^\w(: ]|$| [^{]))'
