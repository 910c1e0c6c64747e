rules:
  - id: moved-to-background
    topic: new side effects
    failure: ordering
    weight: 62
    mode: request
    kinds: [source]
    status: [modified, renamed]
    ask: ${function} no longer waits for ${STEP}. What expects that work to be done when it returns, and who learns if it fails?
    fact: The same step used to run to its end here.
    answer: What is seen before the work has run, and where its failure shows.
    follow_up: The work runs an hour late. What has changed in between?
    trigger: a read that comes before the background work
    find:
      ruby:
        kind: call
        regex: '^(?P<STEP>[A-Z][\w:]+)'
        has: {field: method, regex: '^(?:perform_later|perform_async|deliver_later)$'}
        counterpart: {has: {kind: call, regex: '(?s)^${STEP}\b.*\.(?:perform_now|deliver_now|perform\b)', stopBy: end}}
      python:
        kind: call
        regex: '^(?P<STEP>[\w.]+)\.(?:delay|apply_async)\('
        counterpart: {has: {kind: call, regex: '^${STEP}\(', stopBy: end}}
      php:
        kind: scoped_call_expression
        regex: '^(?P<STEP>\w+)::dispatch\('
        counterpart: {has: {kind: scoped_call_expression, regex: '^${STEP}::dispatch(?:Sync|Now)\(', stopBy: end}}
      go:
        kind: go_statement
        regex: '^go (?P<STEP>\w+\.[\w.]+|[a-z]+[A-Z]\w*)\('
        counterpart: {has: {kind: expression_statement, regex: '^${STEP}\(', stopBy: end}}
      javascript, typescript, csharp:
        kind: expression_statement
        regex: '^(?:void |_ = )(?P<STEP>[\w.]+)\('
        counterpart: {matches: a-function, has: {kind: expression_statement, regex: '^await ${STEP}\(', stopBy: {matches: a-function}}}
    unless:
      - {match: '(?i:async|background|later|queue|job|task|await|block|defer)', where: title}
      - {match: '${flow_no_server}', where: path}
