facts:
  - id: aspnet
    kind: endpoint
    languages: csharp
    notes: {controller: "${CLASS.stem}", action: "${FUNCTION}"}
    any:
      # A route that starts with / or ~/ leaves the controller's own out.
      - text: '\bHttp(?P<METHOD>Get|Post|Put|Patch|Delete|Head)\(\s*"~?(?P<PATH>/[^"]*)'
        name: ${METHOD.upper} ${PATH}
      - text: '\[Http(?P<METHOD>Get|Post|Put|Patch|Delete|Head)\b\(?'
        not: '\(\s*"~?/'
        name:
          - ${METHOD.upper} /${CLASS_MARKS.Route().1.string|}/${ARGS.1.string}
          - ${METHOD.upper} /${CLASS_MARKS.Route().1.string|}/${MARKS.Route().1.string}
          - ${METHOD.upper} /${CLASS_MARKS.Route().1.string}
          - ${METHOD.upper} /[controller]/[action]
      - text: '\.Map(?P<METHOD>Get|Post|Put|Patch|Delete)\('
        name: ${METHOD.upper} /${ARGS.1.string}
      - {text: '\[(?P<GUARD>(?:\w*Authorize|RequirePermission)\b[^\n]*)\]', reach: declaration, values: {guard: "${GUARD}"}}
      - {text: '\[AllowAnonymous\b', reach: declaration, values: {open: AllowAnonymous}}
