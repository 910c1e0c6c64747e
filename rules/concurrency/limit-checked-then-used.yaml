rules:
  - id: limit-checked-then-used
    topic: overlapping calls to ${function}
    failure: concurrency
    weight: 73
    kinds: [source]
    in: code
    ask: If two calls to ${function} pass this check of ${amount} at the same moment, what keeps the two together within the limit?
    fact: The check on line ${line} and the write on line ${write_line} are separate steps; the function shows no lock.
    answer: A conditional update or a row lock that makes check and write one step, or why a small overshoot is fine.
    follow_up: Someone sends fifty of these at once on purpose. How far past the limit do they get?
    trigger: two requests that each fit, but not together
    invariant: The limit holds however many calls overlap.
    added: '\bif\b.*?(?P<amount>[\w.$>-]*(?i:balance|stock|seats|quota|credits|remaining|available|count|redemptions|uses)\w*)(?:\(\))? (?:<|>=?) [A-Za-z_$]'
    with:
      - {match: '\b(?:return|raise|throw)\b', where: block}
      - {match: ['(?i:balance|stock|quota|credits|remaining|available)\w*(?:\(\))? <', '>=? [\w.$>:-]*(?i:max|limit|quota|seats|capacity)'], where: line}
      - {match: ['${DB_READ}', '(?i:\.count\b|getCount|count_?by)'], not: '^(?:def|func|public|private)', within: 12}
      - {match: '${DB_WRITE}', where: after, within: 30, as: write}
    unless:
      - {match: '(?i:delete|empty)', where: signature}
      - '${LOCK}'
      - '${ATOMIC}'
      - {match: '(?i:lock)', where: before}

define:
  ATOMIC:
    - '(?i:on_?\s?conflict|on duplicate key|insert (?:or )?ignore|insertOrIgnore|upsert|create_or_find_by|if_?absent|\bset_?nx\b|\bnx\b|compare_?and_?(?:set|swap)|rows_?affected|affected_?rows|\.row_?count|lock_version|row_?version)'
    - '(?i:\bupdate\b.*\bset\b.*\bwhere\b.*\b(?:status|state|version|used|paid|\w+_at is null)|where: \{[^}]*\b(?:status|state|version)\b.*data:|updateMany\(|\.(?:filter|where)\(.*(?:status|state).*\.update)'
