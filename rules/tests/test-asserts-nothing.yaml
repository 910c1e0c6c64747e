rules:
  - id: test-asserts-nothing
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 60
    mode: request
    kinds: [test]
    ask: ${CHECK} holds whatever the code does. What was it meant to check?
    fact: Line ${line} looks like an assertion, but cannot fail.
    answer: An assertion on the result or the stored state.
    follow_up: Does the test still pass if the code under test does nothing?
    trigger: code that runs and gives a wrong result
    any:
      - in: code
        added:
          - '(?P<CHECK>(?i:\bassert(?:_?true|\.(?:is)?true|\.ok)?!?(?:\((?:t, )?true\)| true$)|expect\(true\)\.to(?:Be|Equal| be| eq)\W+true\)?))'
          - '^\s*(?P<CHECK>assert .{1,50} or True)$|^\s*(?P<CHECK>assert [\w.]+\.called_(?:once|with|once_with))\b'
        # Such a line marks a test that only must not throw.
        with: [{match: '(?i:assert|expect)', where: hunk, within: 2, lines: removed}]
      - find:
          javascript, typescript:
            kind: expression_statement
            regex: '^(?P<CHECK>expect\([\w.]+(?: ===? [\w.''"]+)?\)(?:\.not)?(?:\.to[A-Z]\w+)?);?$'
          python:
            kind: [expression_statement, assert_statement]
            regex: '^(?:assert )?(?P<CHECK>[\w.]+\.called_(?:once|with|once_with))\(|^(?P<CHECK>[\w.]+\.assert_(?:not_called|called\w*))$'
          java, kotlin:
            matches: a-call
            regex: '^(?P<CHECK>assertThat\([\w.]+(?:\(\))?\))$'
            inside: {regex: '^assertThat\([\w.]+(?:\(\))?\);$|^\{'}
      # A value is compared with itself.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: a-call
            regex: '^(?P<CHECK>(?:[\w$]+(?:\.|->|::))?(?i:assert_?(?:equals?|eq!|same)|(?:Are)?Equal|expect)\((?:t, )?(?P<VALUE>[a-z$][\w.]+)(?:, |\)\.to(?:Be\(|Equal\(| eq\())(?P<VALUE>[a-z$][\w.]+)\))$'
        unless: [{match: '(?i:reflexiv|test_?equal|equality|hash_?code|itself)', in: [code, comments, strings]}]
    unless:
      # A comment says why.
      - {match: '\w \w+ \w', in: comments, where: hunk, within: 2}
