rules:
  - id: assertion-weakened
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 62
    kinds: [test]
    in: [code, strings]
    answer: Why the old assertion no longer holds, and what pins the behaviour now.
    follow_up: Would the old assertion pass on this code?
    trigger: a wrong result that the old assertion caught
    any:
      - changed:
          from: '(?:(?i:equals?|assertSame|assert_eq!|toBe|\beq|CalledWith)\(|assert .* == ).*'
          to: '(?:(?i:toBeTruthy|toBeDefined|not_?(?:null|nil|none|empty|zero)|be_present|greater\w*|anything|toHaveBeenCalled\(\)|is_(?:some|ok)\(|assertIn\(|\bbe >)|is not None|assert.* (?:>=?|<|in) |assert [\w.]+$)'
          lost: '(?i:equal|toBe\b|eq\b|Same|==|With)'
        ask: Which wrong result passes this test now that it no longer checks ${old_code}?
        fact: An exact assertion becomes a looser one.
        unless: [{match: '\w', not: '${ASSERT}', where: hunk, lines: added}, {match: '(?i:id\(?\)+;?$)', where: line}]
      - removed: '^\s*(?:(?:self\.|\$this->)?[aA]ssert|(?:await )?expect\(|require\.|t\.(?:Error|Fatal)).*'
        ask: Would the removed assertion still pass on this code, and if not, who relied on what it checked?
        fact: The test stays, but loses ${code} and gains no assertion.
        with: [{match: ['${TEST}', '^it\b', '\b(?:void|Task|fun|fn) '], where: around, lines: unchanged}]
        unless:
          - {match: '${TEST}', where: around, lines: removed}
          - {match: '${ASSERT}', where: file, lines: added}
          - {match: '\w', not: '${ASSERT}', where: siblings, lines: removed}
          - {match: '\w', kinds: [source, view], lines: removed, count: 8}
    unless:
      - {match: '\w', kinds: [source], lines: removed, count: 6}

define:
  TEST: '(?:\b(?:it|test|scenario)[ (]["''`](?P<test>[^"`]+?)["''`][,) ]|\b(?:def|func|function|fn|void|Task|fun) `?(?P<test>[tT]est\w+|\w+_\w+_\w+|should\w+))'
  ASSERT: '(?i:assert|expect|\brequire\.|\bshould|verify|\bt\.(?:error|fatal|fail)|\.raises|Received\()'
