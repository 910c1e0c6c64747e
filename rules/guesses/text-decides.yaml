rules:
  - id: text-decides
    topic: text from outside
    failure: compatibility
    weight: 48
    answer: A code, type or parsed field to go by instead, or a test with real values.
    follow_up: What does its producer promise about this text?
    trigger: text that is worded differently
    kinds: [source]
    in: [code, strings]
    fact: The test on line ${line} depends on a piece of text.
    ask: ${function} knows this error by the words of its message. Which versions of its source use exactly those, and who notices when one stops?
    any:
      - added:
          - '${ERROR}(?:${HAS}| ===? |, )["''](?P<part>${WORDS})["'']'
          - '["''](?P<part>${WORDS})["''] (?:not )?in (?:str\(e\w*\)|e\w*\.message)'
        with:
          - {match: '(?i:contains|include|start|strpos|==| in )', where: line}
        unless:
          - {elsewhere: {text: '(?i:throw|raise|errors\.New|Errorf|err!|abort).*${part}', kinds: [source, migration]}}
      - added:
          - '(?P<text>[\w.?]*(?i:host|hostname|domain|origin|referr?er|email))(?:\(\))?${HAS}["''](?P<part>${DOMAIN})["'']'
          - 'strings\.(?:Contains|HasSuffix)\((?P<text>[\w.]*(?i:host|domain|issuer|origin|email)), "(?P<part>${DOMAIN})"'
          - '["''](?P<part>${DOMAIN})["''] in (?P<text>[\w.]*(?:url|host|email)\b)'
        ask: ${function} looks for a domain inside ${text}, with no dot or `@` before it. What happens when someone else's domain holds the same text?
    unless:
      - {match: '${part}', where: change, lines: removed}

define:
  ERROR: '(?i:(?:\be|\bex|err\w*|exception|cause|[a-z]ex)[?!&]*(?:\.|->)(?:(?:get)?message|error\(\)|to_s(?:tring)?))(?:\(\))?'
  WORDS: '[^"'']*[a-zA-Z]{2} [a-zA-Z][^"'']*'
  DOMAIN: '\w[\w.-]+\.[a-z]{2,4}'
  HAS: '(?:\.to\w+\(\))?[?!&]*\.(?i:contains|includes?\??|(?:start|end)s?_?with\??)\('
