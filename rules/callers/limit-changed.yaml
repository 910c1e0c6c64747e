rules:
  - id: limit-changed
    topic: changed limits
    failure: compatibility
    weight: 66
    mode: request
    kinds: [source]
    in: code
    ask: "${name} drops from ${was} to ${now}. How often does production need more than that, and what happens to those cases?"
    fact: "${name} goes from ${was} to ${now}."
    answer: The measurement behind the new value.
    follow_up: Which other limit was chosen to fit the old value?
    trigger: a value between the old and the new limit
    changed:
      from: '(?P<name>\w*(?i:max|limit|timeout|retention|quota)\w*)${SET_TO}(?P<was>${AMOUNT})[,;)]*$'
      to: '${name}${SET_TO}(?P<now>${AMOUNT})[,;)]*$'
      lost: '^[\d_]+$'
      gained: '^[1-9][\d_]*$'
      direction: down
    unless:
      - {match: '(?i:width|height|delay|backoff|debounce|setTimeout)', where: line}

define:
  SET_TO: '(?::? [\w.<>]+)?\s*(?::=|=>|[:=])\s*'
  AMOUNT: '\d[\w.]*(?: ?(?:\*|<<) ?[\w.]+)*'
