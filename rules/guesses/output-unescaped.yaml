rules:
  - id: output-unescaped
    topic: unescaped text
    failure: injection
    weight: 70
    kinds: [source, view]
    in: [code, strings]
    ask: ${value} goes into the page unescaped. Which part of it can a user write, and what strips a script from it?
    fact: Line ${line} inserts ${value} as it is.
    answer: Where the value comes from, and where it is escaped.
    follow_up: Which stored values already hold such characters?
    trigger: a value that holds a script
    added:
      - '(?:__html: |v-html="|\{@html |(?:mark_safe|Markup|Html\.Raw|template\.HTML|bypassSecurityTrustHtml|PreEscaped)\(&?|innerHTML \+?= |\{!! |<%== |<%= raw[ (]@?|th:utext="\$\{)(?P<value>[a-z$@M][\w.$>-]*)(?:[^\w.(?$>-]|$)'
      - '(?:mark_safe\(f"[^"]*\{|innerHTML \+?= `[^`]*\$\{)(?P<value>[a-z][\w.]*)\}|#\{(?P<value>[a-z@][\w.]*)\}[^"]*"\.html_safe'
      - '(?P<value>[\w.]+)\.html_safe\b|\{\{ ?(?P<value>[\w.]+) ?\| ?(?:raw|safe) ?\}\}'
    not: '\b(?:event|response|res)\.'
    with:
      # Its name says that people write it.
      - {match: '(?i:name|title|comment|description|message|body|bio\b|note|text|summary|content|query|search|input|param)', where: line}
    unless:
      - {match: '(?i:escape|saniti[sz]|purif|bleach)', where: file}
      - {match: '${value}', where: change, lines: removed}
