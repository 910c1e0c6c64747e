rules:
  - id: output-unescaped
    topic: unescaped text
    failure: injection
    weight: 56
    answer: Where the value comes from, and where it is escaped.
    follow_up: Which stored values already hold such characters?
    trigger: a value with special characters
    kinds: [source, view]
    in: [code, strings]
    ask: ${value} goes into the page unescaped. Which part of it can a user or another system write, and what strips a script from it?
    fact: Line ${line} inserts ${value} as HTML, and nothing in the file cleans it.
    any:
      - added:
          - '(?:__html: |\{@html |(?:inner|outer)HTML \+?= |bypassSecurityTrustHtml\()${VALUE}(?:[^\w.(?]|$)'
          - '(?:\bmark_safe\(|\bMarkup\(|Html\.Raw\(|new HtmlString\(|template\.HTML\(|PreEscaped\(&?|\{!! ?|<%= raw[ (]|<%== )${VALUE}(?:[^\w.(?-]|$)'
          - '${VALUE}(?:\.html_safe\b| ?\| ?(?:raw|safe) ?\}\})'
          # Markup that is put together by hand.
          - '(?:\bmark_safe\(f|\bMarkup\(f|innerHTML \+?= |__html: )["''`].*\{${VALUE}\}'
          - '"[^"]*#\{${VALUE}\}[^"]*"\.html_safe'
      # In an attribute the name stands in quotes, where it would be masked.
      - added: '(?:v-html="|\[innerHTML\]="|th:utext="\$\{)${VALUE}["}]'
        ask: This value goes into the page unescaped. Which part of it can a user or another system write, and what strips a script from it?
        fact: Line ${line} inserts it as HTML, and nothing in the file cleans it.
    unless:
      - {match: '(?i:escape|saniti[sz]e|purify|bleach)', where: file}
      - {match: '${value}', where: change, lines: removed}

define:
  # Names of what people write.
  VALUE: '(?P<value>(?:[\w$@]+(?:[?&]?\.|->))*\$?\w*(?i:name|title|description|body|content|comment|message|text|bio(?:graphy)?|notes?|summary|caption|label|query|search|input|address|email|value))'
