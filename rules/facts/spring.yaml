facts:
  - id: spring
    kind: endpoint
    notes: {handler: "${FUNCTION}"}
    languages: [java, kotlin]
    needs: '@(?:Rest)?Controller\b'
    any:
      - text: '@(?P<METHOD>Get|Post|Put|Patch|Delete)Mapping\b\(?'
        name: ${METHOD.upper} /${CLASS_MARKS.RequestMapping().route.string|}/${ARGS.route.string|}
      - text: '@RequestMapping\('
        name:
          - ${FUNCTION?}${ARGS.@method.items.word} /${CLASS_MARKS.RequestMapping().route.string|}/${ARGS.route.string|}
          - ${FUNCTION?}/${CLASS_MARKS.RequestMapping().route.string|}/${ARGS.route.string|}
      - {text: '@(?:PreAuthorize|PostAuthorize|Secured|RolesAllowed)\(', reach: declaration, values: {guard: "${ARGS.each.items.bare}"}}
      - text: '@RequestParam\b(?:\([^()]*\))?\s+(?:(?P<NAME>\w+):|(?:final )?[\w<>, .]+? (?P<NAME>\w+)\s*[,)])'
        reach: declaration
        values: {parameters: "${NAME}"}

  - id: spring-permissions
    kind: permission
    languages: [java, kotlin]
    text: '\.(?:requestMatchers|antMatchers|pathMatchers)\((?P<PATHS>[^()]*)\)\s*\.(?P<RULE>\w+\([^()]*\))'
    name: ${RULE}
    notes: {subject: "${PATHS.last.bare}"}
