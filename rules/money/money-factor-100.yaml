rules:
  - id: money-factor-100
    max_lines: 60
    topic: money arithmetic
    failure: money
    weight: 72
    replaces: [money-rounding]
    kinds: [source]
    in: code
    ask: What does `${name}` become for a currency with no decimals or with three, such as JPY or KWD?
    fact: "`${name}` is converted with a fixed factor of 100."
    answer: The currency's own exponent, or a check that only two-decimal currencies get here.
    follow_up: What does 19.99 times 100 become as a whole number?
    trigger: an amount in yen
    added: '(?P<name>\w*(?:${MONEY}|[tT]otal)\w*)(?:\.to_[fd]|\W{0,3}) ?(?:[*/] ?|\.fdiv\()100(?:\.0+)?[mMfd]?\b'
    not: '(?i:percent|rate|pct|ratio|progress|[*/].*[*/])'
    with: [{match: '${MONEY}|(?i:currency)', where: statement}]
    unless: ['(?i:zero_?decimal|exponent|subunit|["'']usd["''])']

define:
  MONEY: '(?i:amount|price|\bcost|subtotal|balance|\bfees?\b|_fee|refund|\btax|_tax|discount|cents|salary)'
