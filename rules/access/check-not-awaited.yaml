define:
  check: '(?P<CHECK>${GUARD_NAME}|[aA]uthorizeAsync|(?:[cC]an|[mM]ay)(?:_|[A-Z])\w+|(?:[hH]as|[iI]s|[cC]heck|[vV]erify|[vV]alidate)\w*(?:${ENTITLEMENT}|(?i:allowed|password|signature|token))(?:Async)?)'

utils:
  javascript, typescript:
    result-unused:
      inside:
        any:
          - kind: expression_statement
          - {kind: unary_expression, regex: '^!'}
          - {kind: parenthesized_expression, inside: {kind: if_statement}}
          - {kind: binary_expression, inside: {kind: parenthesized_expression, inside: {kind: if_statement}}}
          - kind: variable_declarator
            regex: '^(?P<HELD>\w+) ='
            inside: {precedes: {regex: '^if \(!?${HELD}\)'}}
  python:
    result-unused:
      inside:
        any:
          - kind: [expression_statement, not_operator, if_statement, boolean_operator]
          - kind: assignment
            regex: '^(?P<HELD>\w+) ='
            inside: {precedes: {regex: '^if (?:not )?${HELD}:'}}
  csharp:
    result-unused:
      inside: {any: [{kind: expression_statement}, {kind: assignment_expression, regex: '^_ ='}]}
  rust:
    result-unused:
      inside: {any: [{kind: expression_statement}, {kind: let_declaration, regex: '^let _'}]}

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
    find:
      python, javascript, typescript, rust, csharp:
        all: [{matches: a-call}, {regex: '${RECEIVERS}${check}\('}, {matches: result-unused}]
        # What is chained to the call does wait.
        not: {has: {field: function, regex: '\('}}
        any:
          - regex: '^[^(]*Async\('
          - all:
              - callee: {regex: '^[^({]*\b(?:async|Task)\b|^[^{]*\): Promise<'}
              # Of several functions of that name, it may be one that is not.
              - not: {callee: {not: {regex: '^[^({]*\b(?:async|Task)\b|^[^{]*\): Promise<'}}}
