facts:
  - id: nestjs
    kind: endpoint
    languages: [javascript, typescript]
    needs: '@Controller\('
    any:
      - text: '@(?P<METHOD>Get|Post|Put|Patch|Delete|Head|All)\('
        name: ${METHOD.upper} /${CLASS_MARKS.Controller().route.string|}/${ARGS.route.string|}
      - {text: '@UseGuards\(', reach: declaration, values: {guard: "${ARGS.each}"}}
      - {text: '@(?:Roles|HasPermission|Permissions|RequirePermissions?|Scopes|Auth)\(', reach: declaration, values: {guard: "${MATCH.unmarked}"}}
      - {text: '@Public\(', reach: declaration, values: {open: Public}}
