rules:
  - id: empty-means-not-given
    topic: empty values
    failure: empty-input
    weight: 66
    mode: request
    kinds: [source]
    ask: How does a caller of ${function} clear ${FIELD}, when an empty value is treated as not given?
    fact: ${FIELD} is written only when the new value is not empty.
    answer: A test for absence rather than emptiness, or the reason why the field can never be cleared.
    follow_up: A caller sends an empty value and is told that it worked. What is stored?
    trigger: an update with an empty string or zero
    find:
      go, java, kotlin, ruby, rust, csharp: {matches: written-if-filled}
      python, javascript, typescript, php: {any: [{matches: written-if-filled}, {matches: old-value-kept}]}
    with:
      - {match: '^(?:func \(.*?\))?[^(]*(?i:update|patch|edit|modify|\bput\b)', where: signature}
    unless:
      # It is worked out here, so no caller gave it.
      - {match: '(?:^|[ $])${VALUE} :?= ', not: '(?i:param|request|\breq\b|body|data|input|payload)', where: before}
      - {match: '\w', in: comments, within: 2}
      # Another statement clears it.
      - '${FIELD|any_case}\W{0,2}(?: = |\()(?:null|nil|None|""|\x27\x27)'

define:
  LAST_WORD: '(?:^|\W)(?:get)?(?P<FIELD>[A-Za-z]\w*)\W*$'
  # Nobody clears these, and a flag is not empty.
  NEVER_CLEARED: '(?i:password|secret|token|email|filter|id|status|state|type|role|enabled|active)\W*$|\b(?:is|has|can)[A-Z_]'

utils:
  go:
    filled: {any: [{pattern: '$VALUE != ""'}, {pattern: $VALUE != 0}, {pattern: $VALUE > 0}]}
  python:
    filled: {pattern: $VALUE, kind: [identifier, attribute, subscript, call]}
    fallback: {pattern: $VALUE or $STORED}
  javascript, typescript:
    filled: {kind: parenthesized_expression, has: {pattern: $VALUE, kind: [identifier, member_expression, subscript_expression]}}
    fallback: {pattern: $VALUE || $STORED}
  java:
    filled:
      any: [{matches: has-text}, {has: {matches: has-text, stopBy: end}}]
    has-text:
      any:
        - {pattern: '!$VALUE.$ASK()', constraints: {ASK: {regex: '^is(?:Empty|Blank)$'}}}
        - {pattern: $_.$ASK($VALUE), constraints: {ASK: {regex: '^(?:hasText|isNotEmpty|isNotBlank)$'}}}
  kotlin:
    # The grammar binds `!` to the first name, so the value has no node of its own.
    filled: {kind: call_expression, regex: '^(?:!(?P<VALUE>[\w.]+)\.isNullOr\w+|(?P<VALUE>[\w.]+)\.isNot(?:Empty|Blank))\(\)$'}
  ruby:
    filled: {pattern: '$VALUE.present?'}
  rust:
    filled: {pattern: '!$VALUE.is_empty()'}
  csharp:
    filled: {pattern: '!string.$ASK($VALUE)', constraints: {ASK: {regex: '^IsNullOr'}}}
  php:
    filled: {kind: parenthesized_expression, has: {pattern: '!empty($VALUE)'}}
    fallback: {pattern: '$VALUE ?: $STORED'}
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    written-if-filled:
      all:
        - matches: a-branch
        - has: {field: condition, matches: filled}
        - has: {field: condition, any: [{matches: clearable}, {has: {matches: clearable, stopBy: end}}]}
        - has:
            stopBy: end
            any:
              - {matches: an-assignment, regex: '^\S+\W${FIELD~}\W{0,2} = ${VALUE};?$|^\S+\W${FIELD~}\W{0,2} = \S+\[\W${FIELD}\W\]$'}
              - {matches: a-call, regex: '\.set${FIELD~}\(${VALUE}\)$|^setattr\(.*, ${VALUE}\)$'}
    clearable:
      all: [{regex: '^!?${VALUE}$'}, {regex: '${LAST_WORD}'}]
      not: {regex: '${NEVER_CLEARED}'}
  python, javascript, typescript, php:
    old-value-kept:
      all:
        - {matches: fallback, has: {matches: clearable}}
        - regex: '(?:\.|->)${FIELD}$'
