rules:
  - id: sequential-duplicate-test
    part: outcome
    topic: overlapping calls to ${function}
    failure: proof
    weight: 70
    replaces: [area-tests]
    kinds: [test]
    in: [code, strings]
    ask: Which test fails when the two deliveries arrive together?
    fact: ${function|The test} sends them one after the other, and no changed test runs anything at the same time.
    answer: A test that releases two calls together, and counts one effect.
    follow_up: Take the duplicate check away and put a sleep in its place. Which test notices?
    trigger: two deliveries that overlap, which no test sends
    any:
      - added: '(?P<call>[\w.]*\b\w*(?i:post|deliver|handle|webhook|process|receive|consume|serveHTTP|send|perform|inject|notify|\bon_?(?:pay|paid|event)|\bhit\b|\bfire)\w*)[( ]'
        not: '\b(?:def|func|function|fn|fun|void|it|test|describe|assert_\w+|verify|const \w+ = \(\) =)\b'
        with:
          - {match: '(?:^|[^\w.])${call}[( ]', not: '\b(?:assert_\w+|verify|toHaveBeenCalled\w*)\b', where: after, as: again}
      - added: '\brange\(2\)|\brange 2\b|\b2\.times|< 2;|\b0\.\.2\b|repeat\(2\)'
        with:
          - {match: '(?i:post|deliver|handle|webhook|process|receive|consume|serveHTTP|send|perform)', where: block}
    with:
      - {match: '(?i:duplicate|twice|idempot|replay|redeliver|same_? ?(?:event|webhook|message)|second_? ?deliver|once|repeated|retried)', not: '(?i:token|login|factor)', where: around}
      - {match: '(?i:hook|callback|consum|event|\bevt|deliver|payload|paid|payment)', where: file, within: 12}
      - {match: '(?i:paid|\bpay|hook|charge|mail|receipt|confirm|refund|order)', where: change}
    unless:
      - {match: '${TOGETHER}', where: tests}

define:
  TOGETHER: '(?i:concurren|parallel|simultaneous|overlap|\brac(?:e|ing|es)\b|gather\(|allOf\(|runAsync|Promise\.all|thread|executor|wait_?group|errgroup|\bgo func|\bgo \w|barrier|latch|Task\.(?:WhenAll|Run)|join!|join_all|spawn|TaskGroup|\bfork\b|\basync \{|\blaunch\b)'
