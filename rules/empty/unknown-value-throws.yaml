rules:
  - id: unknown-value-throws
    topic: outside input
    failure: compatibility
    weight: 62
    kinds: [source]
    in: code
    ask: When the sender adds a new kind of `${value}`, ${function} fails on it. What does the sender do then?
    fact: The default branch for `${value}` fails.
    answer: Unknown kinds are logged and acknowledged, or the sender cannot add one.
    follow_up: If it is redelivered for ever, what waits behind it?
    trigger: a type that this code has not seen
    added: '\b(?:throw|raise|panic|unreachable|Errorf)\b'
    with:
      - {match: '^(?:default\b|(?:\} )?else(?:$|:| \{| ->)|case _|_ =>)', where: function, within: 1}
      - {match: '\b(?:switch|case|match|when|if|return)\b ?\(?(?P<value>\$?\w*(?i:event|payload|message|msg|webhook|notification)\w*(?:\.|->|\[\W|_)?(?i:(?:get)?type|kind|action|status)\b(?:\W\])?)', where: before}
    unless: [{match: '^(?:case [^_]|if )', where: parent}]
