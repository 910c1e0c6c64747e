controls:
  - id: guard-atomic
    <<: &guard {failure: concurrency, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: makes the check and the write one step
    weight: 55
    about: '${ABOUT_RACES}'
    added: '${ONE_STEP}|${gap_mutex}|(?i:\band \S*(version|status|state|revision)\S* = |update_all|updateMany|ExecuteUpdate|if.?match|ConditionExpression|lock_version)'
  - id: risk-read-then-write
    <<: &risk {failure: concurrency, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: writes back a value that it read earlier, with nothing to stop a write between
    weight: 75
    about: '${ABOUT_RACES}'
    unless:
      - {match: '${ONE_STEP}|${gap_mutex}|(?i:version)', where: file}
    any:
      - added: '(?P<old>\w+)(, \w+)?(: \w+)? :?= .*(${gap_read}|(?i:query_?row|fetch_?one))'
        with:
          - {match: '\b${old}\b[\w.()\[\]"''>-]* ([+-]=?|<<) [\w$]|\.\.\.${old}\b|\*\*${old}\b|\b${old}(\.|->)\w+(\+\+|--|\.(append|push|add|subtract|plus|minus|merge)\()', where: after, as: sum}
          - {match: '${gap_store}|(?i:(\.|->|::)(h?set|setex|put|commit|StringSet)\w*\()', where: after}
      - added: '\w\.\w+\.(deep_)?merge\(|\{ ?(\.\.\.|\*\*)\w+\.\w+,|array_merge\(\$\w+->|\[\.\.\.\w+\.\w+,'
        not: 'req\.|params\.merge'
        with:
          - {match: '${gap_store}', where: function}
      - added: '(?i)(\.|->|::)(h?set|setex|put)\w*\(.*\bget\w*\(.* [+-] '
  - id: risk-version-unenforced
    <<: *risk
    fact: compares the version in memory, and writes without it
    weight: 75
    added: '(?i)\b(if|unless)\b.*(version|revision|etag|updated_?at)\S* (!==?|==) '
    with:
      - {match: '${gap_write}', where: after}
    unless:
      - {match: '${gap_row_lock}|${gap_affected}|${gap_mutex}|(?i:(where|filter)\b.*(version|revision)|lock_version|OriginalValue)', where: change}
  - id: risk-write-unread
    <<: *risk
    fact: does not look whether its conditional write changed a row
    weight: 65
    added: '(?i)\bwhere\b.*\band \S*(version|stock|quantity|balance|status|remaining|available)\S* (=|>=?) '
    with:
      - {match: '(?i)\bupdate \S+ set\b', where: statement}
    unless:
      - {match: '${gap_affected}|[=!]==? [01]\b|[<>] [01]\b|\.zero\?|\bint \w+\(|\): Int\b', where: file}
      - {match: '^(return|if)\b|^(\w+ )?\$?\w+(, err)? :?= ', where: statement, not: '^_|(?i:sql|query|stmt)\w* :?='}
  - id: risk-next-number
    <<: *risk
    fact: takes the highest number and adds one, which two callers can do at once
    weight: 65
    about: 'number|sequen|unique|position|concurren|same time'
    added: '(?i)(\bmax\w*|maximum|count|last\w*|latest|highest)\b.* \+ 1\b'
    not: '(?i)attempt|retr|page|\bset \w+ ='
    with:
      - {match: '${gap_write}', where: function}
    unless:
      - {match: '${gap_row_lock}|${gap_claim}|${gap_affected}|nextval', where: change}
  - id: risk-look-then-put
    <<: *risk
    fact: looks whether something is there and then puts it, in two steps
    weight: 55
    about: '${ABOUT_RACES}'
    added: '(?i)\b(if|unless)\b.*(containsKey|\.exists?\??\(|file_exists|existsSync|\.Load\(|KeyExists)'
    with:
      - {match: '(?i)(\.|->|::)(put|set|setex|Store|write\w*|StringSet\w*)\(|file_put_contents|\w\[\w+\] = ', where: after}
    unless:
      - {match: '${ONE_STEP}|${gap_mutex}', where: function}
  - id: risk-lock-inside-transaction
    <<: *risk
    fact: lets go of its lock before the transaction has committed
    weight: 65
    added: '\b[sS]ynchronized\b|withLock|\.lock\(\)'
    with:
      - {match: '@Transactional', where: signature}
  - id: risk-lock-after-read
    <<: *risk
    fact: decides on what it read before it took the lock
    weight: 70
    about: '${ABOUT_RACES}'
    added: '${gap_row_lock}|${gap_mutex}'
    with:
      - {match: '\b(if|unless)\b', where: before, not: '${gap_not_found}|(?i:amount <=? 0|quantity <=? 0|==)'}
      - {match: '${gap_read}', where: before}
    unless:
      - {match: '\b(if|unless)\b', where: after, not: '\berr\b'}
      - {match: '\b(if|unless)\b', where: statement}
  - id: risk-lock-gap
    <<: *risk
    fact: lets go of the lock between the check and the write
    weight: 65
    about: '${ABOUT_RACES}'
    added: '(?i)\.R?Unlock\(\)|\bdrop\(\w*(guard|lock)'
    not: '\bdefer\b'
    with:
      - {match: '(?i)\.Lock\(\)', where: after, as: again}
    unless:
      - {match: '\bif\b', where: after, of: again}
  - id: risk-lock-without-transaction
    <<: *risk
    fact: locks a row outside a transaction, where the lock ends at once
    weight: 65
    added: '(?i)for[ _]?update\b|\.lock\.|\.lock!'
    unless:
      - {match: '${gap_tx}|\b(tx|trx|session)\b|(?i:\bupdate \S+ set\b.*for update)', where: change}
  - id: risk-process-lock
    <<: *risk
    fact: locks within one process, while the data is shared by all
    weight: 70
    about: 'instances|replicas|servers|pods|workers|processes|nodes|load.balanc|horizontal'
    added: '${gap_mutex}'
    with:
      - {match: '${gap_store}|\.mark\w+\(|\b(repo\w*|db)\.', where: file}
    unless:
      - {match: '${ONE_STEP}|(?i:redis|distributed|Cache::lock)', where: change}
  - id: risk-foreign-unlock
    <<: *risk
    fact: releases a lock that may have passed to someone else
    weight: 55
    added: '(?i)(\.|->|::)(del|delete|KeyDelete)\w*\(.*lock'
    with:
      - {match: '(?i)set_?nx|\bnx\b|IfAbsent|NotExists', where: file}
    unless:
      - {match: '(?i)\beval|script|[=!]==? \$?(token|owner)', where: file}
  - id: test-overlap
    <<: &test {failure: concurrency, shows: tested, in: [code, strings], kinds: [test]}
    fact: runs calls together
    weight: 70
    demanded: '${gap_test}.*(concurren|simultan|parallel|overlap|same (time|moment)|\brac(e|ing)\b)|(concurren|parallel|race)\w* (\w+ )?tests?\b'
    added: '${gap_together}'

define:
  ABOUT_RACES: 'concurren|simultan|same time|at once|parallel|race|overwrit|over(sell|sold|draw|book)|double|instances|replicas|workers|stock|balance|seat|counter|quota|limit|both|two \w+|several|lost|lose'
  ONE_STEP: '${gap_row_lock}|${gap_claim}|${gap_affected}|${gap_in_place}'
