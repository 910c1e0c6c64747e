rules:
  - id: route-removed
    topic: old callers
    failure: compatibility
    weight: 78
    replaces: [area-api]
    kinds: [source]
    in: [code, strings]
    # A client's call, or a client's path parameter.
    not: '^\s*(?:return|await|const) |@Path\("\w+"\) \w+:|\[controller\]"|"/static/'
    any:
      - removed: '${ROUTE}'
        with: [{match: '^(?:.*?(?P<stem>["''][^"''{:<]*)[{:<][^"'']*?(?P<tail>[\w/-]*["'']))?', where: line}]
        unless:
          # The same path stands elsewhere, or only a parameter was renamed.
          - {match: '["''`: ]/?${route}/?(?:["''`,?]|\{\w+\?|$)|${stem}[{:<][^"'']*${tail}', where: change, kinds: [source], lines: added}
          - {match: '(?i:redirect|deprecated|obsolete)', where: hunk, within: 2}
      - changed: {from: '${ROUTE}', lost: '${VERB}', gained: '${VERB}'}
        ask: Which clients still call ${route} with ${lost}, and what do they get after this ships?
    ask: Which clients, links or scripts still call ${route}, and what do they get after this ships?
    fact: The route ${route} in ${file} is removed or changed.
    answer: Evidence that nothing calls it, or an alias for old callers.
    follow_up: Last year's client calls it tomorrow. Who finds out?
    trigger: a request to the old route
    unless:
      - {match: '(?:->name|\.Name)\(', where: statement}

define:
  ROUTE:
    - '(?i:\b(?:\w*router?|app|api|fastify|server|mux|http|bp|blueprint|\w*group|[regv]\d?)\.(?:get|post|put|patch|delete|route|handle(?:func)?|map(?:get|post|put|patch|delete)))(?:<.*>)?\(\s*["''`](?P<route>(?:[A-Z]+ )?/[^"''`]+|\w+\.\w+)["''`]\s*(?:,|\)\s*$)'
    - '(?:@(?:Get|Post|Put|Patch|Delete|Request)(?:Mapping)?|@Path|\[Http(?:Get|Post|Put|Patch|Delete)|[@\[]Route|Route::(?:get|post|put|patch|delete)|#\[(?:get|post|put|patch|delete)|^\s*(?:re_)?path|(?:^\s*|\))\.route)\(\s*(?:(?:value|path) ?[=:] ?)?[\[{r]?["''](?P<route>[^"'']{2,})["'']'
    - '^\s*(?:(?:get|post|put|patch|delete)(?: ["'':]|\("\B)|resources? :)(?P<route>[\w/][\w/:-]+)'
  VERB: '^(?i:(?:http)?(?:get|post|put|patch|delete)(?:mapping)?)$'
