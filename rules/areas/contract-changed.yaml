rules:
  - id: contract-changed
    part: context
    topic: the request contract
    failure: compatibility
    weight: 45
    mode: request
    replaces: [area-api]
    any:
      - change: {kind: endpoint, is: removed, name: '${API_ROUTE}(?:.*/)?(?P<word>[a-zA-Z][\w-]*)(?:/[{:<\[*][^/]*)*/?$'}
        kinds: [source]
        ask: What shows that nothing outside this repository, such as a webhook or a script, still calls `${NAME}`?
        fact: "`${NAME}` is no longer served."
        unless:
          # It may be served in another way, or by name from the product's own front end.
          - elsewhere: {in: added, kinds: [source], text: '["''/]${word}["''/]'}
          # The product's own client changes with it, and may call it through a generated function.
          - elsewhere: {in: removed, kinds: [view], text: '\w'}
          - elsewhere: {in: removed, kinds: [source, generated], paths: [web/, webapp/, frontend/, client/, ui/, mobile/, javascript/, js/, '*-ui/', '*-web/', '*-client/', '*-frontend/'], text: '/${word}\b'}
          - elsewhere: {in: removed, kinds: [source, generated], text: '(?i:fetch|axios|ajax|http|client|request|url)[^\n]*[(,:=] ?["''`][^"''` ]*/${word}\b', paths: ['*.js', '*.ts', '*.dart']}
          # It was never offered to others, or they were told.
          - {match: '${NO_PROMISE}|(?i:admin)', where: path}
          - {match: '${NO_PROMISE}|(?i:admin)', where: line}
          - {match: '(?i)deprecated|obsolete', where: hunk, lines: removed, within: 12, in: [code, strings, comments]}
          # The file is the route, and it stays.
          - {match: '^export default\b', where: file, lines: new}
          - elsewhere: {in: added, kinds: [docs], text: '${BREAK_NOTED}'}
      # A parameter that comes is optional, or is another rule's.
      - change: {kind: endpoint, differs: parameters}
        with:
          - {match: '@(?:Query|Request)Param\((?:\w+ = )?"(?P<gone>[\w.-]+)"', where: hunk, lines: removed}
        unless:
          - {match: '"${gone}"', where: hunk, lines: new}
        ask: Which callers still send ${gone} to `${NAME}`, and what do they get once it is ignored?
        fact: "`${NAME}` no longer takes ${gone}."
      - change: {kind: endpoint, differs: response, values: {old_response: '(?P<was>\w+)\W*$'}}
        with:
          # Else the type was only renamed, or its new form is in the change.
          - elsewhere: {in: visible, kinds: [source], text: '^(?:message|type) ${was}\b'}
        ask: Which callers of `${NAME}` were built for `${OLD}`, and what do they make of `${NEW}`?
        fact: What `${NAME}` returns changes.
    answer: The request and the response before and after, and which callers still rely on the old form.
    follow_up: A client from last year calls this tomorrow. What does it see?
    invariant: A request that worked before still gets an answer that its caller understands.
