gaps:
  - id: gap-duplicate-key
    phrase: '${gap_inbound}|${gap_retries}|(\bidempotent\b|\bde-?dup\w*|\b(no|avoid|prevent|ignore|handle|skip|remove|drop) (\w+ )?(duplicates|duplicate (event|order|charge|payment|row|record|request|message|deliver|email|submi)\w*)|double.(charg|bill)\w+|charged twice)|\b(process|handl)\w* (\w+ ){0,3}(exactly|only) once|\bretr[yi]\w* (\w+ ){0,2}(charge|payment|payout|refund)s?\b'
    not: 'outgoing|outbound|\b(send|emit|fire)s? (\w+ )?webhooks?'
    about: 'retr[yi]|redeliver|resend|idempoten|dup|twice|webhook|charg|pay|refund|consum|event|message|once'
    weight: 90
    settled: '(\bsame|dup|idempoten|unique|identif|\bkey|upsert).*${KEY}|${KEY}.*(\bsame|dup|idempoten|unique|identif|\bkey)|idempotency.key'
    decision: the key that makes two deliveries the same
    ask: Which key makes two deliveries, requests or records the same one?
    failure: duplicates
    ticket_line: Two are the same when their <key> is, also on a retry.
    acceptance: Send it again while the first is still running; count one effect.
    fills: '(?i)(on conflict ?|unique ?|unique_by: ?)[(:\[]+(?P<key>\w+(, ?\w+)*)|\b(?P<key>(event|delivery|message|request)(_id|Id|\.id|\.ID|\[["'']id["'']\])|idempotency_?key)'
    choices:
      - chose: a new key for each attempt, so that a retry counts as new
        against: '(same|stable|deterministic) (idempotency.)?key'
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        weight: 85
        any:
          - added: '(?i)idempotency.?key\W*(,|:|=>|\] =|=\S|\().*${gap_fresh}'
          - added: '(?P<key>\w+) :?= .*${gap_fresh}'
            with:
              - {match: '(?i)idempotency.*\b${key}\b', where: file}
            unless:
              - {match: '(?i)attempt|retr[yi]|\b(for|while|loop)\b', where: after}
              - {match: '${gap_store}', where: after, within: 4}
      - chose: to record the key only after the effect
        <<: *program
        weight: 80
        added: '${gap_claim}'
        with:
          - {match: '${gap_effect}', where: before, as: effect}
          - {match: '${gap_read}', where: before, of: effect}
        unless:
          - {match: '${gap_claim}|${gap_row_lock}|${gap_affected}|insert|\.(create|save)', where: before, of: effect}
      - chose: the order as the key, though one order has many events
        against: '(same|dedup\w*|unique|key)\b.*\b(event|delivery|message)\W?id'
        <<: *program
        weight: 75
        added: '(?i)(seen|processed|dedup|handled).*(order|payment|customer|invoice).?id'
        with:
          - '(?i)event'
        unless:
          - {match: '(?i)event\W{0,3}id|delivery.?id', where: change}
      - chose: to let a unique key in the store decide
        <<: *program
        any:
          - added: '${gap_claim}'
            unless:
              - {match: '${gap_effect}', where: before}
          - added: '(?i)(get|first|find)_?or_?(create|insert)'
            with:
              - {match: '(?i)unique(\b|_|Constraint)|primary.?key', where: change}
      - chose: to pass an idempotency key on
        <<: *program
        added: '(?i)idempotency.?key["'']?\]? ?[,:=(]'
        with:
          - {match: '(?i)post|create|charge|header|request|refund|transfer', where: function}
      - chose: one conditional write, which only one caller wins
        <<: *program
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
      - chose: to send again with no key
        against: 'idempotency.key'
        <<: *program
        weight: 75
        added: '${gap_effect}|(?i:\bpost\w*[("''])'
        with:
          - {match: '(?i)\bretr(y|ies|ying)|_retr|attempt|backoff', where: file, in: [code]}
      - chose: to look first and write later, with no lock between
        against: 'unique (key|index|constraint)|on conflict|row lock|for update|conditional (update|write)|atomically|compare.and.s'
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

define:
  KEY: '(\b(ids?|uuid|sku|reference|number|email|hash|header)\b|_id\b|[a-z]Id\b)'
