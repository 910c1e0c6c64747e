define:
  refuses: ['${GUARD}', '${DENIAL}', '(?i:permission|granted)']
  route: '${ROUTE_MARK}|^(?:#?\[)(?:Http(?:Get|Post|Put|Patch|Delete)|Route\()'
  named_guard: '(?P<guard>${GUARD}|\b(?:authenticate|isAdmin|isAuthenticated|AuthUser|get_current_\w*user)\b)|, (?P<guard>auth),'

rules:
  - id: route-unguarded
    topic: who may do this
    failure: access
    weight: 86
    mode: request
    kinds: [source]
    ask: The route on line ${peer_line} has ${guard}, and this new one shows no guard. Is it meant to be open to those whom the other refuses?
    fact: Line ${line} adds a route without the guard that its sibling names.
    answer: The guard that covers this route, or why it is open, and a test that calls it without the right.
    follow_up: What does it return to a request with no credentials?
    trigger: a request from a caller without the right
    any:
      - find:
          go, javascript, typescript, csharp, php, rust:
            matches: a-call
            regex: '${ROUTE_CALL}(?P<PATH>["''`][^"''`]*["''`])'
            not: {counterpart: {regex: '${PATH}'}}
        with:
          - {match: '${named_guard}', not: '/auth(?:orize|enticate)', where: siblings, within: 20, lines: unchanged, as: peer}
          - {match: '${ROUTE_CALL}', where: statement, of: peer}
      - find:
          python, javascript, typescript, java, kotlin, csharp, php, rust:
            matches: a-decorator
            regex: '${ROUTE_MARK}'
            not:
              any:
                - matches: in-lasting-code
                # The handler or its class has a guard, however it is laid out.
                - inside: {stopBy: end, has: {regex: '^(?:@|#?\[)[^{]*${GUARD}', precedes: {regex: '^(?:public|class|async)$', stopBy: end}}}
        with:
          - {match: '${named_guard}', where: file, lines: unchanged, as: peer}
          - {match: '${route}', where: decorators, of: peer}
        unless:
          - {match: '${refuses}', where: function}
      # A Django view.
      - find:
          python:
            kind: function_definition
            regex: '^(?:async )?def [a-z]\w*\(request\b'
            not: {matches: in-lasting-code}
        paths: ['views.py', 'views/']
        with:
          - {match: '^@(?P<guard>${GUARD_NAME})', where: file, lines: unchanged, as: peer}
      # A Rails or Laravel action.
      - find:
          ruby, php:
            matches: a-function
            regex: '^(?:def|public function) (?:show|edit|update|destroy|export\w*|download\w*)\b'
        path_words: [controller]
        with:
          - {match: '^(?:\$this->|Gate::)?(?P<guard>authorize)\b', where: file, lines: unchanged, as: peer}
        unless:
          # A filter may load the record and authorise it.
          - {match: '^before_action\b|>middleware\(|authorizeResource', where: file}
    unless:
      - {match: ['${GUARD}', '\bisAdmin\b|current_\w*user', '${OPEN_ROUTE}', 'well-known', '(?i:auth(?:[^o]|ori[sz])|permission)'], where: decorators}
      - {match: '${refuses}', where: inside}
      - {match: '${GUARD}', where: around}
      - {match: '(?:\.[uU]se\(|APIRouter\(|before_action).*${GUARD}', where: file}
      - {match: '(?i:public|anonymous|guest)', where: title}
