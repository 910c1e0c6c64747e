utils:
  javascript, typescript:
    in-router:
      inside: {kind: variable_declarator, regex: '^(?P<ROUTER>\w+) = (?:\w+\.)?(?:router|create\w*Router)\(', stopBy: {kind: statement_block}}

facts:
  - id: trpc
    kind: endpoint
    needs: '[rR]outers?\('
    on: ${ROUTER}
    any:
      - find:
          javascript, typescript:
            kind: pair
            all: [{has: {field: key, pattern: $KEY}}, {has: {field: value, regex: '^(?:(?P<PROCEDURE>\w*[pP]rocedure\w*)\b|\w+Route$)'}}]
            matches: in-router
        also: ['^\w+:\s*(?P<PUBLIC>publicProcedure|procedure)\b']
        name: ${KEY.bare}
        values: {guard: "${PROCEDURE}", open: "${PUBLIC}"}
      # Procedures may stand in a plain object, or in another router, inside the router.
      - find:
          javascript, typescript: {kind: pair, regex: '^["'']?(?P<KEY>\w+)["'']?:\s*(?:\{|[\w.]*[rR]outer\()', matches: in-router}
        reach: inside
        values: {namespace: "${KEY}"}
      - find:
          javascript, typescript: {kind: [pair, shorthand_property_identifier], regex: '^["'']?(?P<KEY>\w+)["'']?(?::\s*[\w.]+)?$', matches: in-router}
        mounts: ${MATCH.word}
        values: {namespace: "${KEY}"}
      - languages: [javascript, typescript]
        text: '\b(?P<ROUTER>\w+) = (?:\w+\.)?mergeRouters\('
        each: ${ARGS.each}
        mounts: ${ITEM}
