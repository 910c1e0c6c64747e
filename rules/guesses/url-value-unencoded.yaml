rules:
  - id: url-value-unencoded
    topic: outside input
    failure: compatibility
    weight: 60
    kinds: [source, view]
    in: [code, strings]
    ask: ${value} goes into this query string unencoded. What does the receiver read when it holds `&`, `+` or `#`?
    fact: The address is put together by hand, and ${function} encodes nothing.
    answer: The call that encodes it, or why it can't hold those characters.
    follow_up: Can its owner add a parameter of their own?
    trigger: a value with a plus sign or an ampersand
    added:
      - '[?&]\w+=(?:[$#]?\{|["''] ?[+.] ?)${VALUE}(?:\}|[ ;,)]|$)'
      - '[?&]\w+=(?:%s|\{\})", ?(?:[\w.]+, )*${VALUE}\)'
    unless:
      - {match: '(?i:encode|quote|escape)'}
      - {match: '=(?:[$#]?\{|["''] ?[+.] ?)${value}', where: change, lines: removed}

define:
  # Free text, and addresses inside an address.
  VALUE: '(?P<value>(?:[\w$@]+(?:[?&]?\.|->))*\$?(?:\w*(?i:email|search|term|title|url|uri|redirect|redirect_?to|return_?to|message|keyword)|name|q|query))'
