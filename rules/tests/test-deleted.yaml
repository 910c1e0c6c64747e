utils:
  javascript, typescript, ruby:
    a-test: {matches: a-call, regex: '^(?:it|test|scenario)[ (]\s*["''`](?P<TEST>[^"`\n]{3,90}?)["''`][,) ]'}
  go, python:
    a-test: {matches: a-function, has: {field: name, regex: '^(?P<TEST>[tT]est\w+)$'}}
  java, kotlin, csharp, php:
    a-test: {matches: a-function, regex: '^[^{]*(?:@Test|\[(?:Fact|Test|Theory)|public function test)', has: {field: name, regex: '^`?(?P<TEST>[^`]+)'}}
  rust:
    a-test: {matches: a-function, follows: {regex: '^#\[(?:\w+::)?test', stopBy: {kind: function_item}}, has: {field: name, regex: '^(?P<TEST>.+)'}}

rules:
  - id: test-deleted
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 60
    mode: request
    kinds: [test]
    ask: Would ${TEST} still pass on this code, and which test holds that case now?
    fact: The change deletes ${TEST}, adds no test, and removes next to no other code.
    answer: The test that covers the case now, or why the behaviour may change.
    follow_up: What could break now with every test still green?
    trigger: the case that the deleted test covered
    when: removed
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        matches: a-test
    unless:
      # Its body went into another test.
      - {match: '\w', where: tests, lines: added, count: 2}
      # It was renamed, or others took its place.
      - {match: ['\b(?:it|test|scenario|it_behaves_like)[ (.]+(?:["''`]|each|skip)', '\b(?:def|func|function|fn|fun|void|Task) '], where: tests, lines: added}
      # What it tested went too.
      - {match: '\w', kinds: [source, view, migration, config], lines: removed, count: 4}
      - {match: '(?i:remov|delet|drop|revert|clean|duplicat|redundant)', where: title}
