rules:
  - id: money-factor-100
    topic: money arithmetic
    failure: money
    weight: 72
    mode: request
    kinds: [source]
    ask: What does ${NAME} become for a currency with no decimals or with three, such as JPY or KWD?
    fact: ${NAME} is converted with a fixed factor of 100, in a function that handles a currency.
    answer: The currency's own exponent, or a check that only two-decimal currencies get here.
    follow_up: What does 19.99 times 100 become as a whole number?
    trigger: an amount in yen
    find:
      go, javascript, typescript, java, kotlin, rust, csharp, php: {kind: binary_expression, regex: '${SCALED}'}
      python: {kind: binary_operator, regex: '${SCALED}'}
      ruby: {kind: binary, regex: '${SCALED}'}
    with: ['(?i:currency)']
    unless: ['(?i:zero_?decimal|exponent|subunit|["'']usd["''])']

define:
  SCALED: '^[\w$@.>-]*?(?P<NAME>\w*(?i:amount|price|total|balance|cents))(?:\.to_[fd])? [*/] 100(?:\.0+)?[mMfd]?$'
