rules:
  - id: text-decides
    topic: text from outside
    failure: compatibility
    weight: 48
    kinds: [source]
    in: [code, strings]
    any:
      - added:
          - '(?i:message|\bmsg|description|\.error\(\)|stderr)(?:\(\))?(?:${HAS}| ===? |, )(?P<part>${WORDS})'
          - '(?P<part>${WORDS}) (?:not )?in (?:str\(e\w*\)|e\w*\.message)'
        with:
          - {match: '\b(?:if|when|unless|return|elif|elsif)\b.*(?i:contains|include|start|==| in )', where: statement}
          - {match: '(?i:\be\b|\bex\b|err|exception|status|cause)', where: line}
        ask: ${function} knows this error by the words ${part}. Which versions of its source use exactly those words, and who notices when one stops?
        not: 'idx_|index_'
        weight: 58
      - added:
          - '(?P<text>[\w.?]*(?i:url|host|hostname|domain|agent|origin|referr?er|email))(?:\(\))?${HAS}(?P<part>${WORDS})'
          - 'strings\.(?:Contains|HasSuffix)\((?P<text>[\w.]*(?i:url|host|domain|issuer|origin|email)), (?P<part>${WORDS})'
          - '(?P<part>${WORDS}) in (?P<text>str\([\w.]+\)|[\w.]*(?:url|host|email)\b)'
        not: '(?i:str\(e\w*\)|["''](?:\w+:/*|/.*)["''])'
        ask: ${function} looks for ${part} inside ${text} instead of parsing it. What happens when another value holds the same text by accident?
    unless:
      - {match: '${ASIDE}', where: path}
      - {match: '${part}', where: change, lines: removed}
      - {match: '${part}', where: other_files, kinds: [source]}
    fact: A branch depends on the text ${part}.
    answer: A code, type or parsed field to go by instead, or a test with real values.
    follow_up: What does its producer promise about this text?
    trigger: text that is worded differently

define:
  # Paths of code that no user depends on.
  ASIDE: '(?i:seed|dummy|fixture|random_data|demo|scripts?/|examples?/|bench|mock|fake|noop|memory|\.rake$|console\.|static/|wwwroot/|vendor|tests?\b|dev/)'
  WORDS: '["''][^"'']*[a-zA-Z]{3}[^"'']*["'']'
  HAS: '(?:\.to\w+\(\))?[?!&]*\.(?i:contains|includes?\??|(?:start|end)s?_?with\??)\('
