rules:
  - id: test-skipped
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 66
    kinds: [test]
    ask: What fails when this skipped test runs, and what checks that behaviour while it is off?
    fact: Line ${line} switches a test off with ${SKIP}, whatever the environment.
    answer: The failure, whether the code or the test is at fault, and when it comes back on.
    follow_up: Would it have passed before this change?
    trigger: the case that the skipped test covered
    find:
      javascript, typescript:
        kind: [member_expression, identifier]
        regex: '^(?P<SKIP>(?:it|test|describe|context|test\.describe)\.(?:skip|fixme|failing)|x(?:it|test|describe))$'
        # A first argument that is no title is a condition.
        precedes: {regex: '^\((?:\s*["''`]|\)?$)|^\.$'}
        not: {matches: under-condition}
      python:
        any:
          - {kind: decorator, regex: '^@(?P<SKIP>(?:pytest\.mark\.|unittest\.)?(?:skip|xfail|expectedFailure))(?:$|\(\s*(?:reason|strict|["'')]))'}
          - {kind: call, regex: '^(?P<SKIP>pytest\.skip|self\.skipTest)\(', not: {matches: under-condition}}
          - {kind: assignment, regex: '^pytestmark = (?P<SKIP>pytest\.mark\.skip)\b'}
      java, kotlin: {matches: a-decorator, regex: '^@(?P<SKIP>Disabled|Ignore)\b|^@Test\(.*(?P<SKIP>enabled = false)'}
      csharp: {kind: attribute, regex: '^(?:Fact|Theory)\(.*(?P<SKIP>Skip) ?=|^(?P<SKIP>Ignore)\b'}
      rust: {kind: attribute_item, regex: '^(?P<SKIP>#\[ignore)\b'}
      go:
        kind: call_expression
        regex: '^(?P<SKIP>(?:t|\w+\.T\(\))\.Skip(?:f|Now)?|[XP](?:It|Describe|Context|Entry))\('
        not: {matches: under-condition}
      php:
        matches: a-call
        regex: '^(?:\$this->|self::|static::)(?P<SKIP>markTest(?:Skipped|Incomplete))\(|->(?P<SKIP>skip)\((?:''[^'']*'')?\)$'
        not: {matches: under-condition}
      ruby:
        kind: [call, identifier]
        any:
          - regex: '^(?P<SKIP>x(?:it|describe|context|scenario|specify))[ (]|^(?:it|describe|context|scenario) .*, (?P<SKIP>:skip\b|skip: (?:true|["'']))'
          # The first statement of a test that has others.
          - {regex: '^(?P<SKIP>skip|pending)(?:[ (]["''].*)?$', inside: {kind: body_statement}, precedes: {regex: '\w'}}
    unless:
      # It is no test of the suite, but something to run by hand.
      - {match: '(?i:manual|local(?:ly| dev)|performance|benchmark|requires? |needs? (?:a|an|network)|credentials|api.key|seed)', in: [strings, comments], where: hunk, within: 2}

utils:
  javascript, typescript, python, go, php:
    under-condition:
      inside:
        stopBy: {matches: a-function}
        any: [{matches: an-if}, {regex: '^(?:catch|except|case|default|else)\b'}]
