rules:
  - id: read-modify-write
    topic: concurrent updates
    failure: concurrency
    weight: 76
    kinds: [source]
    in: code
    ask: If two calls to ${function} read the same ${field} before either saves, which update is lost?
    fact: ${field} is computed from the value that was read, and saved on line ${save_line}; the function shows no lock.
    answer: An update that the database computes (`SET n = n + 1`), a row lock, or a version that the write checks.
    follow_up: A hundred of these arrive in one second for the same row. What is the value afterwards?
    trigger: two updates of the same row at the same moment
    invariant: Every update counts exactly once.
    any:
      - added: '\b(?P<record>\w+)(?:\.|->)(?P<field>\w*${LEDGER}\w*) ?(?:[-+]=|\+\+|--)'
        not: '\b(?:self|this|result|stats|summary|metrics|report)(?:\.|->)'
        with:
          - {match: ['\b${record}(?:\.|->)(?i:save)', '(?i:save|update|replace|persist)\w*\((?:\w+, )?[&$]?${record}\b', '\.(?:[cC]ommit|SaveChanges\w*)\('], where: after, as: save}
          - {match: '\b${record}\b.{0,30}=.*(?i:get|find|load|fetch|query|first|single)', where: before}
      - fact: The new ${field} is computed from the value that was read; the function shows no lock.
        added:
          - '\b(?P<field>\w*${LEDGER}\w*)["'']? ?(?:=>?|:) ?\$?(?P<record>\w+)(?:\.|->)\w*${LEDGER}\w* [-+] '
          - '\b(?P<record>\w+)(?:\.|->)set(?P<field>\w*${LEDGER}\w*)\(\$?\w+(?:\.|->)get\w+\(\)(?: [-+] |\.(?:add|subtract)\()'
        with:
          - {match: '(?:[=:(] ?\$?|=> ?\$)${record}(?:\.|->)(?:get)?${field|any_case}\b', where: line}
          - {match: ['${DB_WRITE}', '(?:\.|->)update\(', 'UpdateAsync\('], within: 6}
      - added: '\b(?P<fresh>\w+) :?= (?P<field>(?:\w+(?:\.|->))?\w*${LEDGER}\w*) [-+] \w'
        with:
          - {match: '${DB_READ}', where: before}
          - {match: '(?i:\bupdate|\.set_?\w*\().*\b${fresh}\b', where: after, as: save}
    unless:
      - '${LOCK}'
      - '${ATOMIC}'
      - {match: '\bF\(|increment', where: statement}

define:
  ATOMIC:
    - '(?i:on_?\s?conflict|on duplicate key|insert (?:or )?ignore|insertOrIgnore|upsert|create_or_find_by|if_?absent|\bset_?nx\b|\bnx\b|compare_?and_?(?:set|swap)|rows_?affected|affected_?rows|\.row_?count|lock_version|row_?version)'
    - '(?i:\bupdate\b.*\bset\b.*\bwhere\b.*\b(?:status|state|version|used|paid|\w+_at is null)|where: \{[^}]*\b(?:status|state|version)\b.*data:|updateMany\(|\.(?:filter|where)\(.*(?:status|state).*\.update)'
  LEDGER: '(?i:balance|credits?|stock|quantity|inventory|count|counter|points|total|remaining|usage|attempts|uses|seats|views|amount)'
