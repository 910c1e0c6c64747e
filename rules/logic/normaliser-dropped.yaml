rules:
  - id: normaliser-dropped
    topic: checks on input
    failure: compatibility
    weight: 67
    answer: Where the value is put in that form now, or why it need not be.
    follow_up: Do new values still match those that were stored in the old form?
    trigger: a value with capitals, spaces or special characters
    kinds: [source]
    in: code
    ask: This line no longer puts its value through ${step}. What happens to the values that this step used to change?
    fact: Line ${line} loses ${step}, and the change adds it nowhere else.
    any:
      - changed: {from: '\.${STEPS}\b', gained: '^$', lost: '^[?&]?\.?(?P<step>${STEPS})(?:\(\))?[?&]?\.?$'}
      - changed: {from: '\b(?P<step>${STEPS})\((?P<value>[\w$@.>-]+)\)', lost: '^(?:\w+(?:\.|::))*${STEPS}\([\w$@.>-]+\)$', gained: '^[\w$@.>-]+$'}
        with: [{match: '${value}', where: line}]
    unless:
      - {match: ['${step}', '(?i:normali[sz]|saniti[sz]|ignore_?case|EqualFold|iexact|ilike|citext)'], where: change, kinds: [source, view, migration], lines: added}
      - {match: ['${edit_meant}', '${step|any_word}', '(?i:case|space|encod)'], where: title}

define:
  STEPS: '(?i:(?:to_?|strto|mb_strto)?lower_?(?:case|invariant)?|downcase|casefold|trim(?:space)?|strip|squish|(?:saniti[sz]e|escape)\w*|(?:query|path|html_?)escape|encodeURIComponent|(?:raw)?urlencode|quote_plus|htmlspecialchars)'
