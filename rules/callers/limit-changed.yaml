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
    any:
      - changed:
          from: '(?P<name>${LIMIT})${SET_TO}(?P<was>${AMOUNT})[,;)]*$'
          to: '${name}${SET_TO}(?P<now>${AMOUNT})[,;)]*$'
          lost: '^[\d_]+$'
          gained: '^[1-9][\d_]*$'
          direction: down
      - changed:
          from: '(?P<name>\w*(?i:timeout|max_?length|\bmax))\((?:\w*[cC]tx, )?(?P<was>${AMOUNT})\)'
          to: '${name}\((?:\w*[cC]tx, )?(?P<now>${AMOUNT})\)'
          lost: '^[\d_]+$'
          gained: '^[1-9][\d_]*$'
          direction: down
    unless:
      # Looks and pace, and batches, whose rest the next run takes.
      - {match: '(?i:width|height|delay|backoff|debounce|setTimeout|batch|chunk|per_?(?:page|run)|page_?size|math\.max)', where: line}
      - {match: '(?i:limit|time.?out|reduc|lower|decreas|shorte|\btun(?:e|ing)|\bcap\b|revert|${name|any_word})', where: title}
      - {match: '\w+ \w+', where: hunk, lines: added, in: comments, within: 2}

define:
  LIMIT: '\w*(?i:max|limit|timeout|retention|quota|tries|attempts|expir|lifetime|grace)\w*'
  SET_TO: '(?::? [\w.<>]+)?\s*(?::=|=>|[:=])\s*'
  AMOUNT: '\d[\w.]*(?: ?(?:\*|<<) ?[\w.]+)*'
