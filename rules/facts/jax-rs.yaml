facts:
  - id: jax-rs
    kind: endpoint
    notes: {handler: "${FUNCTION}"}
    languages: [java, kotlin]
    needs: '\.ws\.rs\b|@Path\('
    skip: '(?s)@RegisterRestClient\b.*' # it calls another service
    any:
      # A class without a path gets it from another resource.
      - text: '@(?P<METHOD>GET|POST|PUT|PATCH|DELETE|HEAD)\s'
        name: ${METHOD} /${CLASS_MARKS.Path().route.string|…}/${MARKS.Path().route.string|}
      - {text: '@(?:RolesAllowed|\w*Permissions?Required|Requires(?:Permissions|Roles))\(', reach: declaration, values: {guard: "${ARGS.route.label}"}}
      - {text: '@(?P<OPEN>PermitAll|AuthenticationNotRequired)\b', reach: declaration, values: {open: "${OPEN}"}}
      - {text: '@QueryParam\(', reach: declaration, values: {parameters: "${ARGS.route.string}"}}

  # A method of an interface that is generated from an API's description has its guard, but no route.
  - id: jax-rs-permissions
    kind: permission
    find:
      java:
        kind: annotation
        regex: '^@(?:RolesAllowed|\w*Permissions?Required|Requires(?:Permissions|Roles))\('
        inside: {kind: modifiers, regex: '@Override\b', not: {regex: '@(?:GET|POST|PUT|PATCH|DELETE|HEAD)\b'}}
    name: ${MATCH.args.route.label}
    notes: {subject: "${FUNCTION}"}
