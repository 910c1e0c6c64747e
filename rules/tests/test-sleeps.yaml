rules:
  - id: test-sleeps
    enabled: false
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 46
    kinds: [test]
    in: code
    ask: On a slow runner, what happens to this test if the work takes longer than ${wait}?
    fact: The test waits a fixed time on line ${line}, and then asserts.
    answer: A wait for the condition itself, or a clock that the test controls.
    follow_up: Does it pass a hundred times in a row under load?
    trigger: a slow or busy test runner
    added: '(?P<wait>\b(?:[sS]leep|Task\.Delay|waitForTimeout)(?:\(.*\)| [\d.]+)|setTimeout\(\w+, \d+\))'
    with: [{match: '${ASSERT}', where: after, within: 8}]
    unless: [{match: '${LOOP}', where: parent}, '(?i:expir|eventually)', {match: '(?i:sleep|timeout|delay)', where: hunk, lines: removed}]

define:
  ASSERT: '(?i:assert|expect|\brequire\.|\bshould|verify|\bt\.(?:error|fatal|fail)|\.raises|Received\()'
