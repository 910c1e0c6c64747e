gaps:
  - id: gap-overlap
    phrase: '\b(concurren\w+|simultaneous\w*|at the same time|in parallel|thread.safe|race condition|over(sell|sold|draw|book)\w*|double.book\w*|(deduct|decrement|reserve|redeem|debit)\w* .{0,30}(stock|balance|seat|coupon|credit|wallet|inventory|gift card))|\b(two|multiple|several|many) (\w+ )?(workers|users|people|instances|servers|replicas|admins|editors) (may|can|might|could|will)|\bwork under load'
    not: 'in parallel\W*$|^# .*\b(multiple|several|two) \w+ (simultaneously|at the same time)|(select|delet|edit|upload|view|open|display|show)\w* (\w+ )?(multiple|several|many|more than one)'
    within: 6
    about: 'concurren|simultan|same time|parallel|thread|race|over(sell|sold|draw)|book|stock|balance|seat|coupon|credit|wallet|inventory|gift|webhook|pay|refund|transfer|reserv|redeem|quota|token|reset|worker|the same|instances|replicas|multiple|several|counter|under load|order|charg|checkout|\bcode\b|attempt|sign.?up|regist|password|login|limit|money'
    weight: 60
    settled: '\block|\bwins?\b|loser|\b409\b|atomic|seriali[sz]|(only|exactly|at most) (one|once)|one at a time|unique (key|index|constraint)|for update|on conflict|compare.and|version (check|column|number)'
    decision: what happens when two overlap
    ask: When two requests reach the same record at the same moment, which one wins, and what does the other see?
    failure: concurrency
    ticket_line: Requests can overlap, on different servers. One wins and the other gets <answer>.
    acceptance: Send two requests at the same moment; exactly one takes effect.
    choices:
      - chose: one conditional write, which only one caller wins
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        any:
          - added: '(?i)\b(update|delete from)\b'
            with:
              - {match: '(?i)\b(update \S+.* set|delete from) .*\bwhere\b.*\b(and|returning)\b', where: statement}
              - {match: '${gap_affected}|(?i:\band \S+ (is null|[<>]=?|!=|<>|= (''|false))|[=!]= [01]\b)', where: function}
          - added: '(?i)(\.|->)(update_?(all|many)|ExecuteUpdate\w*|update|decrement)\('
            with:
              - {match: '(?i)((where|filter)\w*\(.*(,|where|null|&&).*(\.|->)(update|execute|decrement)|updateMany\()', where: statement}
              - {match: '(?i)^\s*(if|return|unless)\b|^[^(]*= ', where: statement}
          - added: '${gap_affected}'
            with:
              - '(?i)\bupdate( \S+ set\b|One|Many)'
              - '(?i)\bwhere .* and |update\w+\( ?\{[^}]*,'
          - added: '(?i)(?P<count>\w+) :?= .*(update|delete)\w*\('
            with:
              - {match: '\b${count}(\.\w+)?(\.zero\?| ([!=]==?|[<>]) [01]\b)', where: after}
      - chose: to lock the record
        <<: *program
        added: '${gap_row_lock}'
      - chose: to let a unique key in the store decide
        <<: *program
        any:
          - added: '${gap_claim}'
            unless:
              - {match: '${gap_effect}', where: before}
          - added: '(?i)(get|first|find)_?or_?(create|insert)'
            with:
              - {match: '(?i)unique(\b|_|Constraint)|primary.?key', where: change}
      - chose: to look first and write later, with no lock between
        against: 'unique (key|index|constraint)|on conflict|row lock|for update|conditional (update|write)|atomically|compare.and.s|(concurrent|simultaneous|overlap|same time).*\b(only|exactly) one'
        <<: *program
        weight: 75
        any:
          - added: '${gap_read}'
            with:
              - {match: '\b(if|unless)\b', not: '${gap_not_found}', where: after, within: 8, as: check}
              - {match: '${gap_write}', where: after, of: check, as: write}
          - added: '\b(if|unless)\b.*${gap_read}'
            with:
              - {match: '${gap_write}', where: after, as: write}
          - added: '(?P<row>\w+)(, err)? :?= .*(\.|->)\w+\('
            with:
              - {match: '\b(if|unless)\b.*\b${row}(\.|->|\[)', where: after, as: check}
              - {match: '${gap_store}', where: after, of: check, as: write}
          - added: '(?P<row>\w+) :?= .*${gap_read}'
            with:
              - {match: '\bif\b.*\b${row}\b', where: after, within: 4, as: check}
              - {match: '${gap_store}|\.add\(', where: inside, of: check, as: write}
          - added: '(?P<row>\w+)(, err)? :?= .*${gap_read}'
            with:
              - {match: '\b${row}(\.|->)\w+ [+-]= ', where: after}
              - {match: '${gap_store}|\.commit\(', where: after, as: write}
          - added: '(?i)\bif\b.*(paid|refunded|processed|fulfilled|completed|succeeded)\b'
            with:
              - {match: '${gap_effect}|\.deliver_', where: after}
              - {match: '${gap_write}|\w!$', where: after, as: write}
        unless:
          - {match: '${gap_mutex}', where: before}
          - {match: '${gap_store}', where: before}
      - chose: to let the store do the sum
        <<: *program
        added: '(?i)\bset \w+ ?= ?[\w.]+ ?[+-] |\bF\(|\$inc|\b(in|de)crement[:(]|\.incr(by)?\('
      - chose: a lock inside one process
        against: '(several|multiple|many|two|three|\d+|different) (\w+ )?(instances|replicas|servers|pods|processes)'
        <<: *program
        added: '${gap_mutex}'
        with:
          - {match: '\b(if|unless)\b|\+[+=]|-=', where: after}
        unless:
          - {match: '(?i)\bselect\b.*\bfrom\b|${gap_store}|\b(store|repo\w*|db)\.', where: file}
