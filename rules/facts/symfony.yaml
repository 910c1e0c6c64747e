utils:
  php:
    on-class: {kind: comment, precedes: {kind: class_declaration}}
    on-method: {kind: comment, precedes: {kind: method_declaration}}

facts:
  - id: symfony
    kind: endpoint
    notes: {handler: "${FUNCTION}"}
    languages: php
    any:
      - text: '#\[(?:Route|Rest\\(?P<METHOD>Get|Post|Put|Patch|Delete))\('
        name:
          - ${FUNCTION?}${METHOD.upper} /${CLASS_MARKS.Route().route.string|}/${ARGS.route.string|}
          - ${FUNCTION?}${ARGS.@methods.items.bare} /${CLASS_MARKS.Route().route.string|}/${ARGS.route.string|}
          - ${FUNCTION?}/${CLASS_MARKS.Route().route.string|}/${ARGS.route.string|}
      - {text: '#\[(?:IsGranted|Security)\(', reach: declaration, values: {guard: "${ARGS.1.bare}"}}
      # The same as annotations in a comment.
      - find: {php: {matches: on-method, regex: '@(?:Route|Rest\\(?P<METHOD>Get|Post|Put|Patch|Delete))\((?P<ROUTE>.*)\)'}}
        notes: {handler: "${ROUTE.@name}"}
        also: ['@(?:Security|IsGranted)\("(?P<GUARD>.*)"\)']
        name: ["${METHOD.upper} /${ROUTE.route.string}", "${ROUTE.@methods.items.bare} /${ROUTE.route.string}", "/${ROUTE.route.string}"]
        values: {guard: "${GUARD}"}
      - find: {php: {matches: on-class, regex: '@(?:Route|Security|IsGranted)\('}}
        also: ['@Route\((?P<ROUTE>.*)\)', '@(?:Security|IsGranted)\("(?P<GUARD>.*)"\)']
        reach: file
        values: {prefix: "${ROUTE.route.string}", guard: "${GUARD}"}
