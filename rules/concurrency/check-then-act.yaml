rules:
  - id: check-then-act
    topic: overlapping calls to ${function}
    failure: duplicates
    weight: 84
    replaces: [area-api, area-data, area-jobs, effect-before-commit, find-then-create]
    kinds: [source]
    ask: If two calls to ${function} overlap, what stops both from passing this check?
    fact: ${FIELD} is checked on line ${line} and written on line ${write_line}; the function shows no lock or conditional update.
    answer: A claim that only one can win, such as a unique key, a conditional update or a row lock, taken before any effect.
    follow_up: The second call arrives after the first has passed the check and before it commits. What does each one do?
    trigger: two calls for the same record that arrive together, both before either has written
    invariant: The work is done once for each record, however many calls overlap.
    any:
      # A state is read, and set later.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: a-branch
            has:
              field: condition
              regex: '(?:\b|_)(?:get|[iI]s|[aA]lready|[hH]as|[wW]as)?_?(?P<FIELD>${STATE})\b'
              not: {regex: '(?i:\b(?:res|resp|response|result|err|error|e)(?:\??\.|->)(?:get)?stat)'}
        with:
          - match:
              - '(?:\.|->|_|\[["''])(?:(?i:is)?${FIELD|any_case}["''\]]{0,2} ?=[^=]|${FIELD}!)'
              - '(?i:update\w*[!(]|update .* set |\.set\(|\.copy\(|data: ).*\b${FIELD|any_case}\b'
              - '\b(?i:set|update)_?\w*${FIELD|any_case}(?:Async)?\('
              - '\b(?i:mark_?(?:as_?)?\w*${STATE})'
            where: after
            as: write
          - {match: '${ACTS}', not: '${flow_log}', where: after}
          - '${effect_payment}'
          - {match: ['${effect_delivery}', '(?i:["''.:_]paid\b|refunded)']}
      # The event is looked for, and recorded later.
      - fact: The look-up on line ${line} and the record on line ${write_line} are separate steps; the function shows no lock.
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: a-branch
            has: {field: condition, regex: '(?is:(?:exists|\.first|\.any|\.find|contains|\.has\b|seen|duplicate).*(?:event|evt|delivery)|(?:event|evt).*(?:exists|\.first))'}
        with:
          - {match: '(?i:\binsert into\b|(?:\.|->|::)(?:add|create|insert|record|save)\w*[!(]).*(?i:event|evt|delivery)', where: after, as: write}
          - {match: '${ACTS}', where: after}
          - '${effect_payment}'
      # A field of any name turns the caller away, and is written only after an outside effect.
      - fact: ${FIELD} is checked on line ${line}, and written only on line ${write_line}, after the effect on line ${effect_line}; the function shows no lock.
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: a-branch
            regex: '\b(?:return|raise|throw)\b'
            has:
              field: condition
              regex: '^\(?(?:not |!)?[$@]?(?P<ROW>\w+)(?:\.|->)(?:get|is)?_?(?P<FIELD>\w+)(?:\(\)|\?)?(?: (?:[!=]==?|is|in|not in) [^&|\n]+)?\)?$'
        with:
          - {match: '${EFFECT}', where: after, as: effect}
          - match: '\b${ROW}(?:\.|->)(?:(?i:is_?)?${FIELD|any_case} ?=[^=]|set_?${FIELD|any_case}\(|update\w*[!(].*\b${FIELD|any_case}\b)'
            not: 'where: \{[^}]*\b${FIELD}\b'
            where: after
            of: effect
            as: write
          # The record is a stored one.
          - {match: '${DB_WRITE}|(?i:update\w*[!(]|@Transactional)'}
    unless:
      - '${flow_lock}'
      - '${flow_claim}'

define:
  STATE: '(?i:(?:status|state|paid|processed|handled|fulfilled|refunded|settled|captured)(?:_?at)?)'
  ACTS: '(?i:(?:send|deliver|mail|notif|receipt|confirm|charge|refund|fulfil|ship|credit|grant|restock|publish|enqueue)\w*(?:[(!.]|::|->|$)|\.delay\()'
