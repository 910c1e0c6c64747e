facts:
  - id: nestjs
    kind: endpoint
    notes: {handler: "${FUNCTION}"}
    languages: [javascript, typescript]
    needs: '@Controller\('
    any:
      - text: '@(?P<METHOD>Get|Post|Put|Patch|Delete|Head|All)\('
        on: "@setGlobalPrefix"
        name: ${METHOD.upper} /${CLASS_MARKS.Controller().route.string|}/${ARGS.route.string|}
      - needs: NestFactory
        text: '(?s)\A.*\.setGlobalPrefix\(\s*(?P<PREFIX>[^,)]+).*'
        also: ['\bdefaultVersion: ["''](?P<VERSION>\w+)']
        mounts: "@setGlobalPrefix"
        values: {prefix: ["${PREFIX.string}/v${VERSION}", "${PREFIX.string}"]}
      - {text: '@UseGuards\(', reach: declaration, values: {guard: "${ARGS.each}"}}
      - {text: '@(?:Roles|HasPermission|Permissions|RequirePermissions?|Scopes|Auth)\(', reach: declaration, values: {guard: "${MATCH.unmarked}"}}
      - {text: '@Public\(', reach: declaration, values: {open: Public}}
