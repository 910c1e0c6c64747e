rules:
  - id: contract-changed
    part: context
    topic: the request contract
    failure: compatibility
    weight: 45
    mode: request
    replaces: [area-api]
    change: {kind: endpoint, is: changed}
    ask: What do callers of `${NAME}` get that still send yesterday's request, or expect yesterday's answer?
    fact: What `${NAME}` takes or returns changes.
    answer: The request and the response before and after, and which callers still rely on the old form.
    follow_up: A client from last year calls this tomorrow. What does it see?
    invariant: A request that worked before still gets an answer that its caller understands.
