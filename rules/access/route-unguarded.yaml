rules:
  - id: route-unguarded
    topic: who may do this
    failure: access
    weight: 86
    kinds: [source]
    in: [code, strings]
    ask: What stops a caller who would fail ${guard} from using this new route?
    fact: Line ${peer_line} has ${guard}; the new route on line ${line} shows no guard.
    answer: The guard that covers this route, or why it is open, and a test that calls it without the right.
    follow_up: What does it return to a request with no credentials?
    trigger: a request from a caller without the right
    any:
      - added: '${ROUTE}.*'
        with:
          - {match: '${ROUTE}', where: file, as: peer}
          - {match: '(?P<guard>${GUARD})', where: decorators, of: peer}
        unless:
          - {match: ['${ROUTE}', 'Route\(|Mapping'], where: hunk, lines: removed}
      - added: '^def [a-z]\w*\(request\b|^  def (?:show|create|update|destroy|export\w*)$'
        with: [{match: '^(?P<guard>@\w+_required|authorize)\b', where: file, lines: unchanged, as: peer}]
    unless:
      - {match: ['${GUARD}', '(?i:anonymous|permitall|\btoken\b|health|log_?in|sign_?(?:in|up)|register|webhook|[@/]public|callback|\bping|forgot)'], where: decorators}
      - {match: ['${GUARD}', '${DENY}'], where: inside}
      - {match: ['${GUARD}', '${DENY}'], not: '${ROUTE}', where: after, within: 6, lines: added}
      - {match: '${GUARD}', where: around}
      - {match: '(?:\.[uU]se|APIRouter)\(.*${GUARD}', where: file}

define:
  # A call, decorator or middleware that refuses a caller by itself.
  GUARD:
    - '\b(?:[aA]uthorize(?:Async|_\w+)?|PreAuthorize|Secured|RolesAllowed|UseGuards|IsGranted|denyAccessUnlessGranted|IsAuthenticated|IsAdminUser|PermissionsDependency|RequireAuthorization|get_current_\w*user|(?:Admin|Auth)User|authenticate_\w+|authz\.\w+)\b'
    - '(?i:\b(?:(?:login|permissions?|admin|auth|roles?|staff_member|jwt)_?required|(?:require|check|ensure|verify|assert)_?(?:auth|authenticat\w+|login|admin\w*|owner\w*|roles?|\w*permissions?|\w*access|\w*allowed|membership|scopes?)(?:async)?|auth_?middleware|admin_?only|authenticate(?:token|jwt)|middleware\(\W+(?:auth|can|admin)[^)]*\)))'
    - ' (?:auth(?:\(\)|enticate)?|isAdmin),'
  DENY: '(?i:forbidden|unauthori[sz]ed|\b40[13]\b|(?:access|permission)_?(?:denied|error)|not_?(?:authori[sz]ed|allowed|permitted)|\bForbid\(|AuthorizationError)'
  ROUTE: '(?:(?:\b(?:app|router|\w+Router|routes?|r|mux|api|admin|bp|\w+_(?:router|bp)|Route|group)(?:\.|::)|\)\.)(?i:(?:map)?(?:get|post|put|patch|delete)|route|handle(?:func)?)\(\s*["''`]|@(?:Get|Post|Put|Patch|Delete)(?:Mapping)?\b|\[Http(?:Get|Post|Put|Patch|Delete)|#\[(?:get|post|put|patch|delete|Route)\()'
