gaps:
  - id: gap-cache-audience
    phrase: '${gap_add_cache}'
    about: '\b(user|customer|tenant|workspace|account|permission|team|organi[sz]ation)s?\b'
    weight: 55
    settled: '\bkey \w+|\bkey(s|ed)?\b|per.(user|tenant|workspace|account|customer|org)|same for (all|every)|\b(public|shared)\b'
    decision: who shares a cached answer
    ask: Who may be given an answer that was cached for someone else?
    failure: access
    ticket_line: Cached answers are kept apart by <account> and by every filter.
    acceptance: Ask the same as two accounts in turn; each gets its own answer.
    fills: '(?i)\b(?P<account>(tenant|org|organi[sz]ation|workspace|account|team|company)_?id)\b'
    choices:
      - chose: a key that leaves out part of what the answer depends on
        against: '\b(per|by|each) (user|tenant|workspace|account|customer|organi[sz]ation)\b.*cach|cach.*\b(per|by|each) (user|tenant|workspace|account|customer|organi[sz]ation)\b'
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        weight: 85
        added: '${CACHE_READ}'
        any:
          - with:
              - {match: '\[${key}\] = |(?i:set\w*|put|write|insert|store|remember|fetch|IfAbsent|OrCreate\w*)\((ctx, )?${key}\b', where: function}
              - {match: '(^|\W)${key}(: \w+)? :?= ', where: before, as: built}
              - {match: '\w\((ctx, )?&?(?P<input>\$?[a-z]\w*)[.\w]*, ', not: '\b${key}[,)]', where: after}
              - {match: '[(, ]${input}\b', where: signature}
              - {match: '.', not: '(^|\W)${input}\b', where: statement, of: built}
            unless:
              - {match: '= (.*\W)?${input}\b', where: before, of: built}
              - {match: '\w\((ctx|db|conn|self|client|pool), \w+\)', where: after}
          - with:
              - {match: '\[${key}\] = |(?i:set\w*|put|write|insert|store|remember|fetch|IfAbsent|OrCreate\w*)\((ctx, )?${key}\b', where: function}
              - {match: '(^|\W)${key}(: \w+)? :?= ', where: before, as: built}
              - {match: '\w\(.*, &?(?P<input>\$?[a-z]\w*)\)', not: '\b${key}[,)]', where: after}
              - {match: '[(, ]${input}\b', where: signature}
              - {match: '.', not: '(^|\W)${input}\b', where: statement, of: built}
            unless:
              - {match: '= (.*\W)?${input}\b', where: before, of: built}
          - with:
              - {match: '\[${key}\] = |(?i:set\w*|put|write|insert|store|remember|fetch|IfAbsent|OrCreate\w*)\((ctx, )?${key}\b', where: function}
              - {match: '(^|\W)${key}(: \w+)? :?= ', where: before, as: built}
              - {match: '${gap_owner}|current_user', where: function}
            unless:
              - {match: '(?i)tenant|org|workspace|account|owner|user|customer|company|team|viewer|scope', where: statement, of: built}
      - chose: a key that leaves out the account
        against: '\b(per|by|each) (user|tenant|workspace|account|customer|organi[sz]ation)\b.*cach|cach.*\b(per|by|each) (user|tenant|workspace|account|customer|organi[sz]ation)\b'
        <<: *program
        weight: 80
        added: '(?i)(cache|redis)\w*(\.|->|::)(get|fetch|remember)\w*\((\w+\(|f?["''`\[])'
        with:
          - '${gap_owner}|(?i:user\.id|current_user)'
        unless:
          - {match: '(?i)tenant|org|workspace|account|owner|user|customer|company|team|viewer|scope|\.id\b', where: statement}
      - chose: a key for each account
        <<: *program
        added: '(?i)key\w*(: \w+)?( :?= |\().*(${gap_owner}|user\.id)'
        with:
          - {match: '(?i)cache|redis', where: file}

define:
  CACHE_READ: '((\.|->|::)(?i:get|fetch|read|remember|load|getIfPresent|TryGetValue|computeIfAbsent|GetOrCreate)\w*(<.*>)?\((ctx, )?&?|\w\[)(?P<key>\$?\w+)[\]),]'
