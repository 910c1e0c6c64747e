define:
  route: '^(?:\w+(?:\.|::))?(?P<ROUTE>(?i:get|post|put|patch|delete|use|mount|handle(?:func)?|resources?)[( ]\s*(?P<PATH>["''][^"'']{4,}["'']|:\w+)[^\n]*)'
  by_nature: '(?i:health|\bping\b|alive|version|log_?in(?:\b|[^_]|_[^ne])|sign_?(?:in|up)|regist|/static|/assets|swagger|api-docs|favicon)'
  sign_in: '(?:${GUARD}|\b(?i:auth|authenticate\w*|jwt\w*)\b[^./])'
  filter: ':(?:authenticate|require_(?:login|user|auth))\w*!?'
  # What lists the routes that need no sign-in.
  open_list:
    - '^(?:\w+ )*\$?(?i:(?:public|open|anonymous|unauthenticated|unprotected|no_?auth|(?:auth|login)_?(?:exempt|whitelist|skip))_?(?:paths|routes|urls|endpoints|prefixes))\b[^=\n]*= '
    - '^(?:isPublic\w* = createRouteMatcher|skip_before_action :(?:authenticate|require_(?:login|user|auth))|allow_unauthenticated_access)'

utils:
  javascript, typescript, java, kotlin, csharp, php:
    open-mark:
      any:
        - {matches: a-decorator, regex: '^@?(?P<MARK>AllowAnonymous|PermitAll|Public|IsPublic|SkipAuth|NoAuth|Unprotected|AnonymousAllowed)(?:\(\))?$'}
        - {matches: a-call, regex: '(?:\.|->)(?P<MARK>AllowAnonymous|permitAll)\(\)$|->(?P<MARK>withoutMiddleware)\(\W+auth[^)]*\)$'}
  python:
    open-mark:
      kind: [decorator, assignment]
      regex: '^@?permission_classes\W+(?:permissions\.)?(?P<MARK>AllowAny)\b|^(?P<MARK>permission_classes = (?:\[\]|\(\)))|^@(?:method_decorator\()?(?P<MARK>login_not_required|login_exempt)'
  ruby:
    open-mark:
      kind: call
      regex: '^(?P<MARK>skip_before_action :(?:authenticate|require_(?:login|user|auth))\w*!?|allow_unauthenticated_access)'
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    # A guard of the router or group stands before the node, or around it.
    behind-guard:
      any:
        - {regex: '^(?i:authed|authenticated|authorized|protected|private|secured?|admin)\w*\.'}
        - matches: after-guard
        - inside:
            stopBy: end
            any:
              - matches: after-guard
              - {matches: a-call, regex: '^(?:Route::[^\n]*middleware[^\n]*\Wauth|authenticated?\b)'}
    # The same verb, path and handler.
    same-route-guarded:
      all: [{matches: a-call}, {regex: '^(?:\w+(?:\.|::))?${ROUTE}'}, {matches: behind-guard}]
    # Middleware that a variable holds, or a class names, may be a guard.
    behind-middleware:
      inside:
        stopBy: end
        any:
          - {matches: a-call, regex: '^Route::[^{]*middleware[^{]*(?:\$|::class)|->middleware\([^()]*(?:\$|::class)[^()]*\)$'}
          - follows: {stopBy: end, regex: '^\w+\.[uU]se\([\w.]+\)|^\w+ := \w+\.Group\("[^"]*", \w'}
    after-guard:
      follows: {stopBy: end, regex: '^\w+\.[uU]se\([^\n]*${sign_in}'}

rules:
  - id: route-public
    topic: who may do this
    failure: access
    weight: 78
    mode: request
    kinds: [source]
    ask: With ${MARK} here, what can a caller who has not signed in read or trigger, and what limits how often?
    fact: Line ${line} opens this code to callers who have not signed in.
    answer: What it gives away or changes, and the token, signature or rate limit that stands in for signing in.
    follow_up: Someone calls it in a loop with guessed ids. What do they learn?
    trigger: a request with no credentials
    any:
      # Code that was there before is opened. What is born open is seldom a slip.
      - find:
          python, javascript, typescript, java, kotlin, ruby, csharp, php:
            all: [{matches: open-mark}, {matches: in-lasting-code}]
        unless:
          - {match: '${by_nature}', where: decorators}
          # The caller proves who they are in another way.
          - {match: '(?i:signature|hmac|token|secret|password)', not: 'CancellationToken', where: function}
          # It was open before, or refuses or limits callers by itself.
          - {match: '${MARK}', where: file, lines: removed}
          - {match: ['${DENIAL}', '(?i:throttle|rate_?limit)'], where: function}
          # It only says that it is gone.
          - {match: '\b410\b|_410_|\bHttpResponseGone\b|Status\.GONE|status: :gone', where: function}
          - {match: '^before_action :authenticate', where: siblings, lines: added}
      # One more entry in a list of open routes.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            regex: '^(?P<MARK>["'']\^?/[^"''\n]+["'']|:?[a-z_]+)$'
            any:
              - regex: '^["'']'
                inside:
                  stopBy: {matches: a-call}
                  any:
                    - regex: ['${open_list}', '^authorize\([^\n]*, permitAll\)$']
                    - {regex: 'Matchers\([^()]*\)$', matches: a-call, inside: {stopBy: {matches: a-call}, regex: 'Matchers\([^()]*\)\s*\.permitAll\(\)$'}}
              - inside:
                  regex: '^(?:%i)?\['
                  inside:
                    stopBy: {matches: a-call}
                    # The action needed a sign-in before.
                    any:
                      - regex: '^skip_before_action ${filter}, only:'
                        not: {counterpart: {regex: '(?m)skip_before_action ${filter}(?:, except:|\s*$)'}}
                      - regex: '^before_action ${filter}, except:'
                        counterpart: {regex: '(?m)^\s*before_action ${filter}(?:, except:|\s*$)'}
            matches: in-lasting-code
            not: {regex: '${by_nature}|${OPEN_ROUTE}'}
        # The entry only moved here, and may have been open where it stood.
        unless: [{match: '\w ?[:=] ${MARK}', where: file, lines: removed}]
        ask: ${MARK} now needs no sign-in. What can a stranger read or trigger there, and what limits how often?
      # A route moves out from behind its guard.
      - find:
          go, javascript, typescript, kotlin, ruby, php:
            all:
              - matches: a-call
              - regex: '${route}'
              - not: {any: [{regex: '${sign_in}'}, {matches: behind-middleware}]}
              - counterpart: {has: {stopBy: end, matches: same-route-guarded}}
              # It moved, and is no second route of that name.
              - not: {inside: {stopBy: end, has: {stopBy: end, matches: same-route-guarded}}}
        ask: ${PATH} stood behind a guard and no longer does. What can a caller who has not signed in read or trigger there?
        fact: Line ${line} declares it outside the guarded group, or ahead of the guard.
      - in: [code, strings]
        changed: {from: '\b(?:protected|authed|authenticated|private)Procedure\b|ROLE_\w+|IS_AUTHENTICATED\w*', to: '(?P<MARK>\bpublicProcedure|PUBLIC_ACCESS)'}
        kinds: [source, config]
