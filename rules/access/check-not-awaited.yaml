define:
  check:
    - '${GUARD_NAME}|[aA]uthori[sz]e\w*|(?:[cC]an|[mM]ay|[oO]wns|user_?[cC]an|user_?[oO]wns)(?:(?:_|[A-Z])\w+)?|[eE]nforce(?:Async)?|IsInRoleAsync'
    - '(?i:has|is|check|verify|validate|ensure|assert|require|user_?(?:has|is))\w*(?:${ENTITLEMENT}|(?i:allowed|password|signature|token|owns)|(?:Can|_can_)\w+)(?:(?:To|For|Of|_to|_for|_of)\w*)?(?:Async)?'
    - '(?i:authz|authorizer|acl|rbac|polic(?:y|ies)|permissions?|access\w*|guard)(?:_?[sS]ervice|_?[cC]lient)?\.(?i:require|ensure|assert|check|verify|allow|is_?allowed)\w*'
  later: '^[^({]*\b(?:async|Task|CompletableFuture|CompletionStage|Mono|Uni)\b|^[^{]*\): (?:Promise|Deferred|Mono)<'
  method: '^(?:(?:public|private|protected|static) )*async \w+\(|^async def \w+\(\s*self\b'
  waits: '(?:\b(?:await|return|yield|gather|WhenAll|all)\b|join!)[^\n]*\b${HELD}\b|\b${HELD}\.(?:await|then|catch|Result|Wait|GetAwaiter|join|get|block|flatMap|subscribe)|^\s*${HELD},?$'

utils:
  javascript, typescript:
    result-unused:
      inside:
        any:
          - {kind: expression_statement, matches: holds-something-back}
          - {kind: unary_expression, regex: '^void ', matches: holds-something-back}
          - {kind: unary_expression, regex: '^!'}
          - {kind: parenthesized_expression, inside: {kind: if_statement}}
          - {kind: binary_expression, inside: {stopBy: {kind: parenthesized_expression}, kind: parenthesized_expression, inside: {kind: if_statement}}}
          - {kind: arguments, inside: {regex: '^(?:\w+\.)?(?:assert|invariant)\('}}
          - {kind: arrow_function, inside: {inside: {has: {field: function, regex: '\.(?:filter|every|some|forEach)$'}}}}
          - {kind: variable_declarator, regex: '^(?P<HELD>\w+)(?:: \w+)? =', matches: never-awaited}
    # Work follows, or the function is itself a guard.
    holds-something-back:
      any:
        - matches: before-work
        - inside: {stopBy: {matches: a-function}, matches: before-work}
        - inside: {stopBy: end, matches: a-function, regex: '^[^(]*(?:${check})\('}
    before-work:
      inside: {kind: statement_block}
      precedes: {regex: '^\w', stopBy: end}
  python:
    result-unused:
      inside:
        any:
          - kind: [expression_statement, not_operator, if_statement, elif_clause, if_clause, boolean_operator, assert_statement]
          - {kind: assignment, regex: '^(?P<HELD>\w+) =', matches: never-awaited}
  csharp:
    result-unused:
      inside:
        any:
          - kind: expression_statement
          - {kind: assignment_expression, regex: '^_ ='}
          - {kind: variable_declarator, regex: '^(?P<HELD>\w+) =', matches: never-awaited}
  rust:
    result-unused:
      inside: {any: [{kind: expression_statement}, {kind: let_declaration, regex: '^let _'}]}
  java:
    result-unused:
      inside: {kind: expression_statement}
  kotlin:
    result-unused:
      inside: {kind: block, inside: {kind: function_body}}
  python, javascript, typescript, csharp:
    never-awaited:
      not: {inside: {stopBy: end, matches: a-function, regex: '(?m)${waits}'}}
  python, javascript, typescript, java, kotlin, rust, csharp:
    unawaited-check:
      all: [{matches: a-call}, {regex: '^(?P<CALL>(?:[\w$@]+(?:\(\))?(?:\??\.|::))*?(?P<CHECK>${check}))\('}, {matches: result-unused}]
      # What is chained to the call does wait.
      not: {regex: '^[^(]*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\s*\.'}

rules:
  - id: check-not-awaited
    topic: who may do this
    failure: access
    weight: 92
    kinds: [source, view]
    ask: ${CHECK} is asynchronous, and nothing here waits for it. What stops ${function} from going on for a caller whom it would refuse?
    fact: Line ${line} calls ${CHECK} without awaiting the result.
    answer: An await before anything is done, and a test that calls without the right.
    follow_up: Where does its refusal go now?
    trigger: a caller whom the check refuses
    invariant: Nothing is done for a caller before their check has passed.
    any:
      - find:
          python, javascript, typescript, java, kotlin, rust, csharp:
            all:
              - matches: unawaited-check
              - any:
                  - regex: '^[^(]*Async\('
                  # The same file waits for it in another place.
                  - elsewhere: {in: file, text: '\bawait ${CALL}\(|\b${CALL}\(.*\)\.await'}
                  - counterpart: {regex: '\bawait ${CALL}\(|\b${CALL}\(.*\)\s*\.await'}
                  - all:
                      # Only a call on an object reaches a method.
                      - any: [{regex: '^[^(]*\.', callee: {regex: '${later}'}}, {callee: {regex: '${later}', not: {regex: '${method}'}}}]
                      # Of several functions of that name, it may be one that is not.
                      - not: {callee: {not: {regex: '${later}'}}}
      # The check becomes asynchronous, and a call of it stays as it was.
      - find:
          python, javascript, typescript:
            all:
              - matches: a-function
              - regex: '^(?:(?:public|private|static) )*async (?:def |function )?(?P<CHECK>${check})\('
              - counterpart: {regex: '^(?:(?:public|private|static) )*(?:def |function )?\w+\('}
              - elsewhere:
                  in: visible
                  text: '\b${CHECK}\('
                  find:
                    python, javascript, typescript: {matches: unawaited-check}
        ask: ${CHECK} is now asynchronous, and one of its calls does not wait for it. What stops a caller there whom it would refuse?
        fact: Line ${line} makes ${CHECK} return a pending result, which always counts as true.
