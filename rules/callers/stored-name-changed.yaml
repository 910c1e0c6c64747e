rules:
  - id: stored-name-changed
    topic: stored names
    failure: compatibility
    weight: 68
    kinds: [source]
    in: [code, strings]
    changed:
      from: '(?P<name>\w*(?i:queue|topic|cookie|header|channel|event|bucket|routing|(?:cache|storage|session)_?key|task|job)(?i:_?(?:name|key|type|as|id))?)${SET_TO}(?P<was>["''][\w.:/-]{3,}["''])'
      to: '${name}${SET_TO}(?P<now>["''][\w.:/-]{3,}["''])'
    unless:
      - {match: '${was}', where: file, lines: new}
    ask: What is still stored, queued or sent under ${was}, and who reads it once the code uses ${now}?
    fact: "${name} goes from ${was} to ${now}."
    answer: A period in which both names are read, or why the old one is empty.
    follow_up: Old and new instances use different names. What is lost between them?
    trigger: data or messages under the old name

define:
  SET_TO: '["'']?(?::? [\w.<>]+)?\s*(?::=|=>|[:=(])\s*(?:[\w.:]+\()?'
