gaps:
  - id: gap-delivery
    phrase: '${gap_retries}'
    not: 'outgoing|outbound|\b(send|emit|fire)s? (\w+ )?webhooks?'
    weight: 90
    settled: 'at.(least|most).once|exactly.once deliver|deliver\w* (is )?exactly|(may|can|will) (\w+ ){0,6}(twice|more than once|(several|multiple) times)|(redeliver|resend|retrie)s? .*\b(until|for up to)'
    decision: whether a message can arrive twice
    ask: 'Is delivery at least once or at most once: may a message arrive twice, or be lost?'
    failure: retries
    ticket_line: Delivery is at least once, and copies can overlap.
    acceptance: Deliver one message twice; the result is that of one delivery.
