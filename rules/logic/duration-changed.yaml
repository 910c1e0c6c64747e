rules:
  - id: duration-changed
    topic: changed limits
    failure: timeouts
    weight: 60
    replaces: [limit-changed]
    kinds: [source]
    in: code
    ask: ${name} goes from ${was} to ${now}. What in production falls between the two, and what happens to it now?
    fact: The number on line ${line} changes.
    answer: The measurement behind the new value, and what else must agree with it.
    follow_up: Which other time limit is this one now longer, or shorter, than?
    trigger: work or data whose age is between the two values
    changed:
      from: '(?P<name>${NAME})${GIVEN}(?P<was>${AMOUNT})'
      to: '${name}${GIVEN}(?P<now>${AMOUNT})'
    unless:
      - {match: '\b${was}\b', where: line}
      - {match: '\w', in: comments, where: hunk, within: 3, lines: added}
      - {match: ['(?i:revert|increas|decreas|reduc|rais|lower|bump|longer|shorte|extend|time.?out|\bttl|expir)', '${name|any_word}'], where: title}
      - {match: '${edit_no_stake}', where: path}

define:
  NAME: '\b\w*(?i:ttl|expir\w+|lifetime|max_?age|retention|timeout|valid_?for|grace)\w*'
  GIVEN: '(?:: \w+ = | ?:?= ?|: | => |\()(?:\w+[.:]*\w*\((?:\w+=)?)?'
  AMOUNT: '\d[\d_]*(?:\.[a-z]+| ?\* ?[\w.]+)*'
