rules:
  - id: read-modify-write
    topic: concurrent updates
    failure: concurrency
    weight: 76
    mode: request
    kinds: [source]
    ask: If two calls to ${function} read the same ${FIELD} before either saves, which update is lost?
    fact: ${FIELD} is computed from the value that was read, and saved; the function shows no lock.
    answer: An update that the database computes (`SET n = n + 1`), a row lock, or a version that the write checks.
    follow_up: A hundred of these arrive in one second for the same row. What is the value afterwards?
    trigger: two updates of the same row at the same moment
    invariant: Every update counts exactly once.
    any:
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            any:
              - matches: an-assignment
                regex: '^${HELD} ?(?:[-+]=|\+\+|--|= [$@]?\w+(?:\.|->)\w*${TALLY}\w* [-+] )'
              - matches: a-call
                regex: '^\$?(?P<ROW>\w+)(?:\.|->)set(?P<FIELD>\w*${TALLY}\w*)\(\$?\w+(?:\.|->)get\w*${TALLY}\w*\(\)(?: [-+] |\.(?:add|subtract)\()'
        with:
          - match: ['\b${ROW}(?:\.|->)(?i:save)', '(?i:save|update|replace|persist)\w*\((?:\w+, )?[&$]?${ROW}\b', '\.(?:commit|SaveChanges\w*)\(']
            where: after
            as: save
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: a-call
            regex: '(?s)^[^(]*(?i:update)\w*!?\(.*\b(?P<FIELD>\w*${TALLY}\w*)["'']? ?(?:=>?|:) ?[$@]?\w+(?:\.|->)\w*${TALLY}\w* [-+] '
    unless:
      # It was counted this way before.
      - {match: '[-+]=|\+\+|--|(?:\.|->)\w+(?:\(\))? [-+] ', where: hunk, within: 3, lines: removed}
      - '${flow_lock}'
      - '${flow_claim}'

define:
  TALLY: '(?i:balance|credit|stock|quantity|inventory|count\b|counter|points|remaining|usage|attempts|uses|seats|views)'
  HELD: '[$@]?(?P<ROW>\w+)(?:\.|->)(?P<FIELD>\w*${TALLY}\w*)'
