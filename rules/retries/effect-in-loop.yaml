rules:
  - id: effect-in-loop
    topic: partial failure
    failure: partial-failure
    weight: 57
    kinds: [source]
    in: code
    ask: If ${call} fails for one item halfway through this loop, what happens to the rest, and what does a second run repeat?
    fact: The loop on line ${loop_line} has an effect for each item, and handles no error.
    answer: A record of which items are done, or one job for each item.
    follow_up: The third of five hundred fails every time. How many copies do the first two get?
    trigger: a failure partway through the list
    invariant: Each item has its effect once, whatever happens to the others.
    added: '(?P<call>[\w.:>-]*(?i:send|deliver_now|charge|refund|payout)[\w.]*)\('
    not: '\b(?:def|func|function|fn|fun|void) |_later|\.delay'
    with:
      - {match: '${EFFECT}', where: line}
      - {match: '${LOOP}', not: '${RETRY}', where: around, as: loop}
    unless:
      - {match: ['${CATCH}', '\berr\b', '\.catch\(|allSettled|\.ok\(\)|if let Err', '(?i:already|idempoten|mark|sent_?at)'], where: block, of: loop}
      - {match: '^(?:break|return)\b', where: after, within: 2}
      - {match: '(?i:push)', where: line}
      - {match: '\b(?:def|fn|func|function|fun|Task|async) (?:\(.*\) )?${call}\(', where: file}
      - {match: '\b(?:def|fn|func|function|fun|Task|async) (?:\(.*\) )?${call}\(', where: other_files}

define:
  CATCH: '^(?:\} ?)?(?:catch|except|rescue)\b'
