facts:
  - id: jax-rs
    kind: endpoint
    languages: [java, kotlin]
    needs: '\.ws\.rs\b|@Path\('
    any:
      - text: '@(?P<METHOD>GET|POST|PUT|PATCH|DELETE|HEAD)\s'
        name: ${METHOD} /${CLASS_MARKS.Path().route.string|}/${MARKS.Path().route.string|}
      - {text: '@(?:RolesAllowed|\w*Permissions?Required|Requires(?:Permissions|Roles))\(', reach: declaration, values: {guard: "${ARGS.route.label}"}}
      - {text: '@(?P<OPEN>PermitAll|AuthenticationNotRequired)\b', reach: declaration, values: {open: "${OPEN}"}}
      - {text: '@QueryParam\(', reach: declaration, values: {parameters: "${ARGS.route.string}"}}
