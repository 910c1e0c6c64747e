rules:
  - id: assertion-weakened
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 62
    mode: request
    kinds: [test]
    in: [code, strings]
    answer: Why the old assertion no longer holds, and what pins the behaviour now.
    follow_up: Would the old assertion pass on this code?
    trigger: a wrong result that the old assertion caught
    any:
      - changed:
          from: '(?:(?i:equals?|equalTo|assertSame|assert_eq!|toBe|\.Be|\beql?|CalledWith|CalledTimes|called_once_with)[( ]|assert .* == |shouldBe ).*'
          to:
            - '(?i:toBeTruthy|toBeDefined|not_?(?:be_?)?(?:null|nil|none|empty|zero)|not\.toBe(?:Null|Undefined)|(?:not_to|to_not) be_(?:nil|empty)|be_(?:present|truthy|an?\b)|greater\w*|anything)'
            - 'toHaveBeenCalled\(\)|assert_called\(\)|is_(?:some|ok)\(|\bbe >|is not None|(?i:assert).*(?: >=? | != null)|assert [\w.]+$|assertTrue\([\w.]+\)|(?i:instance_?of|isinstance)|shouldNotBe'
          lost: '(?i:equal|toBe\b|\bBe\b|eql?\b|Same|==|With|Times|shouldBe)'
        not: 'not\.toHaveBeenCalled'
        ask: Which wrong result passes this test now that it no longer checks ${old_code}?
        fact: An exact assertion becomes a looser one.
        unless:
          # The test was rewritten, or checks the value on another line.
          - {match: '\w', where: hunk, lines: added, count: 3}
      - changed: {from: '(?i:raises|assertThrows|toThrow|raise_error|expectException|Throws\w*<).*', gained: '^(?:(?:Base)?Exception|Throwable|StandardError|Error|Any\w*|ThrowsAny\w*)?$', lost: '^\(?[A-Z]\w+(?:Error|Exception)\)?$'}
        not: 'not_to|to_not|\.not\.'
        ask: Which unrelated failure passes this test now that it no longer expects ${lost}?
        fact: The test accepts any error.
      - changed: {from: '(?i:\b(?:delta|epsilon|tolerance|rel|abs|[ar]tol|be_within|within|offset)[=:(] ?)[\d.e-]+', lost: '^[\d.e-]+$', direction: up}
        with: [{match: '(?i:assert|expect)', where: statement}]
        ask: What made the result drift, so that the tolerance has to go from ${lost} to ${gained}?
        fact: The assertion allows a larger error.
    unless:
      # A new comment says why.
      - {match: '\w \w+ \w', in: comments, where: hunk, within: 12, lines: added}
