rules:
  - id: same-on-both-sides
    topic: comparisons
    failure: compatibility
    weight: 74
    mode: request
    kinds: [source, view]
    ask: ${SIDE} stands on both sides of ${OPERATOR}. Which other value was one of them meant to be?
    fact: The two sides of the expression on line ${line} are the same.
    answer: The value that was meant, and a test in which the two differ.
    follow_up: Which test should have failed?
    trigger: a case in which the two values differ
    find:
      go, javascript, typescript, java, kotlin, rust, csharp, php: {kind: binary_expression, matches: twice}
      python: {kind: [comparison_operator, boolean_operator], matches: twice}
      ruby: {kind: binary, matches: twice}

define:
  OPERATORS: '===?|&&|\|\||\?\?|and|or|[<>]=?'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    # A call may give another value each time, and `x != x` is a test for NaN.
    twice:
      all:
        - has: {nthChild: 1, regex: '^(?P<SIDE>[!$@]?[A-Za-z_][^()\n]{2,60})$'}
        - regex: '^${SIDE}\s+(?P<OPERATOR>${OPERATORS})\s+${SIDE}$'
