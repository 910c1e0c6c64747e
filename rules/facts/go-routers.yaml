# net/http, chi, gorilla/mux, httprouter, gin, echo and fiber.
utils:
  go:
    method-call: {pattern: $ROUTER.$METHOD($$$), not: {regex: '^(?:\w+\.)*(?:(?i:\w*client|req|request|resp|ctx|cache)|http|c|os|slog)\.'}}
    # The router at the start of a chain such as r.With(auth).Get(…).
    on-router: {matches: method-call, regex: '^(?P<ON>[\w.]+?)\.(?:With|Group|Route|Use|PathPrefix|Mount|Handle|HandleFunc|Method|MethodFunc|Get|Post|Put|Patch|Delete|Head|Options|Any|[A-Z]{3,7})\('}
    path-first: {has: {field: arguments, regex: '^\(\s*(?:"(?:/[^"]*)?"|[\w.]+\s*\+\s*"/[^"]*"|"/[^"]*"\s*\+[^,]+),'}}

facts:
  - id: go-routers
    kind: endpoint
    notes: {handler: "${ARGS.rest.joined}"}
    on: ${ON}
    any:
      - find: {go: {all: [{matches: on-router}, {matches: path-first}], constraints: {METHOD: {regex: '^(?:Get|Post|Put|Patch|Delete|Head|Options|Any|GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$'}}}}
        name: ${METHOD.upper} /${ARGS.1.string}
        values: {guard: ["${MATCH.With().each.guards}", "${ARGS.middle.guards}", "${ARGS.last.called.guards}"]}
      - find: {go: {matches: on-router, constraints: {METHOD: {regex: '^(?:GET|POST|PUT|PATCH|DELETE)$'}}, not: {matches: path-first}}}
        name: ${METHOD} ${ARGS.1.string}
        values: {guard: ["${ARGS.middle.guards}", "${ARGS.last.called.guards}"]}
      - find:
          go:
            pattern: $ON.$METHOD($_, $_)
            constraints: {METHOD: {regex: '^Handle(?:Func)?$'}}
            any:
              - inside: {kind: call_expression, regex: '\.Methods\((?P<METHODS>[^)]*)\)$', stopBy: {kind: expression_statement}}
              - has: {field: arguments, regex: '^\(\s*[^,]*[/A-Z]'}
        name: ["${METHODS.each.word.verb} ${ARGS.1.string}", "${ARGS.1.string}"]
        values: {guard: "${ARGS.2.called.guards}"}
      - find: {go: {pattern: "$ON.$METHOD($_, $_, $_)", constraints: {METHOD: {regex: '^(?:Method|MethodFunc|Handle|Handler|HandlerFunc|HandlePath)$'}}, regex: '\(\s*(?:"[A-Z]+"|http\.Method\w+),'}}
        name: ${ARGS.1.word.verb} ${ARGS.2.string}
      - find: {go: {matches: on-router, constraints: {METHOD: {regex: '^(?:Route|Group)$'}}, has: {field: arguments, has: {kind: func_literal}}}}
        reach: inside
        values: {prefix: "${ARGS.2?}${ARGS.1.string}", guard: "${MATCH.With().each.guards}"}
      - find: {go: {pattern: $ON.Use($$$)}}
        reach: after
        values: {guard: "${ARGS.each.guards}"}
      - find: {go: {matches: on-router, constraints: {METHOD: {regex: '^(?:Group|Subrouter)$'}}, inside: {kind: expression_list}}}
        mounts: ${VARIABLE}
        values: {prefix: ["${MATCH.PathPrefix().1.string}", "${ARGS.1.string}"], guard: "${ARGS.rest.guards}"}
      - find: {go: {matches: on-router, constraints: {METHOD: {regex: '^Mount$'}}}}
        mounts: ${ARGS.2}
        values: {prefix: "${ARGS.1.string}"}
      # A router of the project's own type for one audience may put a prefix before its routes.
      - find: {go: {kind: parameter_declaration, regex: '^(?P<ON>\w+) \*?(?:\w+\.)?(?:Router(?:Admin|Internal|API)|(?:Admin|Internal|API)Router)$'}}
        reach: declaration
        values: {prefix: …}
      # A function that is handed a router adds its routes there.
      - find: {go: {kind: call_expression, regex: '^[\w.]*(?:[Rr]oute|[Rr]egister)\w*\((?P<ON>\w+)[,)]'}}
        mounts: ${MATCH}
