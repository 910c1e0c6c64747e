rules:
  - id: test-deleted
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 60
    kinds: [test]
    in: [code, strings]
    ask: Would ${test} still pass on this code, and which test holds that case now?
    fact: The change deletes ${test}, adds no test, and removes no function from the source.
    answer: The test that covers the case now, or why the behaviour may change.
    follow_up: What could break now with every test still green?
    trigger: the case that the deleted test covered
    any:
      - removed: '${TEST}'
      - removed: '\b(?:void|Task|fun|fn) `?(?P<test>\w[\w ]*)`?\(\)'
        with: [{match: '@Test|\[(?:Fact|Test)\]|#\[(?:tokio::)?test', where: decorators}]
    with:
      - {match: '${ASSERT}', where: inside, lines: removed}
    unless:
      - {match: '\S', where: inside, lines: unchanged, count: 3}
      - {match: ['${TEST}', '@Test|\[(?:Fact|Theory)|#\[\w*:*test|^it\b'], where: tests, lines: added}
      - {match: '\b(?:def|func|function|fn|fun|class|public|export) ', kinds: [source], lines: removed}
      - {match: '\w', kinds: [source, config, migration], lines: removed, count: 8}
      - {match: '(?i:feature|flag|\bdrop )', kinds: [source, migration], lines: removed}
      - {match: '\w', kinds: [source, view], lines: removed, count: 3}

define:
  TEST: '(?:\b(?:it|test|scenario)[ (]["''`](?P<test>[^"`]+?)["''`][,) ]|\b(?:def|func|function|fn|void|Task|fun) `?(?P<test>[tT]est\w+|\w+_\w+_\w+|should\w+))'
  ASSERT: '(?i:assert|expect|\brequire\.|\bshould|verify|\bt\.(?:error|fatal|fail)|\.raises|Received\()'
