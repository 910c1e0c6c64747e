facts:
  - id: aspnet
    kind: endpoint
    languages: csharp
    notes: {handler: "${FUNCTION}", controller: "${CLASS.stem}", action: ["${MARKS.ActionName().1.string}", "${FUNCTION}"]}
    any:
      # A route that starts with / or ~/ leaves the controller's own out.
      - text: '[\[,] ?Http(?P<METHOD>Get|Post|Put|Patch|Delete|Head)\b\(?'
        on: "@${CLASS}"
        name:
          - ${METHOD.upper} /${CLASS_MARKS.Route().1.string|}/${ARGS.1.string.rooted}
          - ${METHOD.upper} /${CLASS_MARKS.Route().1.string|}/${MARKS.Route().1.string.rooted}
          - ${METHOD.upper} /${CLASS_MARKS.Route().1.string}
          - ${METHOD.upper} /[controller]/[action]
      - find:
          csharp:
            kind: method_declaration
            has: {kind: attribute_list, regex: '\bRoute\('}
            not: {has: {kind: attribute_list, regex: '\b(?:Http[A-Z]|AcceptVerbs|NonAction)'}}
        on: "@${CLASS}"
        name: ANY /${CLASS_MARKS.Route().1.string|}/${MARKS.Route().1.string.rooted}
      - text: '\.Map(?P<METHOD>Get|Post|Put|Patch|Delete)\('
        name: ${METHOD.upper} /${ARGS.1.string}
        notes: {handler: "${ARGS.2}"}
      # The attributes of a partial class hold for its parts in other files.
      - paths: ["*Controller*.cs"]
        needs: 'partial class'
        find: {csharp: {kind: class_declaration, has: {kind: attribute_list, regex: '\b(?:Route|\w*Authorize)\b'}}}
        mounts: "@${CLASS}"
        values: {prefix: "${CLASS_MARKS.Route().1.string}"}
      - {find: {csharp: {kind: attribute, regex: '^(?:\w*Authorize|RequirePermission)\b'}}, reach: declaration, values: {guard: "${MATCH}"}}
      - {text: '[\[,] ?AllowAnonymous\b', reach: declaration, values: {open: AllowAnonymous}}
      - {text: '\.Add(?:Rewrite|Redirect)\(', reach: inside, values: {rewrites: ["${ARGS.1.string}", …]}}
