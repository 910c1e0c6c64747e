# Express, and the routers that are written like it: Fastify, Hono and Koa.
utils:
  javascript, typescript:
    on-router:
      kind: call_expression
      has: {field: function, kind: member_expression, has: {field: property, pattern: $METHOD}}
      regex: '^(?:new \w+|(?P<ON>[\w.]+?)\s*\.\w+\s*[(<])'
      not: {regex: '^(?:this\.)?(?i:axios|\w*client|http\w*|request|agent|fetch\w*|ky|got)\b'}

facts:
  - id: express
    kind: endpoint
    notes: {handler: "${ARGS.rest.joined}"}
    needs: '(?i)express|fastify|hono|koa|\bRouter\(|\b(?:app|router)\.(?:get|post|put|patch|delete|use)\('
    on: ["${ON}", "${VARIABLE}"]
    any:
      - find:
          javascript, typescript:
            matches: on-router
            constraints: {METHOD: {regex: '^(?:get|post|put|patch|delete|head|options|all)$'}}
            has: {field: arguments, regex: '^\(\s*(?:["''`](?:/[^\n]*?)?["''`]|`\$\{\w+\}/[^`]*`),', has: {kind: [arrow_function, function_expression, identifier, member_expression, call_expression]}}
        name: ${METHOD.upper} /${ARGS.1.string}
        values: {guard: ["${ARGS.middle.guards}", "${ARGS.@preHandler.guards}", "${ARGS.@onRequest.guards}"]}
      - find:
          javascript, typescript: {matches: on-router, constraints: {METHOD: {regex: '^route$'}}, has: {field: arguments, regex: '^\(\s*\{'}}
        name: ${ARGS.@method.items.bare} /${ARGS.@url.string}
      - find:
          javascript, typescript: {matches: on-router, constraints: {METHOD: {regex: '^(?:use|route)$'}}, has: {field: arguments, regex: '^\(\s*["''`]/[^\n]*?["''`],[^{]*$'}}
        not: '\w\([^()]*\)\s*,?\s*\)$' # a middleware that is made on the spot
        mounts: ${ARGS.last}
        values: {prefix: "${ARGS.1.string}", guard: "${ARGS.middle.guards}"}
      - find:
          javascript, typescript: {matches: on-router, constraints: {METHOD: {regex: '^(?:use|register)$'}}, has: {field: arguments, regex: '^\([\w.]+(?:\([^{]*\))?\)$'}}
        reach: after
        values: {guard: "${ARGS.each.guards}"}
      - find:
          javascript, typescript: {matches: on-router, constraints: {METHOD: {regex: '^(?:use|register)$'}}, has: {field: arguments, regex: '^\(\s*[\w.]+\s*[,)]'}}
        mounts: ${ARGS.1}
        values: {prefix: "${ARGS.@prefix.string}"}
      - find:
          javascript, typescript: {matches: on-router, constraints: {METHOD: {regex: '^register$'}}, has: {field: arguments, has: {kind: [arrow_function, function_expression]}}}
        reach: inside
        values: {prefix: "${ARGS.@prefix.string}"}

  # A contract of ts-rest or trpc-openapi.
  - id: route-contracts
    kind: endpoint
    languages: [javascript, typescript]
    needs: 'ts-rest|openapi'
    text: '\bmethod: ["''](?P<METHOD>GET|POST|PUT|PATCH|DELETE)["''],\s*path: ["''](?P<PATH>/[^"'']*)'
    name: ${METHOD} ${PATH}
