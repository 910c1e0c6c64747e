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
        ask: Which clients outside this repository still call `${NAME}`, and how do they learn that it goes?
        fact: "`${NAME}` is no longer served."
        unless:
          # It may be served in another way, or by name from the product's own front end.
          - elsewhere: {in: added, kinds: [source], text: '["''/]${word}["''/]'}
          - elsewhere: {in: removed, kinds: [view], text: '/${word}\b'}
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
          # Else the type was only renamed.
          - elsewhere: {in: visible, kinds: [source], text: '^(?:message|type) ${was}\b'}
        ask: Which callers of `${NAME}` were built for `${OLD}`, and what do they make of `${NEW}`?
        fact: What `${NAME}` returns changes.
    answer: The request and the response before and after, and which callers still rely on the old form.
    follow_up: A client from last year calls this tomorrow. What does it see?
    invariant: A request that worked before still gets an answer that its caller understands.
