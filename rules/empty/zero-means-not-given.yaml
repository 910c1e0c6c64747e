rules:
  - id: zero-means-not-given
    topic: empty values
    failure: empty-input
    weight: 60
    mode: request
    kinds: [source]
    ask: If ${VALUE} is 0 on purpose, it becomes ${DEFAULT} here. How does anyone ask for zero?
    fact: The fallback applies to zero as well as to a missing value.
    answer: A test for absence rather than truth, or the check that refuses zero.
    follow_up: Which stored records hold 0 today?
    trigger: a value of zero
    find:
      javascript, typescript: {pattern: $VALUE || $DEFAULT, matches: replaces-zero}
      python: {pattern: $VALUE or $DEFAULT, matches: replaces-zero}
      php: {pattern: '$VALUE ?: $DEFAULT', matches: replaces-zero}
    unless:
      - {match: '\w', in: comments, within: 2}
      # Zero is dealt with, or refused.
      - {match: '${NAME}\b.*(?:[=<>]=? ?0\b|(?i:\bmin\w*\W+1\b|positive))', where: change, kinds: [source], lines: new}
      # It is there to keep zero out of a division.
      - {match: '/ ?\(${VALUE}', where: statement}

define:
  # Numbers for which zero is a real choice.
  AMOUNT: '(?i:discount|amount|price|fee|tax_?rate|threshold|priority|percent|percentage|retries|delay|temperature|quota)'

utils:
  javascript, typescript, python, php:
    replaces-zero:
      constraints:
        # A parsed number needs the fallback for NaN, and the environment holds text.
        VALUE: {regex: '^(?:[\w$?.>-]*(?:\.get\(|\[))?[\w$?.>"''-]*?(?P<NAME>\w*${AMOUNT})["'')\]]*$', not: {regex: '(?i:\benv)'}}
        DEFAULT: {regex: '^(?:[1-9][\d_.]*|0\.\d*[1-9])$'}
