rules:
  - id: check-removed
    topic: who may do this
    failure: access
    weight: 88
    kinds: [source, view]
    ask: With ${CHECK} gone from ${function}, what stops a caller whom it used to refuse?
    fact: The change removes ${CHECK} here, and puts no other check in its place.
    answer: The line that refuses that caller now, or why they may pass, and a test that calls as them.
    follow_up: What can the least trusted caller read or change here now?
    trigger: a caller whom the old check refused
    invariant: Nobody can do more than before without a check on the server.
    any:
      - when: removed
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all: [{matches: guard-decorator}, {matches: in-lasting-code}]
        unless:
          - {match: '${ACCESS_WORD}', where: decorators, lines: added}
      - when: removed
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            any:
              - matches: guard-call
              # The same test may now refuse in other words.
              - {matches: refusal, not: {counterpart: {regex: '${CHECK}'}}}
            inside: {matches: a-function, stopBy: end}
            matches: in-lasting-code
        unless:
          - {match: ['${ACCESS_WORD}', '${WHO}', '${DENIAL}'], lines: added}
          # The function went to another file, under that file's guards.
          - {match: '\b${function}\(', where: other_files, kinds: [source], lines: added}
          # A function that is rewritten has most likely handed its work, and the check, to another.
          - {match: '\w\(', lines: added, count: 3}
      # Middleware of a route that stays.
      - when: removed
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            any: [{matches: a-call}, {matches: a-decorator}]
            regex: '(?:${ROUTE_CALL}|${ROUTE_MARK}\s*)(?P<PATH>["''][^"'']*["''])[^{]*?(?P<CHECK>${GUARD}|\b(?:auth|authenticate|isAdmin|isAuthenticated)\b[^.])'
            counterpart: {any: [{regex: '${PATH}'}, {inside: {regex: '^@.*\s*${PATH}'}}]}
        ask: With ${CHECK} gone from this route, what stops a caller whom it used to refuse?
        fact: The route ${PATH} stays, and no other check takes the place of the one that goes.
        unless:
          - {match: '${ACCESS_WORD}', where: hunk, within: 3, lines: added}
      # One guard among others, a wrapper around a handler, or a handler's dependency.
      - in: [code, strings]
        changed: {from: '(?P<CHECK>${GUARD}|\bget_current_\w*(?:user|admin)\b)', gained: '^$'}
        with:
          - {match: ['${ROUTE_CALL}', '${ROUTE_MARK}', '\bDepends\('], where: statement, lines: old}
      - in: code
        changed: {from: '(?P<CHECK>${GUARD})\((?P<handler>[\w.]+)\)', to: ', ${handler}\)'}
      # Middleware of a whole router or class.
      - when: removed
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: a-call
            regex: '${RECEIVERS}(?:[uU]se|wrap|layer|route_layer|middleware)\(\W*(?:\w+\.)?(?P<CHECK>${GUARD_NAME}|auth|authenticate)\b[^.]'
            counterpart: {regex: '^'}
        unless:
          - {match: '${ACCESS_WORD}', where: file, lines: added}
      - when: removed
        find:
          python:
            kind: identifier
            regex: '^(?P<CHECK>IsAuthenticated|IsAdminUser|(?:LoginRequired|PermissionRequired|UserPassesTest)Mixin)$'
            inside: {kind: class_definition, stopBy: end}
            matches: in-lasting-code
        unless:
          - {match: '${ACCESS_WORD}', not: 'AllowAny|= [\[(][\])]', where: hunk, within: 3, lines: added}
    unless:
      # The guard now stands on the class, the router or the application.
      - {match: '${GUARD}', where: around, lines: added}
      - {match: '(?:\.(?:[uU]se|With)\(|before_action|APP_GUARD|useGlobalGuards|APIRouter\(|include_router\().*${ACCESS_WORD}', where: change, kinds: [source], lines: added}
      # To authorize a payment is another matter.
      - {match: '(?i:gateway|payment|stripe|card)\w*(?:\.|->)[aA]uthorize', where: line}
