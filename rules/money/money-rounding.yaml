rules:
  - id: money-rounding
    topic: money arithmetic
    failure: money
    weight: 68
    kinds: [source]
    in: code
    answer: The rounding rule, who gets the remainder, and a test with an amount that does not divide.
    follow_up: Does a full refund of the parts return exactly what was charged?
    trigger: an amount that does not divide evenly
    ask: When this share of `${name}` is not a whole cent, who gets the difference, and do the rounded parts still add up?
    fact: A share of `${name}` is worked out and rounded on its own.
    added:
      - '(?:\b(?i:round|floor|trunc|int(?:64)?)\(|\((?:int|long)\) ?)[^,]*?(?P<name>\w*${MONEY}\w*)\W{0,2} ?[*/]'
      - '(?P<name>\w*${MONEY}\w*)\W? ?(?:[*/] |\.fdiv).*\)\.(?:round|floor|ceil|to_i|toFixed)\b'
      - '(?P<name>\w*(?:${MONEY}|[tT]otal)\w*) //? [\w$.(]*(?i:\bn\b|len\b|count|size|length|parts|instal|months|people)'
    not: '\w [*/] -?100(?:\.0|M)?[),;]|\.reduce'
    with: [{match: '${MONEY}', where: line}]
    unless: ['(?i:average|avg|remainder|divmod|allocate|leftover| % )']

define:
  MONEY: '(?i:amount|price|\bcost|subtotal|balance|\bfees?\b|_fee|refund|\btax|_tax|discount|cents|salary)'
