gaps:
  - id: gap-refund-limit
    phrase: '${gap_refund}'
    about: refund
    weight: 60
    settled: 'exceed|more than|at most|up to|in full|full refunds? only|only full|remaining|capped|refundable'
    decision: how much can be refunded
    ask: Can a payment be refunded in parts or twice, and what caps the total?
    failure: money
    ticket_line: The refunds of one payment together never exceed it.
    acceptance: Refund 60 of 100 twice; the second is refused.
    choices:
      - chose: to count earlier refunds
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        added: '(?i)\bsum\b.*(amount|cents)|refunded\S* [+-] | [+-] \S*refunded|refunds.*\b(sum|reduce)'
