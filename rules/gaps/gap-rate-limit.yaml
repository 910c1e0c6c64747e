gaps:
  - id: gap-rate-limit
    phrase: '${gap_limit}|\b(add|need|implement)\w* (\w+ )?rate.limit\w*|\brate.limit the|brute.forc\w+|too many (\w+ )?(attempts|requests)|\bafter (too many|several|repeated|multiple) (failed|wrong)|\bthrottle \w+'
    about: 'limit|brute|attempts|too many|lock|throttl|failed|guess|spam'
    weight: 80
    settled: '\b(ip|e-?mail|user) \d+/|\b${gap_number} (\w+ ){0,2}(attempts|tries|requests|failures|logins|per|an? (second|minute|hour|day))\b|\d ?/ ?(s|sec|min|h)'
    decision: what a limit counts by
    ask: How many tries are allowed in what time, and are they counted by account, by address or by both?
    failure: access
    ticket_line: At most <n> tries in <time> for each <account>, across all servers.
    acceptance: Spread the tries over two servers and addresses; the limit holds.
    choices:
      - chose: to count by a header that the caller sets
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        weight: 65
        added: '(?i)x.forwarded.for'
        unless:
          - {match: '(?i)trusted', where: file}
      - chose: a counter that all servers share
        <<: *program
        added: '(?i)(\.|->|::)(incr|increment|zadd|StringIncrement)\w*\(|\w*(attempts|failures|count) = \S*(attempts|failures|count) \+ 1'
