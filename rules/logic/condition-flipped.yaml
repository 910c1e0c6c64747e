rules:
  - id: condition-flipped
    topic: changed conditions
    failure: compatibility
    weight: 64
    mode: request
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {from: '${IF}|return .*', lost: '^(?:==+|if|<=?)$', gained: '^(?:!=+|unless|>=?)$'}
      - changed: {from: '${IF}|return .*', lost: '^(?:!=+|unless|>=?)$', gained: '^(?:==+|if|<=?)$'}
      - changed: {from: '${IF}|return .*', lost: '^(?:!|not|)$', gained: '^(?:!|not|)$'}
      - changed: {from: ' && | \|\| | (?i:and|or) ', lost: '${JOINER}', gained: '${JOINER}'}
        ask: When only one side of ${code} is true, who relied on the old outcome, and which test holds the new one?
    # With other edits nearby, the branches were most likely swapped to match.
    unless:
      - {match: '\w', where: hunk, lines: added, count: 2, within: 4}
      # A `!` after a name says that it is not null.
      - {match: '[\w)\]]!(?:[^=]|$)', where: hunk, within: 1}
      - {match: '[\w)\]]!(?:[^=]|$)', where: line, lines: old}
    ask: Who relied on the old outcome of ${old_code}, and which test fails if the condition is turned back?
    fact: Line ${line} goes from ${old_code} to ${code}, and the lines around it stay.
    answer: The cases that change branch, and their tests.
    follow_up: Does what the old condition stored need repair?
    trigger: a case that changes branch

define:
  IF: '\b(?:if\(|if \(|while \()\s*(?P<test>${edit_text})\s*\)(?:\s*\{?\s*$| (?:return|continue|throw)\b)|\b(?:if |elif |elsif |unless |while )(?P<test>[^(].*?)\s*[{:]?\s*$'
  JOINER: '^(?:&&|\|\||(?i:and|or))(?:$| .* (?:&&|\|\||and|or)$)'
