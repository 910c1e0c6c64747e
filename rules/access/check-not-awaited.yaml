define:
  check:
    - '${GUARD_NAME}|[aA]uthori[sz]e\w*|(?:[cC]an|[mM]ay|[oO]wns|user_?[cC]an|user_?[oO]wns)(?:(?:_|[A-Z])\w+)?|[eE]nforce(?:Async)?|IsInRoleAsync'
    - '(?i:has|is|check|verify|validate|ensure|assert|require|user_?(?:has|is))\w*(?:${ENTITLEMENT}|(?i:allowed|password|signature|token|owns)|(?:Can|_can_)\w+)(?:(?:To|For|Of|_to|_for|_of)\w*)?(?:Async)?'
    - '(?i:authz|authorizer|acl|rbac|polic(?:y|ies)|permissions?|access\w*|guard)(?:_?[sS]ervice|_?[cC]lient)?\.(?i:require|ensure|assert|check|verify|allow|is_?allowed)\w*'
  later: '^[^({]*\b(?:async|Task|CompletableFuture|CompletionStage|Mono|Uni)\b|^[^{]*\): (?:Promise|Deferred|Mono)<'
  waits: '(?:\b(?:await|return|yield|gather|WhenAll|all)\b|join!)[^\n]*\b${HELD}\b|\b${HELD}\.(?:await|then|catch|Result|Wait|GetAwaiter|join|get|block|flatMap|subscribe)|^\s*${HELD},?$'

utils:
  javascript, typescript:
    result-unused:
      inside:
        any:
          - kind: expression_statement
          - {kind: unary_expression, regex: '^(?:!|void )'}
          - {kind: parenthesized_expression, inside: {kind: if_statement}}
          - {kind: binary_expression, inside: {stopBy: {kind: parenthesized_expression}, kind: parenthesized_expression, inside: {kind: if_statement}}}
          - {kind: arguments, inside: {regex: '^(?:\w+\.)?(?:assert|invariant)\('}}
          - {kind: arrow_function, inside: {inside: {has: {field: function, regex: '\.(?:filter|every|some|forEach)$'}}}}
          - {kind: variable_declarator, regex: '^(?P<HELD>\w+)(?:: \w+)? =', matches: never-awaited}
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
      all: [{matches: a-call}, {regex: '^(?:[\w$@]+(?:\(\))?(?:\??\.|::))*?(?P<CHECK>${check})\('}, {matches: result-unused}]
      not:
        any:
          # What is chained to the call does wait.
          - regex: '^[^(]*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\s*\.'
          # An event's handler ends with it, so there is nothing to hold back.
          - inside:
              stopBy: {regex: ';$'}
              regex: '^(?:void )?[\w$.?]+\('
              not: {precedes: {regex: '^\w', stopBy: end}}
              inside:
                inside:
                  matches: a-function
                  any:
                    - regex: '^(?:async )?(?:function )?(?:on|handle)\w*(?:Click|Press|Log[iI]n|SignIn)\w*\('
                    - inside: {stopBy: {matches: a-function}, regex: '^(?:on|handle)\w*(?:Click|Press|Log[iI]n|SignIn)\w* ?[=:]'}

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
                  - elsewhere: {in: file, text: '\bawait [\w.]*\b${CHECK}\(|\b${CHECK}\(.*\)\.await'}
                  - counterpart: {regex: '\bawait [\w.]*\b${CHECK}\(|\b${CHECK}\(.*\)\s*\.await'}
                  - all:
                      - callee: {regex: '${later}'}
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
