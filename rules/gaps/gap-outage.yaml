gaps:
  - id: gap-outage
    phrase: '\b(call|query|ask|fetch\w* .{0,20}from|integrate with) (\w+ ){0,2}(external|third.party|partner|vendor|upstream)\b|\b(is|goes|are) (down|unavailable|unreachable)'
    weight: 45
    settled: 'time.?out|times out|deadline|fall(s|ing)? ?back|fail (open|closed)|\b50[234]\b|(down|unavailable|unreachable),? .*\b(return|show|reject|deny|queue|serve|use|retry)'
    decision: what happens when the other service is down
    ask: How long do we wait for the other service, and do we then refuse, carry on or queue?
    failure: timeouts
    ticket_line: Wait at most <n> seconds, then <refuse / fall back / queue>.
    acceptance: Let the service hang; the caller gets <answer> in time.
    fills: '(?i)timeout=(?P<n>\d\d?)\b'
    choices:
      - chose: to let everyone through on an error
        against: 'fail closed|(down|unavailable|error|fail)\w*.*\b(deny|denied|refuse|reject)'
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        weight: 80
        added: '${gap_catch}'
        with:
          - {match: '(?i)^\s*(return )?(true\b|next\(\))', where: inside}
      - chose: a time limit
        <<: *program
        added: '(?i)timeout ?[=:]|(with|\.|connect|read)timeout\(|WithDeadline|CancelAfter'
