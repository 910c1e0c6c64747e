define:
  log: '^(?:\$?this(?:\.|->)|self\.|Rails\.|\w\.)?(?:(?i:[_$]?(?:s?log|logger|logging|logrus|console))(?:\.|::|->)[\w.()]*?\w+!?|(?:tracing::)?(?:info|debug|warn|error|println)!|print(?:ln)?|fmt\.Print\w*|System\.out\.println|error_log)[( ]'
  secret: '(?P<SECRET>(?:[\w.>-]*(?i:password|passwd|secret(?:_?key)?|(?:api|private)_?key|(?:access|refresh|auth|reset|session|api|bearer|id)_?token|auth(?:orization)?_?header|card_?number|\bcvv|\bjwt|\btoken|\.authorization)|req(?:uest)?\.headers|r\.Header)(?:\(\))?)'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    secret-value:
      regex: '^[&$@]?${secret}$|^(?P<SECRET>[\w.$>-]+(?:\[|\.[gG]et\()["'':](?i:authorization|cookie|x-api-key|password|\w+_token|\w*secret)\W{1,2})$'
      # It is passed whole: as an argument, a value or a part of a string.
      inside:
        regex: '^(?:\(|[$#]?\{|[\w"'']+(?:: |=| => )|["''`])|^[&$@]?[\w.>-]+$'
        not: {regex: '^[\w$.>-]+\.\w+$'}
      not:
        any:
          - regex: '(?:\b|\.)(?:has|is|use)(?:_|[A-Z])|^[A-Z]\w*$|(?i:hash|mask|encrypted)'
          - precedes: {regex: '^(?::|=|=>)$'}
          # A word in a string is no value.
          - inside: {regex: '^["''][^"''$#{]*["'']$'}

rules:
  - id: secret-in-log
    topic: secrets in logs
    failure: secrets
    weight: 85
    kinds: [source, view]
    ask: Who can read the logs that ${SECRET} is written to, and what could they do with it?
    fact: The log call on line ${line} is given ${SECRET}.
    answer: The value is left out, masked or replaced by an id.
    follow_up: If it has been logged already, how is it revoked?
    trigger: someone who can read the logs
    any:
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: a-call
            regex: '${log}'
            has: {matches: secret-value, stopBy: end}
      - find:
          kotlin:
            kind: call_expression
            all: [{regex: '${log}'}, {regex: '"[^"]*\$${secret}[" ]'}]
          rust:
            kind: macro_invocation
            all: [{regex: '${log}'}, {regex: '"[^"]*\{${secret}[}:]|, [&%?]?${secret}[,)]'}]
    paths: ['**', '!*lexer*', '!*parser*', '!*tokeniz*']
    unless:
      - {match: '(?i:mask|redact|hash|truncat|\blen\(|bool(?:ean)?\()', where: statement}
