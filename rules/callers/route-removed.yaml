rules:
  - id: route-removed
    topic: old callers
    failure: compatibility
    weight: 78
    mode: request
    replaces: [area-api]
    change: {kind: endpoint, is: removed}
    unless:
      # A notice went with it, so its callers were told.
      - {match: '(?i)deprecated|obsolete', where: hunk, lines: removed, within: 3, in: [code, strings, comments]}
    ask: Which clients, links or scripts still call `${NAME}`, and what do they get after this ships?
    fact: "`${NAME}` is no longer served."
    answer: Evidence that nothing calls it, or an alias for old callers.
    follow_up: Last year's client calls it tomorrow. Who finds out?
    trigger: a request to the old route
    invariant: A request that worked before still gets an answer that its caller understands.
