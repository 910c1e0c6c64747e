rules:
  - id: record-deleted
    topic: deleted records
    failure: partial-failure
    weight: 52
    kinds: [source]
    in: code
    added:
      - '^\s*(?:await )?(?:\$this->)?(?P<record>[\w$.]+?)(?:\.(?:destroy|discard)!?(?:\(\)|\(\{ transaction \}\))?|(?:\.|->)delete\((?:&?(?:mut )?conn)?\)(?:\.await)?\??);?$'
      - '(?:session\.delete|[rR]epo(?:sitory)?(?:\.|->)(?:Delete(?:Async)?|delete|remove)|(?:tx|db)\.Destroy|(?:[cC]ontext|ctx|db)(?:\.\w+)?\.Remove|[mM]anager->remove)\((?P<record>\$?[a-z]\w{2,})\)'
    not: '(?i:client\.|cache|token|relayState)'
    with:
      # Records that others usually hang on.
      - {match: '(?i:user|account|org|organi[sz]ation|tenant|team|group|project|provider|customer|contact|plan|charge|product|category|role|client|store|channel|workspace|template|type|activity|integration|coupon|tax|collection|folder)s?(?:(?:\.|->)d|\))', where: line}
      - {match: '^[^(]*(?:\) \w*)?(?i:delete|destroy|remove)|class Destroy', where: around, lines: added}
    unless:
      - {match: '${ASIDE}', where: path}
      - {match: '(?i:(?:delete|destroy|discard|remove)\w*[!(])', where: file, lines: removed}
      - {match: '${LOOP}', where: around}
      - {match: '(?i:cascade|dependent: )', where: change, lines: added}
      # What refers to it is counted first, or deleted too.
      - '(?i:\bcount|amount|in_?use|(?:delete|destroy|discard)_?all)'
    ask: When ${function} deletes ${record}, what happens to the stored records and queued work that still refer to it?
    fact: A new path deletes ${record}.
    answer: Each thing that points at it, and whether that goes too, stays or blocks the delete.
    follow_up: What does a second delete return?
    trigger: a record that is still in use

define:
  # Paths of code that no user depends on.
  ASIDE: '(?i:seed|dummy|fixture|random_data|demo|scripts?/|examples?/|bench|mock|fake|noop|memory|\.rake$|console\.|static/|wwwroot/|vendor|tests?\b|dev/)'
