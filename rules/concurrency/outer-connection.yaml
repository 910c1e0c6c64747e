rules:
  - id: outer-connection
    topic: transactions
    failure: concurrency
    weight: 83
    kinds: [source]
    in: code
    ask: This call uses ${outer}, not ${tx}. What does it see of the open transaction, and what undoes it on a rollback?
    fact: It stands inside the transaction that opens on line ${open_line}.
    answer: The call made through the transaction, or why it must stay outside and can't wait for a lock or a connection that the transaction holds.
    follow_up: Every connection of the pool is in such a transaction, and each needs a second one. What happens?
    trigger: a rollback after this call, or a pool with no free connection
    invariant: All the work of the transaction runs on its connection.
    added: '(?:^|[^\w.])(?P<outer>(?:\w+\.)?(?:db|DB|pool|prisma|knex|conn))(?:\.\w+[.(]|[,)(])'
    not: '(?i:transaction|\bbegin|\b(?:tx|trx|txn|tnx)\b)'
    any:
      - with:
          - {match: '\b${outer}\.(?:\$|with|With)?[tT]ransaction\w*\((?:\w+, )?(?:func\(|async \(?|\()?(?P<tx>tx|trx|txn|tnx|t|client|manager)\b', where: around, as: open}
      - languages: [go]
        with:
          - {match: '^(?P<tx>\w+), \w+ :?= ${outer}\.Begin', where: before, as: open}
          - {match: '\b${tx}\.Commit\(', where: after}
    unless:
      - {match: '\b${tx}\b', where: statement}
