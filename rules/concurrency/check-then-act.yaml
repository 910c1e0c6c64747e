rules:
  - id: check-then-act
    topic: overlapping calls to ${function}
    failure: duplicates
    weight: 84
    replaces: [area-api, area-data, area-jobs, slow-before-ack, effect-before-commit, missing-record]
    kinds: [source]
    in: [code, strings]
    ask: If two calls to ${function} overlap, what stops both from passing this check?
    fact: ${field} is checked on line ${line} and written on line ${write_line}; the function shows no lock or conditional update.
    answer: A claim that only one can win, such as a unique key, a conditional update or a row lock, taken before any effect.
    follow_up: The second call arrives after the first has passed the check and before it commits. What does each one do?
    trigger: two calls for the same record that arrive together, both before either has written
    invariant: The work is done once for each record, however many calls overlap.
    any:
      # A state is read, and set later.
      - added: '\b(?:if|unless)\b.*?\b(?P<record>[a-zA-Z_]\w*)(?:\??\.|->|\[["''])(?:get|[iI]s_?)?(?P<field>${DONE}(?:_?[aA]t)?)\b'
        not: '(?i:\b(?:res|resp|response|result|err|error|e|req|request|params|self|this|\w+_?in)(?:\??\.|->)(?:get)?stat)'
        with:
          - {match: ['${EXIT}', '${DB_WRITE}'], where: block}
          - match:
              - '\b${record}(?:\.|->|\[["''])(?:(?:is_?)?${field|any_case}["''\]]{0,2} ?=[^=]|set${field|any_case}\(|${field}!)'
              - '(?i:update\w*[!(]|update .* set |\.set\().*\b${field|any_case}\b'
              - '\b(?i:set|update)_?\w*${field|any_case}\('
              - '\b(?i:mark_?(?:as_?)?\w*${DONE})'
            where: after
            as: write
          - {match: ['${DB_WRITE}', '\b[mM]ark_?\w+[!(]', '\.(?:Exec|exec|query|update|Update)\w*\('], where: after}
          - {match: ['${EFFECT}', '${DELIVERY}', '${RETRY}', '(?i:paid|processed|fulfil|settled|captured|shipped|refund|payout|charge|credit|balance|redeem|coupon|invit|reserv|_later\b|enqueue|\.delay\()']}
      # The same, by shape alone: a value is tested for, and then stored.
      - added: '\bif\b.*?\b(?P<field>\w+)["''\])(]{0,2} ?(?:===?|\.equals\() ?(?:["''](?P<value>[\w-]+)["'']|(?P<value>\w+(?:\.|::)[A-Z]\w+))'
        with:
          - {match: '${EXIT}', where: block}
          - {match: '(?:\.|->|\b(?i:set) |[{,(] ?)(?:set)?${field|any_case}["''\]]{0,2} ?[=:(] ?["'']?${value}\b', not: '^(?:if|else|\} else)\b[^;]*$', where: after, as: write}
          - {match: ['${DB_WRITE}', '\.(?:Exec|exec|query|update)\w*\('], where: after}
      - added: '\bif\b.*?\b(?P<field>[sS]tatus|state) ===? '
        with:
          - {match: '${EXIT}', where: block}
          - {match: '(?i:\bselect\b.*)\b${field|any_case}\b', where: before}
          - {match: '(?i:\bupdate\b.*\bset\b).*\b${field|any_case}\b', where: after, as: write}
      # A row is looked for, and inserted later.
      - added:
          - '\b(?:if|unless)\b.*?(?P<field>[\w.]*(?i:exists?\w*|already_?\w+|(?:is|has|was)_?(?:been_?)?(?:processed|seen|handled|duplicate)\w*))\b'
          - '\bif\b.*\b(?P<field>[\w.]+\.(?:query|find\w*|filter|where)\(.*\))\.(?:first|count|one_or_none)\('
        not: '!|\b(?:not|unless)\b|(?i:file|path|dir\b|directory|\bos\.|\bfs\.|_exists\(|IsNotExist|ErrNotExist)'
        weight: 72
        fact: The look-up on line ${line} comes before the insert on line ${write_line}; the change shows no unique key or lock.
        with:
          - {match: '${EXIT}', where: block}
          - {match: ['${DB_READ}', '(?i:(?:repo\w*|store|dao|db|redis|objects)\b.*(?:exist|processed|seen|already))', '\.exists\?'], within: 6}
          - match:
              - '(?i:\binsert\s+into\b|\b(?:\w*repo(?:sitory)?|\w*store|\w*dao|db|session|prisma|objects)(?:\.\w+)?(?:\.|->)(?:add|create|insert|record|mark_?\w*)(?:Async)?\()'
              - '\b[A-Z]\w+(?:\.|::)create!?\(|\.save\(new '
            where: after
            as: write
        unless:
          - {match: '${UNIQUE}', where: change}
      - added: '\b(?:if (?:not |\(?!)|unless )\(?(?:await )?(?P<field>[\w.:>$-]+\(.*(?:\.|->)exists\(\)|\w+\.exists\?|\w*(?:[rR]epo\w*|[sS]tore)\.[eE]xists\w*)'
        weight: 72
        fact: The look-up on line ${line} comes before the insert on line ${write_line}; the change shows no unique key or lock.
        with:
          - {match: '(?:\.|::|->)(?i:create|insert|save)(?:Async)?[!(]', where: block, as: write}
        unless:
          - {match: '${UNIQUE}', where: change}
      # The same through helpers.
      - added: '\bif\b.*?\b(?P<field>(?i:(?:already|is|was|has)_?(?:been_?|already_?)?(?:processed|handled|seen|sent|paid|duplicate))\w*)[?(]'
        fact: ${field} on line ${line} and the mark on line ${write_line} are separate steps; the function shows no lock.
        with:
          - {match: '${EXIT}', where: block}
          - {match: '\b(?i:(?:mark|record|remember|set)_?(?:as_?)?\w*(?:processed|handled|seen|sent|paid|done|event))', where: after, as: write}
    unless:
      - '${LOCK}'
      - '${ATOMIC}'
      - {match: 'DbUpdateException|Channel<', where: file}

define:
  DONE: '(?i:status|state|paid|processed|completed|fulfilled|refunded|redeemed|consumed|settled|captured|shipped|confirmed|used|sent|handled|accepted|claimed)'
  EXIT: '\b(?:return|continue|next|raise|throw)\b'
  ATOMIC:
    - '(?i:on_?\s?conflict|on duplicate key|insert (?:or )?ignore|insertOrIgnore|upsert|create_or_find_by|if_?absent|\bset_?nx\b|\bnx\b|compare_?and_?(?:set|swap)|rows_?affected|affected_?rows|\.row_?count|lock_version|row_?version)'
    - '(?i:\bupdate\b.*\bset\b.*\bwhere\b.*\b(?:status|state|version|used|paid|\w+_at is null)|where: \{[^}]*\b(?:status|state|version)\b.*data:|updateMany\(|\.(?:filter|where)\(.*(?:status|state).*\.update)'
  UNIQUE: '(?i:unique|integrity_?(?:error|violation)|duplicate_?key|P2002|23505)'
  DELIVERY: '(?i:web_?hook|\bipn\b|consumer|(?:on|handle|process)_?\w*(?:event|message|paid|payment|delivery)|stripe.signature|\bevent_?id|\bevent\.(?:id|type|data)\b|\bconsume\(|\(event\b)'
