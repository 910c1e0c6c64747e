rules:
  - id: test-skipped
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 66
    kinds: [test]
    in: code
    unless: [{match: '(?i:disabled because|manual|network)', where: hunk, within: 3, in: comments}]
    ask: What fails when this skipped test runs, and what checks that behaviour while it is off?
    fact: Line ${line} switches a test off with ${match}.
    answer: The failure, whether the code or the test is at fault, and when it comes back on.
    follow_up: Would it have passed before this change?
    trigger: the case that the skipped test covered
    any:
      - added: '\b(?:it|test|describe)\.skip\b|^\s*(?:xit|xdescribe|xcontext|xtest)\b|@(?:pytest\.mark\.(?:skip|xfail)|unittest\.skip|Disabled|Ignore)\b|#\[ignore|\(Skip ?= ?"|\[Ignore\b'
      - added: '\bt\.Skip(?:f|Now)?\b|markTest(?:Skipped|Incomplete)|^\s*(?:skip|pending)(?: ["'']|$)'
        with: [{match: '\w', where: siblings}]
        unless: [{match: '\b(?:if|unless|catch|else)\b', where: parent}]
      - added: '\b(?:it|test|describe|context)\.only\b|^\s*(?:fit|fdescribe)[ (]+["'']'
        ask: With ${match} left in, which other tests no longer run?
        fact: Line ${line} tells the runner to run only this test.
