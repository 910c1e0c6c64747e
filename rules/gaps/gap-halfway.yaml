gaps:
  - id: gap-halfway
    phrase: '${gap_bulk}|\b(in bulk|bulk.(updat|import|edit|delet|upload|send|creat|invit|action|operation)\w*|in batches|batch (of|update|import|job|process)\w*|transfers? .{0,30}(between|from|to)|handle (\w+ )?(errors|failures)|partial(ly)? fail\w*|fail\w* gracefully)|\bsome (\w+ ){0,3}(may|might|can|will) fail|\bif (something|anything|a step|one( of them)?) (fails|goes wrong)|\bsend \w+ \w+ to (all|every|each)\b|\bmove (money|funds|credits|points)'
    not: '\b(csv|excel|spreadsheet)\b|\buser import|\bimport\w* (\w+ )?(users|contacts)'
    weight: 60
    settled: 'all.or.nothing|atomic|transaction|roll(s|ed)? ?back|compensat|resum|(fail|invalid|bad|error).*\b(skip|continu|rest\b|others|remaining|abort|stop|report|dead.letter)'
    decision: what remains after a failure halfway
    ask: If it fails for some items or steps, are the others kept or all undone, and who is told?
    failure: partial-failure
    ticket_line: A failure halfway <undoes everything / keeps what is done and reports the rest>.
    acceptance: Fail the second write; check what is stored and what the caller is told.
    choices:
      - chose: one transaction
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        added: '${gap_tx}'
      - chose: separate writes that can stop halfway
        against: 'all.or.nothing|(one|single|same|a) (database |db )?transaction|both or neither'
        <<: *program
        weight: 65
        added: '${gap_store}'
        with:
          - {match: '${gap_store}', where: after, as: second}
