facts:
  - id: trpc
    kind: endpoint
    find:
      javascript, typescript:
        kind: pair
        all:
          - has: {field: key, pattern: $KEY}
          - has: {field: value, regex: '^(?:(?P<PROCEDURE>\w*[pP]rocedure\w*)\b|\w+Route$)'}
          # Procedures may stand in a plain object inside the router.
          - any: [{inside: {kind: object, inside: {kind: pair, has: {field: key, pattern: $OUTER}}}}, {kind: pair}]
        inside: {kind: variable_declarator, regex: '^(?P<ROUTER>\w+?)(?:Router)? = (?:\w+\.)?(?:router|create\w*Router)\(', stopBy: end}
    also: ['^\w+:\s*(?P<PUBLIC>publicProcedure|procedure)\b']
    name: ["${ROUTER}.${OUTER.bare}.${KEY.bare}", "${ROUTER}.${KEY.bare}"]
    values: {guard: "${PROCEDURE}", open: "${PUBLIC}"}
