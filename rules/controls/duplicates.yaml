controls:
  - id: guard-unique-key
    <<: &guard {failure: duplicates, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: declares a unique key
    weight: 30
    added: '(?i)\bunique\b ?([(,:=]|index|key|not|$)|IsUnique|@@?unique|UniqueConstraint|primary key ?\(\w+,'
  - id: guard-idempotency-key
    <<: *guard
    fact: names the request, so that the other side knows a repeat
    weight: 65
    about: 'retr[yi]|twice|idempoten|duplicate|double|time.?out|times out|outage|blip|flaky|transient'
    added: '(?i)idempotency|dedup\w*(id|key)|job_?id:|(request_?id|client_?token) ?[=:]'
  - id: risk-memory-only
    <<: &risk {failure: duplicates, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: keeps in one process's memory what every server must know
    weight: 70
    about: 'twice|duplicate|\bonce\b|retr[yi]|idempoten|redeliver|instances|replicas|servers|pods|restart|limit|replay|webhook|consum'
    added: '(?i)^(\s*(private|static|protected|self\.|this\.|@)|export|const|let|var|val|_|\b)[^=(]*(seen|processed|handled|sent|claimed|in_?flight|used|nonces|attempts|delivered|recent|hits)\w*(: [^=]+)? ?= ?(new|set\(|\{\}|\[\]|dict\(|defaultdict|Set|Map|Hash|Concurrent|mutable|make\(map|map\[|Collections)|^\t(seen|processed|handled)\w* +(map\[|sync\.Map)|(seen|processed)\w*: .*Mutex<|^\t\w+ +map\[\w+\](struct\{\}|bool)$|^(\s*(private|static)\b|\w).*(newKeySet|new HashSet|mutableSetOf|= (new Set|Set\.new|set\(\))|ConcurrentDictionary<\w+, (byte|bool))|self\.\w+(: \S+)? = set\(\)|(Mutex|RwLock)<HashSet|IMemoryCache|new (NodeCache|LRUCache)|Caffeine\.|TTLCache\('
    not: '\b[A-Z_]{4,} ?[=:] .*\(\['
  - id: risk-changing-key
    <<: *risk
    fact: gives each attempt a key of its own, so that a repeat counts as new
    weight: 85
    any:
      - added: '(?i)(idempoten|dedup)\w*.*(\battempt\b|\bnow\b|timestamp|retry_?count|\bretries\b|executions)'
        not: '(?i)insert|created|expire|\b(def|func|function|fn|fun)\b'
      - added: '${gap_fresh}'
        with:
          - {match: '(?i)\b(for|while|loop|repeat)\b.*(attempt|tries|retr|\d)|retry\w*[ ({]|@Retry|\.times do', where: around}
          - {match: '(?i)idempoten|\bkey\b|request_?id|reference', where: function}
      - added: '(?i)\b\w*key\w* :?= .*(\battempts?\b|\bretries\b|executions|\bnow\b)'
        not: '(?i)cache|lock'
        with:
          - {match: '(?i)idempoten', where: file}
      - added: '${gap_fresh}'
        with:
          - {match: '^return\b|=> ', where: statement}
          - {match: '(?i)retry|attempt', where: file}
          - {match: '(?i)idempoten|transfer|charge|payout|refund', where: function}
      - added: '${gap_fresh}'
        with:
          - {match: '(?i)idempoten', where: function}
          - {match: '(?i)\b(perform|handle|process|execute)\w*\(|@\w*\.?(shared_)?task|retry', where: signature}
        unless:
          - {match: '\|\|=|\?\?|${gap_store}', where: function}
  - id: risk-claim-unread
    <<: *risk
    fact: goes on whether or not its insert was the first
    weight: 65
    about: 'twice|duplicate|\bonce\b|retr[yi]|idempoten|redeliver'
    added: '(?i)do nothing|insert.?(or.?)?ignore|skipDuplicates'
    with:
      - {match: '${gap_effect}|(?i:\bupdate \S+ set\b|increment)', where: after}
    unless:
      - {match: '${gap_affected}|[=!]==? [01]\b|[<>] 0\b|\b(if|unless) \(?(!|not )?\$?(inserted|created|claimed|first|fresh)', where: function}
  - id: risk-claim-kept
    <<: *risk
    fact: marks the work as taken and never gives it back, so a retry after a failure does nothing
    weight: 55
    about: 'retr[yi]|redeliver|lost|lose|fail'
    added: '(?i)set_?nx|\bnx\b|setIfAbsent|cache(\.|::)add\(|When\.NotExists|unless_exist'
    unless:
      - {match: '(?i)(\.|->|::)(del|delete|remove|forget|release|unlink|eval|KeyDelete)\w*\(', where: file}
  - id: risk-unique-in-code
    <<: *risk
    fact: looks for a duplicate in code, with no unique key behind it
    weight: 55
    about: 'twice|duplicate|\bonce\b|unique|already|only one|same'
    added: '(?i)validates?\b.*uniqueness|(get|first|find)_?or_?(create|initialize|new)|\bexists_?by\w+\(|\.exists\??\(|AnyAsync\(|\bunique:\w'
    unless:
      - {match: '(?i)\bunique\b[^:]|unique: true|unique_together|IsUnique|UniqueConstraint|${gap_claim}|${gap_row_lock}', where: change}
  - id: risk-key-too-coarse
    <<: *risk
    fact: takes two different requests for one when they share an amount, a customer or a time
    weight: 50
    added: '(?i)(idempoten|dedup|fingerprint)\w*.*(:?=>?|: |, ).*(amount|\btotal\b|(customer|user)_?id\W*$|\btype\b|today)'
    not: '(?i)(order|invoice|event|request|payment|payout|refund|message)\W?_?id|\b(def|func|function|fn|fun|insert|public)\b|\w\(.*amount.*, \w*key'
  - id: guard-once
    <<: *guard
    fact: lets the store tell a repeat from the first time
    weight: 55
    about: '${ABOUT_DELIVERIES}'
    added: '${gap_claim}|${gap_write_counted}|${gap_affected}|(?i:\bunique\b[^:]|\.Constraint\b|greatest\(|\]\.max\b)'
    not: '${gap_declares}'
  - id: risk-last-key-only
    <<: *risk
    fact: remembers only the latest delivery, so an earlier one counts again
    weight: 70
    added: '(?i)last_?\w*(event|message|request|delivery|payment)_?(id|key)\S* [!=]==? |[!=]==? \S*last_?\w*(event|message|request|delivery|payment)_?(id|key)'
  - id: risk-adds-each-time
    <<: *risk
    fact: adds to a total on each delivery, also a repeated one
    weight: 45
    about: '${ABOUT_DELIVERIES}'
    added: '(?i)(balance|total|cents|points|credits?|count|quantity|stock)\w*\W{0,2} [+-]=? \S*(amount|cents|points|quantity|\$\d|\?)|\b(in|de)crement\w*[:(!]'
    unless:
      - {match: '${gap_claim}|${gap_write_counted}|${gap_affected}|${gap_row_lock}|(?i:\bunique\b[^:]|\.Constraint\b)', where: change, not: '${gap_declares}'}
  - id: risk-key-of-delivery
    <<: *risk
    fact: takes for its key something that changes with each delivery
    weight: 60
    added: '(?i)receipt_?handle|delivery_?tag|lock_?token|\bjid\b|stripe.signature'
    not: '(?i)ack|reject|delete|visib|verif|construct'
    with:
      - {match: '${gap_claim}|(?i:dedup|seen|processed|idempoten)', where: statement}
  - id: test-repeat
    <<: &test {failure: duplicates, shows: tested, in: [code, strings], kinds: [test]}
    fact: repeats a call
    weight: 30
    demanded: '${gap_test}.*(twice|duplicate|idempoten|re-?run|redeliver|replay)'
    added: '(?i)twice|duplicate|idempoten|re-?run|redeliver|replay|repeated|second.?(run|deliver)|${gap_together}'

define:
  ABOUT_DELIVERIES: 'webhook|consum|queue|\bsqs\b|kafka|rabbit|pub.?sub|redeliver|at.least.once|twice|re-?run|callback'
