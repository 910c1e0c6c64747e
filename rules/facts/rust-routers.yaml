# Rocket, actix-web and axum.
utils:
  rust:
    link: {kind: call_expression, has: {field: function, kind: field_expression, has: {field: field, pattern: $LINK}}}

facts:
  - id: rust-routers
    kind: endpoint
    notes: {handler: "${ARGS.2}"}
    languages: rust
    any:
      - text: '#\[(?:\w+::)?(?P<METHOD>get|post|put|patch|delete|head)\(\s*"(?P<PATH>/[^"?]*)'
        name: ${METHOD.upper} ${PATH}
        values: {guard: "${PARAMETERS.types.guards}"}
        notes: {handler: "${FUNCTION}"}
      - find: {rust: {matches: link, constraints: {LINK: {regex: '^route$'}}}}
        each: ["${ARGS.last.get()?GET}", "${ARGS.last.post()?POST}", "${ARGS.last.put()?PUT}", "${ARGS.last.patch()?PATCH}", "${ARGS.last.delete()?DELETE}"]
        on: ${VARIABLE}
        name: ["${ARGS.2?}${ITEM} /${MATCH.scope().1.string|}/${ARGS.1.string}", "${ITEM} /${MATCH.resource().1.string}"]
      - find: {rust: {matches: link, constraints: {LINK: {regex: '^service$'}}}}
        reach: inside
        values: {prefix: "${MATCH.scope().1.string}", guard: "${MATCH.wrap().guards}"}
      - find: {rust: {matches: link, constraints: {LINK: {regex: '^(?:service|configure)$'}}, has: {field: arguments, regex: '^\([\w:]+\)$'}}}
        mounts: ${ARGS.1}
        values: {prefix: "${MATCH.scope().1.string}", guard: "${MATCH.wrap().guards}"}
      - find: {rust: {matches: link, constraints: {LINK: {regex: '^nest$'}}, has: {field: arguments, regex: 'Router::new'}}}
        reach: inside
        values: {prefix: "${ARGS.1.string}"}
      - find: {rust: {matches: link, constraints: {LINK: {regex: '^(?:nest|mount)$'}}, not: {has: {field: arguments, regex: 'Router::new'}}}}
        each: ${ARGS.2.items}
        on: ${VARIABLE}
        mounts: ${ITEM}
        values: {prefix: "${ARGS.1.string}"}
      - find: {rust: {kind: macro_invocation, regex: '^routes!', not: {inside: {kind: arguments}}}}
        each: ${MATCH.items}
        mounts: ${ITEM}
      # A list of routes is joined to another, or passed on under another name.
      - find: {rust: {matches: link, constraints: {LINK: {regex: '^(?:append|extend|merge)$'}}, has: {field: arguments, regex: '^\((?:&mut )?(?P<LIST>[\w:]*route\w*)\(\)\)$'}}}
        mounts: ${LIST}
      - text: '\b(?P<LIST>\w+(?:::\w+)*::\w*routes) as (?P<ALIAS>\w+)'
        on: ${ALIAS}
        mounts: ${LIST}
