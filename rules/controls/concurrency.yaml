controls:
  - id: guard-atomic
    <<: &guard {failure: concurrency, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: makes the check and the write one step
    weight: 55
    not: '${gap_declares}'
    added: '${ONE_STEP}|${gap_write_counted}|${gap_mutex}|(?i:\band \S*(version|status|state|revision)\S* = |update_all|updateMany|ExecuteUpdate|if.?match|ConditionExpression|lock_version)'
  - id: risk-read-then-write
    <<: &risk {failure: concurrency, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: writes back a value that it read earlier, with nothing to stop a write between
    weight: 75
    about: '${ABOUT_RACES}'
    unless:
      - {match: '${ONE_STEP}|${gap_mutex}|(?i:version)', where: file, not: '${gap_declares}'}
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
      - {match: '${ONE_STEP}|(?i:redis|distributed|Cache::lock)', where: change, not: '${gap_declares}'}
  - id: risk-foreign-unlock
    <<: *risk
    fact: releases a lock that may have passed to someone else
    weight: 55
    added: '(?i)(\.|->|::)(del|delete|KeyDelete)\w*\(.*lock'
    with:
      - {match: '(?i)set_?nx|\bnx\b|IfAbsent|NotExists', where: file}
    unless:
      - {match: '(?i)\beval|script|[=!]==? \$?(token|owner)', where: file}
  - id: risk-read-decides-write
    <<: *risk
    fact: reads, and then writes on the strength of it, with nothing to stop a write between
    weight: 45
    about: '${ABOUT_RACES}'
    added: '${gap_read}'
    not: '${gap_declares}'
    with:
      - {match: '${gap_store}|(?i:or_?create)', where: after}
    unless:
      - {match: '${ONE_STEP}|${gap_write_counted}|${gap_mutex}|(?i:version|update_?(all|many)|ExecuteUpdate|serializable)', where: file, not: '${gap_declares}'}
  - id: risk-lock-not-taken
    <<: *risk
    fact: builds a locking query and never runs it, or drops the row that it returns
    weight: 80
    added: '(lockForUpdate|sharedLock|select_for_update)\(\);?$'
    unless:
      - {match: '(lockForUpdate|sharedLock|select_for_update)\(\) ?(\.|->)|= ', where: statement}
  - id: risk-lock-of-its-own
    <<: *risk
    fact: takes a lock that no other caller shares, or that ends at once
    weight: 70
    added: 'with (threading|asyncio)\.R?Lock\(\)|Mutex\.new\.synchronize|(synchronized|lock) ?\(new |let _ = \S+\.lock\(|^\s+(var \w+ sync\.(RW)?Mutex|(var|val|const) \w+ = (new )?(Mutex|ReentrantLock|SemaphoreSlim)\()'
    unless:
      - {match: '\bgo func|\.Go\(', where: function}
  - id: risk-write-under-read-lock
    <<: *risk
    fact: writes while it holds only a read lock
    weight: 70
    added: '\.RLock\(\)|readLock\(\)|EnterReadLock'
    with:
      - {match: '^\w+\.\w+(\[.*\])?( [+-]?= |\+\+)|^delete\(|\.(put|remove|Add)\(', where: after}
    unless:
      - {match: '\.Lock\(\)|writeLock|WriteLock', where: function}
  - id: risk-copy-then-clear
    <<: *risk
    fact: copies shared data and then clears it, losing what came between
    weight: 65
    about: '${ABOUT_RACES}'
    added: '(?i)copyOf\(|new \w*(Map|List|Dictionary)<.*>\(\w|\.(copy|dup|clone|toMap|toList|ToArray|ToDictionary|sum|Load|get)\(\)|\b(dict|list)\('
    with:
      - {match: '(?i)\.(clear|removeAll|reset)\b|\.(set|Store)\(0\)', where: after}
      - {match: 'Concurrent|Atomic|atomic\.|LongAdder|sync\.Map', where: file}
  - id: risk-shared-unguarded
    <<: *risk
    fact: lets threads share something that is not made for it
    weight: 65
    added: 'static .*(SimpleDateFormat|MessageDigest|Calendar|DecimalFormat|StringBuilder|\bMac) \w+ =|(parallelStream\(\)|\.parallel\(\)|Parallel)\.[fF]orEach.*\.([aA]dd|put)\b|WhenAll\(.*\b_?(db|context)\.'
  - id: risk-goroutines-write
    <<: *risk
    fact: writes to one variable from several goroutines
    weight: 65
    languages: [go]
    added: '^\s*(\w+ = append\(|\w+\[\w+\.\w+\] = |\w+ \+= |\w+\+\+)'
    with:
      - {match: '\bgo func|\.Go\(func', where: around}
    unless:
      - {match: '\.Lock\(\)|<-', where: function}
  - id: risk-lock-copied
    <<: *risk
    fact: locks a copy of the lock
    weight: 70
    languages: [go]
    added: '^func \((?P<self>\w+) [A-Za-z]\w*\) '
    with:
      - {match: '${self}\.\w+\.R?Lock\(', where: inside}
      - {match: '\w sync\.(RW)?Mutex', where: file}
  - id: risk-kept-on-failure
    <<: *risk
    fact: does not give back its lock, slot or context when the work fails
    weight: 55
    languages: [java, kotlin, csharp, python, php, javascript, typescript]
    added: '(?i)^\s*\S*(lock|semaphore|sem|gate|mutex|context|holder|MDC)\w*(\.|->)(release|unlock|clear|remove)\(\)'
    unless:
      - {match: '\bfinally\b', where: function}
  - id: test-overlap
    <<: &test {failure: concurrency, shows: tested, in: [code, strings], kinds: [test]}
    fact: runs calls together
    weight: 70
    demanded: '${gap_test}.*(concurren|simultan|parallel|overlap|same (time|moment)|\brac(e|ing)\b)|(concurren|parallel|race)\w* (\w+ )?tests?\b'
    added: '${gap_together}'

define:
  ABOUT_RACES: 'concurren|simultan|same time|at once|parallel|race|overwrit|over(sell|sold|draw|book)|double|instances|replicas|workers|stock|balance|seat|counter|quota|limit|both|two \w+|several|lost|lose|capacity|\bfull\b|claim|reserv|redeem|book|threads|pods|shared|unique|only one|at most'
  ONE_STEP: '${gap_row_lock}|${gap_claim}|${gap_affected}|${gap_in_place}'
