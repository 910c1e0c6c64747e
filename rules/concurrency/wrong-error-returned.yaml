rules:
  - id: wrong-error-returned
    topic: hidden failures
    failure: swallowed-errors
    weight: 80
    mode: request
    kinds: [source]
    ask: This branch tests ${TESTED} but passes on ${RETURNED}. When ${TESTED} is set, what does ${RETURNED} hold, and what does the caller take for success?
    fact: ${TESTED} is not used in its own branch.
    answer: The error that was tested, returned, and a test that makes this step fail.
    follow_up: The other error is nil, and a transaction is around this code. Is it committed?
    trigger: a failure of the step that is tested here
    invariant: A failure is never reported as success.
    find:
      go:
        kind: if_statement
        all:
          - has: {field: condition, regex: '^(?P<TESTED>${NAME}) != nil$'}
          - has:
              field: consequence
              has: {kind: return_statement, regex: '[ (](?P<RETURNED>${NAME})\)?$'}
              not: {regex: '\b${TESTED}\b'}
        not:
          any:
            # The first failure is what the caller should hear of.
            - inside: {kind: [if_statement, expression_switch_statement], regex: '^[^\n]*\b${RETURNED}\b', stopBy: {matches: a-function}}
            - has: {field: consequence, regex: '\b${RETURNED} :?= '}
            # It was built as an error, so it is not nil.
            - inside: {matches: a-function, stopBy: end, regex: '\b${RETURNED} :?= &?[\w.]*(?:Err|errors\.|Wrap)'}

define:
  NAME: '(?:[a-z]?err\d?|[a-z]\w*Err)'
