rules:
  - id: find-then-create
    topic: overlapping calls to ${function}
    failure: duplicates
    weight: 67
    kinds: [source]
    in: code
    ask: If two calls to ${function} both find nothing here, what keeps them from creating two rows?
    fact: It looks the row up and creates it on line ${create_line} if there is none; the change shows no unique key or lock.
    answer: A unique key, and what the call that loses does with the violation.
    follow_up: Two rows exist after all. Which one does the next look-up return, and who notices?
    trigger: two first calls that arrive together
    invariant: There is at most one such row.
    any:
      - added: '(?P<call>\b(?:find_or_create_by!?|first_or_create!?|firstOrCreate|updateOrCreate))[( ]'
        not: '\b(?:def|function|async) '
        ask: If two calls to ${function} both find nothing in ${call}, what keeps them from creating two rows?
        fact: ${call} reads and then inserts; the change shows no unique key or lock.
        unless:
          - {match: '(?i:seed|tasks?/|commands?/|scripts?/|populate|random|factor|dummy|setup)', where: path}
      - added:
          - '^\s*if \(?(?:not |! ?)\$?(?P<row>\w+)\)?(?::| \{|$)'
          - '^\s*if \(?\$?(?P<row>\w+) (?:is None|===? (?:null|nil)|is null)\)?(?::| \{|$)'
        with:
          - {match: '\b${row}\b.{0,20}=.*(?i:\.query\(|\.objects\.|(?:\.|::|->|\b)(?:find|get)_?(?:one|first|unique|by)|repo\w*(?:\.|->)(?:get|find)|firstOrDefault)', where: before, within: 8}
          - {match: '(?i:(?:\.|::|->|= )(?:create|insert)(?:Async)?\(|\b(?:\w*session|db|\w*context\.\w+)\.add(?:Async)?\(|persist\(|\.save\(new )', where: inside, as: create}
    unless:
      - '${LOCK}'
      - '${ATOMIC}'
      - {match: '${UNIQUE}', where: change}
      - {match: '(?i:existing[A-Z]\w+[A-Z]|\w+Id == .*&& .*Id ==)', within: 8}

define:
  ATOMIC:
    - '(?i:on_?\s?conflict|on duplicate key|insert (?:or )?ignore|insertOrIgnore|upsert|create_or_find_by|if_?absent|\bset_?nx\b|\bnx\b|compare_?and_?(?:set|swap)|rows_?affected|affected_?rows|\.row_?count|lock_version|row_?version)'
    - '(?i:\bupdate\b.*\bset\b.*\bwhere\b.*\b(?:status|state|version|used|paid|\w+_at is null)|where: \{[^}]*\b(?:status|state|version)\b.*data:|updateMany\(|\.(?:filter|where)\(.*(?:status|state).*\.update)'
  UNIQUE: '(?i:unique|integrity_?(?:error|violation)|duplicate_?key|P2002|23505)'
