rules:
  - id: lock-removed
    topic: concurrent updates
    failure: concurrency
    weight: 86
    kinds: [source]
    in: [code, strings]
    ask: With ${lock} gone from ${function}, what keeps two callers from running this at once?
    fact: The change removes ${lock}, and the function takes no other lock.
    answer: What the lock protected, and the constraint or single owner that protects it now.
    follow_up: Two requests for the same record now run side by side. Walk through both, line by line.
    trigger: two callers in this code at the same moment
    invariant: Only one caller at a time changes this state.
    removed: '(?P<lock>[\w.]+\.R?Lock\(\)|\bFOR (?:NO KEY )?UPDATE\b|\b\w*(?:for_update|[fF]orUpdate)\b|\bwith_(?:advisory_)?lock\b|\.lock!|\bsynchronized\b|@Synchronized|\block ?\(\w+\)|\bwith [\w.]*lock\b|pg_advisory\w*lock|\bwithLock\b|\.lock\(\))'
    with:
      - {match: '\w', where: signature, lines: unchanged}
    unless:
      - {match: ['${LOCK}', '(?i:atomic|concurrent)', '${ATOMIC}'], lines: new}
      - {match: '${LOCK}', where: change, lines: added, kinds: [source]}

define:
  ATOMIC:
    - '(?i:on_?\s?conflict|on duplicate key|insert (?:or )?ignore|insertOrIgnore|upsert|create_or_find_by|if_?absent|\bset_?nx\b|\bnx\b|compare_?and_?(?:set|swap)|rows_?affected|affected_?rows|\.row_?count|lock_version|row_?version)'
    - '(?i:\bupdate\b.*\bset\b.*\bwhere\b.*\b(?:status|state|version|used|paid|\w+_at is null)|where: \{[^}]*\b(?:status|state|version)\b.*data:|updateMany\(|\.(?:filter|where)\(.*(?:status|state).*\.update)'
