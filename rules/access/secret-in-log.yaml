define:
  log: '^(?:\$?\w+(?:\.|->))?(?:(?i:[_$\\]?(?:s?log|logger(?:\(\))?|logging|logrus|console|zap|timber))(?:\.|::|->)[\w.()]*?\w+!?|(?:tracing::)?(?:info|debug|warn|error|trace)!|error_log)[( ]'
  secret: '(?P<SECRET>(?:[\w.>-]*(?i:password|passwd|secret(?:_?key)?|(?:api|private)_?key|(?:access|refresh|auth|reset|session|api|bearer|id)_?token|auth(?:orization)?_?header|(?:signing|encryption|secret_?access)_?key|connection_?string|database_?url|\botp|[a-z]Jwt|(?:raw|plain\w*|invite|verification|bot|oauth)_?token|card_?number|\bcvv|\bjwt|\btoken|\.authorization)|\$?req(?:uest)?(?:\.|->)(?:headers(?:->all)?|cookies|META)|(?:r|req|c\.Request)\.Header|os\.environ|process\.env)(?:\(\))?)'
  # What stands before the plain text of a string: a quote, an escape or a value.
  string_part: '^(?:["''`]+$|\\|[$#]\{.)'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    secret-value:
      regex: '^[&$@]?${secret}$|^(?P<SECRET>[\w.$>-]+(?:\[|(?:\.|->)(?:[gG]et(?:Header|env)?|header|input)\()["'':](?i:authorization|cookie|x-api-key|\w*password|\w+_token|\w*secret(?:_key)?|\w*api_key|http_authorization)\W{1,2})$'
      # It is passed whole: as an argument, a value or a part of a string.
      inside:
        regex: '^(?:\(|[$#]?\{|[\w"'']+(?:: |=| => )|["''`])|^[&$@]?[\w.>-]+$'
        not: {regex: '^[\w$.>-]+\.\w+$'}
      not:
        any:
          - regex: '(?:\b|\.)(?:has|is|use)(?:_|[A-Z])|^[A-Z]\w*$|(?i:hash|mask|encrypted)'
          - precedes: {regex: '^(?::|=|=>)$'}
          # A word in a string is no value.
          - regex: '^\w[\w.>-]*$'
            follows: {regex: '${string_part}'}
          # Nor is a constant that holds a message.
          - regex: '(?i:(?:^|[.>])(?:err|(?:\w*(?:messages?|msgs?|errors)\.)|invalid|missing|expired)\w*(?:token|password|key|secret)$)'

rules:
  - id: secret-in-log
    topic: secrets in logs
    failure: secrets
    weight: 85
    mode: request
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
            all: [{regex: '${log}'}, {regex: '"[^"]*\$${secret}[" ,)]'}]
          rust:
            kind: macro_invocation
            all: [{regex: '${log}'}, {regex: '"[^"]*\{${secret}[}:]|", (?:[^"]*[, ])?[&%?]?${secret}[,)][^"]*$|^[^"]*[(%? ]${secret},'}]
      # Something that holds a secret is logged whole.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all:
              - matches: a-call
              - regex: '${log}'
              - has:
                  stopBy: end
                  all:
                    - regex: '^\$?(?P<SECRET>credentials|creds|req\.body|request\.(?:data|POST|form|json)|request->all\(\)|\w*(?:[lL]ink|[uU]rl|[dD]sn|[pP]ayload|[hH]eaders|[dD]to))$'
                    - inside: {regex: '^(?:\(|[$#]?\{|\w+(?:: |=)|''\w+'' => )|^\$?[\w.]+$', not: {regex: '^[\w$.>-]+\.\w+$'}}
                    - inside:
                        stopBy: end
                        matches: a-function
                        regex:
                          - '\b${SECRET}(?:\.(?:get\(.)?|->|\[.)(?i:password|client_?secret)\b|\b(?i:password)\b[^;{}()]*\} = ${SECRET}\b'
                          - '\b${SECRET} :?= [^\n]*(?:(?:token|key|secret)=(?:[$#]?\{|%s|["''] ?[+.])|Bearer |://[^\n]*(?i:password)\}?@)'
    paths: ['**', '!*lexer*', '!*parser*', '!*tokeniz*', '!scripts/', '!bin/', '!cli/']
    unless:
      - {match: '(?i:mask|redact|hash|truncat|\blen\(|bool(?:ean)?\()', where: statement}
