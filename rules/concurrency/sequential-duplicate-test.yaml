rules:
  - id: sequential-duplicate-test
    part: outcome
    topic: overlapping calls to ${function}
    failure: proof
    weight: 70
    replaces: [area-tests]
    kinds: [test]
    ask: Which test fails when the two deliveries arrive together?
    fact: ${function|The test} sends them one after the other, and no changed test runs anything at the same time.
    answer: A test that releases two calls together, and counts one effect.
    follow_up: Take the duplicate check away and put a sleep in its place. Which test notices?
    trigger: two deliveries that overlap, which no test sends
    any:
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php: {matches: delivers}
        with: [{match: '(?:^|[^\w.])${CALL}(?:[( ]|$)', where: after, as: again}]
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: a-loop
            regex: '^[^\n]*(?:range\(2\)|range 2\b|\b2\.times|< 2;|\b0\.\.2\b)'
            has: {matches: delivers, stopBy: end}
    with:
      - {match: '(?i:duplicate|twice|idempot|replay|redeliver|same_? ?(?:event|webhook|message)|second_? ?deliver|once|repeated|retried)', where: around}
      # The change brings the handler too, and that tests for a payment that is done.
      - {match: '(?i:\b(?:if|unless)\b.*(?:paid|refunded|processed|handled|fulfilled))', where: change, lines: added, kinds: [source]}
      - {match: '${effect_delivery}', where: change}
    unless:
      - {match: '${TOGETHER}', where: tests}
      - {match: ['${flow_claim}', '${flow_lock}'], where: change, lines: added, kinds: [source]}

define:
  TOGETHER: '(?i:concurren|parallel|simultaneous|overlap|\brac(?:e|ing|es)\b|gather\(|allOf\(|runAsync|Promise\.all|thread|executor|wait_?group|errgroup|\bgo func|barrier|latch|Task\.(?:WhenAll|Run)|join!|join_all|spawn|TaskGroup|\bfork\b|\basync \{|\blaunch\b)'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    delivers:
      matches: named-call
      regex: '^(?:[\w$.>:-]*|request\(\w+\)\s*\.)\b\w*(?i:post|deliver|handle|webhook|process|consume|serveHTTP|perform|inject|\bon_?(?:pay|paid|event))\w*(?:[( ]|$)'
