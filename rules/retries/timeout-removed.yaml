rules:
  - id: timeout-removed
    topic: slow dependencies
    failure: timeouts
    weight: 72
    mode: request
    kinds: [source]
    when: removed
    ask: With ${LIMIT} gone from ${function}, how long does it wait for a peer that hangs?
    fact: The change removes this time-out, and sets no other.
    answer: The limit that applies now, and that it is shorter than the caller's own.
    follow_up: The other service hangs for five minutes. How many workers are left for other requests?
    trigger: a server that accepts the connection and never answers
    find:
      go: {kind: [keyed_element, call_expression], matches: dropped}
      python: {kind: [keyword_argument, call], matches: dropped}
      javascript, typescript: {kind: [pair, call_expression], matches: dropped}
      ruby: {kind: [pair, call, assignment], matches: dropped}
      php: {kind: [array_element_initializer, member_call_expression, scoped_call_expression], matches: dropped}
      java, kotlin, rust: {all: [{matches: a-call}, {matches: dropped}]}
      csharp: {kind: [assignment_expression, invocation_expression], matches: dropped}
    unless:
      - {match: '(?i:time_?out|deadline|CancelAfter|CancellationTokenSource|AbortController|wait_for)', where: change, lines: added, kinds: [source, config]}
      - {match: '(?i:time.?out|revert)', where: title}
      - {match: '${flow_no_server}', where: path}

define:
  LIMIT_NAME: '(?P<LIMIT>(?i:(?:with|set)?_?(?:connect|connection|read|open|write|request|socket|call|query|statement|command)_?timeout|with_?timeout|timeout)|WithDeadline|CancelAfter)'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    dropped:
      regex: ['^["'':]?(?:\w+(?:\.|::|->))*${LIMIT_NAME}["'']?\s*[:=(]', '(?:\.|->)${LIMIT_NAME}\([^()]*(?:\([^()]*\))?\)$']
      counterpart:
        matches: a-function
        not: {regex: '(?i:time_?out|deadline)'}
