rules:
  - id: secret-in-log
    topic: secrets in logs
    failure: secrets
    weight: 85
    kinds: [source]
    in: [code, strings]
    ask: Who can read the logs that ${secret} is written to, and what could they do with it?
    fact: The log call on line ${line} is given ${secret}.
    answer: The value is left out, masked or replaced by an id.
    follow_up: If it has been logged already, how is it revoked?
    trigger: someone who can read the logs
    added: '(?:(?i:(?:\b|_)(?:s?log|logger|logging|logrus|console)(?:\.|::|->)\w+!?)|\b(?:info|debug|warn|error|println)!|\bprint(?:ln)?|\.Print(?:f|ln)|error_log)[( ].*'
    any:
      - with: [{match: '(?i:(?:\w\[|\.get\()["'':](?P<secret>authorization|cookie|x-api-key|password|\w*_token|\w*secret)\b)', where: statement}]
      - with: [{match: '(?:[,(+{]|=>|[\w"][:=]) ?[&$]?(?P<secret>${SECRET}) *[,)}\]]', where: statement, in: code}]
      - with: [{match: '(?:[$#]\{|\$|(?:\bf|\$|!\()["''][^"]*\{)(?P<secret>${SECRET})[}" ]', where: statement}]
    unless:
      - {match: '(?i:mask|redact|hash|truncat|len\(|print\( ?\w+\(|(?:page|next|continuation|has|stopping)_?token)', where: statement}
      - {match: '(?i:lexer|parser|tokeni)', where: path}

define:
  SECRET: '(?:[\w.>-]*(?i:password|passwd|secret(?:_?key)?|(?:api|private)_?key|(?:access|refresh|auth|reset|session|api|bearer|id)_?token|\btoken|\bjwt|authorization|auth_?header|card_?number|\bcvv)|req(?:uest)?\.(?:headers|body)|r\.Header)'
