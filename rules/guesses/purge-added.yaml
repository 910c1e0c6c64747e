rules:
  - id: purge-added
    topic: deleted records
    failure: growth
    weight: 60
    answer: The count in the largest installation, how the work is batched, and who reads old rows.
    follow_up: If it deletes too much, how do you get it back?
    trigger: years of old rows on the first run
    kinds: [source]
    in: [code, strings]
    ask: How many production rows will the first run of this clean-up delete at once, and who still needs any of them?
    fact: New code deletes rows by their age.
    added: '(?i:delete from|\.(?:delete|destroy)_all|(?:\.|->)delete\(\)|deleteMany|\.destroy\(\{|deleteFrom\(|diesel::delete|ExecuteDelete|RemoveRange)'
    with:
      - {match: '(?i:(?:_at|[a-z]at\b|[a-z]date|published|created|timestamp|expir)\w*\W{0,4}(?:<|__lte?\b|\.l[te]\(|\.lessThan|: \{ \[?(?:op\.)?lt))', within: 4, lines: added}
    unless:
      - {match: '(?i:delete|destroy)', where: file, lines: removed}
      - {match: '(?i:\blimit\b|in_batches)', where: statement}
      - {match: '(?i:create[_ ]?table|CreateModel|Schema::create)', kinds: [migration], lines: added}
