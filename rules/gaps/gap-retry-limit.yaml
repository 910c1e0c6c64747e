gaps:
  - id: gap-retry-limit
    phrase: '\b(retry (on|if|when|failed|the|it|them|automatically)|be retried|try (it )?again|keep trying|add retr(y|ies))\b|\b(should|must|will|with) retr(y|ies)\W*$|\bretry logic|\b(robust|resilient) (against|to)|\bmore (resilient|robust|reliable)|\b(transient|intermittent) (\w+ )?(error|failure)s'
    about: 'retr[yi]|again|trying|retried|robust|resilien|reliab|transient|intermittent|flaky'
    weight: 80
    settled: '\b${gap_number} (\w+ )?(times|attempts|tries|retries)|give up|dead.letter|(once|twice|for up to)\b.*(retr|back.?off)|retr\w+ (\w+ )?(once|twice|for )|never (be )?retr'
    decision: when to stop retrying
    ask: Which errors are retried, how many times, and what happens after the last try?
    failure: retries
    ticket_line: Retry <errors> up to <n> times with backoff, then <action>.
    acceptance: Fail every call; count <n> tries and one reported failure.
    fills: '(?i)(max_?(attempts|retries|tries)|attempts|retries)\w* ?[=:] ?(?P<n>\d+)\b'
    choices:
      - chose: a bounded number of tries
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        added: '(?i)max_?(attempts|retries|tries)|(attempts?|tries|retries) ?([<>]=?|==|:|in range)|stop_after|retr\w+[(=]\d|\bfor .*(<=? ?[2-9]\b|range\([2-9]\))'
      - chose: to try for ever
        against: '(at most|up to|max\w*( of)?) ${gap_number} (times|attempts|tries|retries)'
        <<: *program
        weight: 65
        added: '(?i)while ?\(?true|^\s*(for|loop) (\{|do)'
        with:
          - {match: '(?i)sleep|delay|setTimeout', where: inside}
          - {match: '${gap_catch}', where: inside}
