rules:
  - id: unawaited-work
    topic: work that nobody waits for
    failure: partial-failure
    weight: 72
    mode: request
    kinds: [source]
    ask: ${CALL} is asynchronous, and ${function} does not wait for it. What goes ahead before it has finished, and who sees it fail?
    fact: Its result is neither awaited nor returned, and nothing handles its failure.
    answer: The call awaited, or why nothing later depends on it and where its failure goes.
    follow_up: It rejects a moment after the response went out. What has the caller been told?
    trigger: a failure of the call, or a step that overtakes it
    invariant: What comes after the call runs only if it succeeded.
    any:
      - find:
          javascript, typescript:
            matches: named-call
            inside: {kind: expression_statement}
            regex: '${OWN}'
            all: [{matches: in-async}, {matches: calls-async}]
            # It handles its own failures.
            not: {callee: {has: {field: body, has: {kind: try_statement}}}}
          python:
            matches: named-call
            inside: {kind: expression_statement}
            regex: '${OWN}'
            all: [{matches: in-async}, {matches: calls-async}]
          csharp:
            matches: named-call
            inside: {kind: expression_statement}
            has: {field: function, regex: '^[\w.]+Async$'}
            all: [{inside: {matches: a-function, stopBy: {matches: a-function}, has: {kind: modifier, regex: '^async$'}}}]
        unless:
          - {match: '\w{3}', in: comments, within: 1}
          - {match: '${flow_no_server}', where: path}
      - ask: ${CALL} is asynchronous, and its promise is tested here with no `await`. When is this condition ever false?
        fact: A promise counts as true, whatever it later resolves to.
        weight: 85
        find:
          javascript, typescript, python:
            matches: named-call
            regex: '${OWN}'
            any:
              - inside: {matches: a-condition}
              - inside: {regex: '^(?:!|not )', inside: {matches: a-condition}}
            all: [{matches: calls-async}]
      - ask: "`forEach` does not wait for its async callback. What in ${function} runs before those calls end, and who sees one fail?"
        fact: The callback awaits, and its promises are dropped.
        find:
          javascript, typescript:
            pattern: $LIST.forEach($CALLBACK)
            constraints: {CALLBACK: {regex: '^async\b', has: {kind: await_expression, stopBy: end}}}

define:
  # A callee is found by its name, so only a name of several words, on the module or on one of its services, is sure enough.
  OWN: '^(?:(?:this|self)\.)?(?:\w+(?:[sS]ervice|[rR]epo(?:sitory)?)\.)?(?:_?[a-z]+(?:[A-Z]|_[a-z])\w*|authorize)\('

utils:
  javascript, typescript, python:
    is-async: {regex: '^(?:(?:public|private|protected|static|override) )*async\b'}
    in-async: {inside: {all: [{matches: a-function}, {matches: is-async}], stopBy: {matches: a-function}}}
    calls-async:
      callee: {matches: is-async}
      not: {callee: {not: {matches: is-async}}}
  javascript, typescript:
    a-condition: {kind: parenthesized_expression, inside: {kind: if_statement, field: condition}}
  python:
    a-condition: {kind: if_statement}
