rules:
  - id: purge-added
    topic: deleted records
    failure: growth
    weight: 60
    kinds: [source]
    in: [code, strings]
    added: '(?i:delete from|\.(?:delete|destroy)_all|(?:\.|->)delete\(\)|deleteMany|\.destroy\(\{|deleteFrom\(|diesel::delete|ExecuteDelete|RemoveRange)'
    with: [{match: '(?i:(?:_at|[a-z]date|published|created|timestamp|expir)\w*\W{0,4}(?:<|__lte?\b|\.l[te]\(|\.lessThan|: \{ \[?(?:op\.)?lt))', within: 4, lines: added}]
    unless:
      - {match: '${ASIDE}', where: path}
      - {match: '(?i:delete|destroy)', where: file, lines: removed}
      - {match: '(?i:create_?table)', where: change, lines: added}
      - {match: '(?i:\blimit \d)', where: statement}
      - {match: '(?i:create[_ ]?table|Schema::create)', kinds: [migration], lines: added}
    ask: How many production rows will the first run of this clean-up delete, and who still needs any of them?
    fact: New code deletes rows by their age.
    answer: The count in the largest installation, how the work is batched, and who reads old rows.
    follow_up: If it deletes too much, how do you get it back?
    trigger: years of old rows on the first run

define:
  # Paths of code that no user depends on.
  ASIDE: '(?i:seed|dummy|fixture|random_data|demo|scripts?/|examples?/|bench|mock|fake|noop|memory|\.rake$|console\.|static/|wwwroot/|vendor|tests?\b|dev/)'
