rules:
  - id: stored-name-changed
    topic: stored names
    failure: compatibility
    weight: 68
    mode: request
    kinds: [source]
    in: [code, strings]
    ask: What is still stored, queued or sent under the name that ${name} used before, and who reads it after this change?
    fact: The name on line ${line} changes, and no code reads the old one any more.
    answer: A period in which both names are read, or why the old one is empty.
    follow_up: Old and new instances use different names. What is lost between them?
    trigger: data or messages under the old name
    any:
      - changed: {from: '(?P<name>${HOLDER})${SET_TO}(?P<was>${WORD})', to: '${name}${SET_TO}(?P<now>${WORD})'}
      - changed: {from: '(?P<name>${STORE})${OPENS}(?P<was>${WORD})', to: '${name}${OPENS}(?P<now>${WORD})'}
      - changed: {from: '(?P<name>${GUARD_KEY})${SET_TO}(?P<was>${FORMAT})', to: '${name}${SET_TO}(?P<now>${FORMAT})', gained: '^$|[:/]'}
      - changed: {from: '(?P<name>${METER})(?P<was>${WORD})', to: '${name}(?P<now>${WORD})'}
        ask: Which dashboards and alerts watch ${was}, and what do they show once it is reported as ${now}?
    unless:
      - elsewhere: {in: visible, kinds: [source, view, migration], text: '["''`:]${was}["''`\s,]'}
      # The line now uses another name that was there already.
      - elsewhere: {in: base, kinds: [source, view], text: '["''`:]${now}["''`\s,]'}

define:
  WORD: '["''][a-zA-Z_][\w.:/-]{2,}["'']|:[a-z]\w+'
  SET_TO: '["'']?(?::? [\w.<>&]+)?\s*(?::=|=>|=|: )\s*'
  # An old cache entry is only a miss. An old lock, counter or mark of work done is a guard that stops working.
  GUARD_KEY: '\b\w*(?i:(?:lock|idempotency|dedup\w*|rate_?limit)_?key)\b'
  FORMAT: 'f?["`][^"` ]*\{[^"` ]*["`]'
  OPENS: '[(\[ ](?:c, )?'
  HOLDER:
    - '\b\w*(?i:queue|topic|cookie|stream|bucket|exchange|routing_?key|consumer_?group|(?:storage|redis|lock)_?key|salt)(?i:_?(?:name|key|prefix))?\b'
    - '\b\w*(?i:header_?name|_header|metric_?name)\b|\b(?i:cookie|queue|topic)_?[A-Z]\w+'
  STORE:
    - '\b(?:(?:local|session)Storage\.setItem|useLocalStorage(?:<.*>)?|(?i:set_?cookie|cookies?(?:\(\))?\.(?:set|append)))'
    - '\bcookies(?:\.signed|\.encrypted)?|\b(?:queue_as|onQueue|new Queue)|@Processor'
  METER:
    - '(?i:\b\w*(?:statsd|metrics?|meter|registry|monitors?)(?:\.|::|->)(?:create|new|record)?_?(?:increment|incr|counter|gauge|histogram|timer|timing|distribution|measure)\w*)[( ]'
    - '\b(?:record(?:Increment|Gauge|Histogram|Distribution)|(?:Counter|Gauge|Histogram|Timer)\.builder|(?:counter|gauge|histogram)!)\('
