utils:
  php:
    # A link in a chain that starts at Route. CHAIN is the whole statement.
    route:
      kind: [scoped_call_expression, member_call_expression]
      regex: '^Route::'
      has: {field: name, pattern: $METHOD}
      inside: {kind: expression_statement, regex: '(?s)^(?P<CHAIN>.*)', stopBy: {kind: expression_statement}}

facts:
  - id: laravel-routes
    kind: endpoint
    notes: {handler: "${ARGS.2}"}
    values: {guard: "${CHAIN.middleware().each.guards}"}
    any:
      - find: {php: {matches: route, constraints: {METHOD: {regex: '^(?:get|post|put|patch|delete|any)$'}}}}
        name: ${METHOD.upper} /${ARGS.1.string}
      - find: {php: {matches: route, constraints: {METHOD: {regex: '^(?:view|redirect)$'}}}}
        name: GET /${ARGS.1.string}
      - find: {php: {matches: route, constraints: {METHOD: {regex: '^match$'}}}}
        name: ${ARGS.1.items.bare.upper} /${ARGS.2.string}
      - find: {php: {matches: route, constraints: {METHOD: {regex: '^(?:apiResource|(?P<PAGES>resource))$'}}}}
        each: ["index, GET, /", "store, POST, /", "show, GET, /{id}", "update, PUT, /{id}", "destroy, DELETE, /{id}", "${PAGES?create}, GET, /create", "${PAGES?edit}, GET, /{id}/edit"]
        only: ["${CHAIN.only()}", "${ARGS.@only}"]
        except: ["${CHAIN.except()}", "${ARGS.@except}"]
        name: ${ITEM.2} /${ARGS.1.string}${ITEM.3}
      - find: {php: {matches: route, constraints: {METHOD: {regex: '^group$'}}}}
        reach: inside
        values: &group
          prefix: ["${CHAIN.prefix().1.string}", "${ARGS.@prefix.string}"]
          guard: ["${CHAIN.middleware().each.guards}", "${ARGS.@middleware.guards}"]
      - find: {php: {matches: route, constraints: {METHOD: {regex: '^group$'}}}}
        also: ['group\(\s*base_path\((?P<ROUTES>[^)]+)\)']
        mounts: ${ROUTES}
        values: *group

  - id: laravel-permissions
    kind: permission
    languages: php
    any:
      - {within: 'function __construct\([^)]*\)\s*\{', text: '\$this->middleware\(', name: "${ARGS.each.guards}", notes: {subject: "${CLASS}"}}
      - {text: '\bGate::define\(', name: "${ARGS.1.string}"}
