rules:
  - id: test-focused
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 74
    kinds: [test]
    ask: With ${FOCUS} left in, the runner passes over the other tests. Do they still pass?
    fact: Line ${line} tells the runner to run only what is marked.
    answer: The mark is taken out, and the whole suite has run.
    follow_up: What would have caught this in CI?
    trigger: a fault that one of the other tests finds
    find:
      javascript, typescript:
        kind: [member_expression, identifier]
        regex: '^(?P<FOCUS>(?:it|test|describe|context|suite|test\.describe)\.only|fit|fdescribe)$'
        precedes: {regex: '^\((?:\s*["''`]|$)|^\.$'}
      ruby:
        kind: call
        regex: '^(?P<FOCUS>f(?:it|describe|context)) ["'']|^(?:it|describe|context|scenario) .*, (?P<FOCUS>:focus\b|focus: true)'
      go: {kind: call_expression, regex: '^(?P<FOCUS>F(?:It|Describe|DescribeTable|Context|When|Entry))\('}
      php: {kind: member_call_expression, regex: '(?s)^(?:it|test)\(.*(?P<FOCUS>->only\(\))$'}
      python: {kind: decorator, regex: '^@(?P<FOCUS>pytest\.mark\.only)$'}
