rules:
  - id: test-asserts-nothing
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 56
    kinds: [test]
    in: [code, strings]
    ask: Short of an exception, which wrong result would make ${test} fail?
    fact: The body of this new test shows no assertion.
    answer: An assertion on the result or the stored state.
    follow_up: Does it still pass if the code under test does nothing?
    trigger: code that runs and gives a wrong result
    any:
      - added: ['\b(?:it|test)[ (]["''`](?P<test>.+)["''`].*(?:\{|do)$', '\b(?:def|func|function) (?P<test>[tT]est\w+)']
        with: [{match: '\w', where: inside, lines: added}]
      - added: '\b(?:void|Task|fun|fn) `?(?P<test>\w[\w ]*)`?\(\)'
        with: [{match: '@Test|\[(?:Fact|Test)\]|#\[(?:tokio::)?test', where: decorators}, {match: '\w', where: inside, lines: added}]
      - added: '(?i:assert(?:_?true|\.true)?!?[( ]true\)?;?$|expect\(true\)\.to(?:Be|Equal| be| eq)\W+true)|\.called_(?:once_)?with\(|^\s*expect\([\w.]+\)(?:\.to\w+)?;$'
        ask: What could make line ${line} of this test fail?
        fact: "${code} looks like an assertion, but checks no result."
    unless:
      - {match: ['${ASSERT}', '[cC]heck[A-Z_(]|\.is[A-Z]|(?i:\.run\(|\(t[,)]|throw|raise|fail|must|snapshot|unwrap|panic|wait_?(?:for|until)|test|\) \.|\?;|"{3}|<<|@"|"[^"]{80})'], where: inside}
      - {match: '(?i:exception|error|throw|raise|expected)', where: hunk, within: 6, in: comments}
      - {match: '\w', where: inside, lines: unchanged}
      - {match: '(?i:(?:no|without).{0,5}(?:raise|throw|fail|crash|panic|error|exception)|expected|should_panic|TestMain|skip|smoke)', where: decorators}
      - '->expects\(|\bverify\('
      - {match: '\bawait \w+$|\bawait \w+;', where: block}

define:
  ASSERT: '(?i:assert|expect|\brequire\.|\bshould|verify|\bt\.(?:error|fatal|fail)|\.raises|Received\()'
