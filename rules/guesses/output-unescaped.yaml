rules:
  - id: output-unescaped
    enabled: false
    topic: unescaped text
    failure: injection
    weight: 56
    kinds: [source, view]
    in: [code, strings]
    any:
      - added: ['(?:__html: |v-html="|mark_safe\(|(?:Html|Safe)\.Raw\(|innerHTML \+?= |\{!! |template\.HTML\()(?P<value>[a-zA-Z$][\w.$>-]*)(?:[^\w.(?]|$)', '(?P<value>[\w.]+)(?:\.html_safe\b| ?\| ?(?:raw|safe) ?\}\})']
        not: '(?i:saniti|purif|json|trans\b|icon|svg|nonce|css|style|script|event\.)'
        ask: ${value} goes into the page unescaped. Which part of it can a user write, and what strips a script from it?
      - added: '[?&]\w+="?(?:\$\{|#\{|\{)(?P<value>[\w.]*(?i:name|email|query|search|value|title|term|url|branch|text))\}'
        unless: ['(?i:encode|quote)']
        ask: ${value} goes into this query string unencoded. What does the receiver read when it holds `&`, `+` or `#`?
        weight: 50
    unless:
      - {match: '${ASIDE}', where: path}
      - {match: '(?i:escape|saniti[sz]e|purify)', within: 8}
      - {match: '${value}', where: change, lines: removed}
      - {match: '(?i:branding|config|theme|setting)', where: line}
    fact: Line ${line} inserts ${value} as it is.
    answer: Where the value comes from, and where it is escaped.
    follow_up: Which stored values already hold such characters?
    trigger: a value with special characters

define:
  # Paths of code that no user depends on.
  ASIDE: '(?i:seed|dummy|fixture|random_data|demo|scripts?/|examples?/|bench|mock|fake|noop|memory|\.rake$|console\.|static/|wwwroot/|vendor|tests?\b|dev/)'
