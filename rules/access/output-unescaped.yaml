rules:
  - id: output-unescaped
    topic: unescaped text
    failure: injection
    weight: 56
    answer: Where the value comes from, and where it is escaped.
    follow_up: Which stored values already hold such characters?
    trigger: a value with special characters
    kinds: [source, view]
    mode: request
    ask: ${VALUE} goes into the page unescaped. Which part of it can a user or another system write, and what strips a script from it?
    fact: Line ${line} inserts ${VALUE} as HTML, and nothing in the file cleans it.
    any:
      - find:
          javascript, typescript:
            any:
              - {kind: [assignment_expression, augmented_assignment_expression], has: {field: left, regex: '\.(?:inner|outer)HTML$'}, all: [{has: {field: right, matches: holds-text}}]}
              - {kind: pair, has: {field: key, regex: '^__html$'}, all: [{has: {field: value, matches: holds-text}}]}
              - {pattern: $_.bypassSecurityTrustHtml($HTML), constraints: {HTML: {matches: holds-text}}}
          python: {any: [{pattern: mark_safe($HTML)}, {pattern: Markup($HTML)}], constraints: {HTML: {matches: holds-text}}}
          ruby: {any: [{pattern: $HTML.html_safe}, {pattern: raw($HTML)}], constraints: {HTML: {matches: holds-text}}}
          go: {kind: call_expression, has: {field: function, regex: '^template\.HTML$'}, all: [{has: {field: arguments, has: {matches: text}}}]}
          csharp: {any: [{pattern: Html.Raw($HTML)}, {pattern: new HtmlString($HTML)}], constraints: {HTML: {matches: text}}}
      # Templates have no syntax tree.
      - kinds: [view]
        in: [code, strings]
        added:
          - '(?:\{@html |Html\.Raw\(|\{!! ?|<%= raw[ (]|<%== )${WRITTEN}(?:[^\w.(?-]|$)'
          - '${WRITTEN}(?:\.html_safe ?%>| ?\| ?(?:raw|safe) ?\}\})'
      # In an attribute the name stands in quotes, where it would be masked.
      - kinds: [view]
        in: [code, strings]
        added: '(?:v-html="|th:utext="\$\{)${WRITTEN}["}]'
        ask: This value goes into the page unescaped. Which part of it can a user or another system write, and what strips a script from it?
        fact: Line ${line} inserts it as HTML, and nothing in the file cleans it.
    unless:
      - {match: '(?i:escape|saniti[sz]e|purify|bleach|html_?encode|encoder)', where: file}
      - {match: '(?i:safe|trusted|escape|encode|saniti[sz])', in: comments, within: 3}
      - {match: '(?i:saniti[sz]e|purify|bleach)', where: other_files, kinds: [source, view], lines: added}
      - {match: '${VALUE}', where: change, lines: removed}

define:
  # Names of what people write.
  WRITTEN: '(?P<VALUE>(?:[\w$@]+(?:[?&]?\.|->))*\$?\w*(?i:name|title|description|body|content|comment|message|text|bio(?:graphy)?|notes?|summary|caption|label|query|search|input|address|email|value))'

utils:
  go, python, javascript, typescript, ruby, csharp:
    text: {regex: '^${WRITTEN}$'}
  javascript, typescript:
    holds-text:
      any: [{matches: text}, {has: {kind: template_substitution, has: {matches: text}}}]
  python, ruby:
    holds-text:
      any: [{matches: text}, {has: {kind: interpolation, has: {matches: text}}}]
