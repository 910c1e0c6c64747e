rules:
  - id: check-added
    max_lines: 200
    topic: who is shut out
    failure: compatibility
    weight: 72
    kinds: [source]
    status: [modified]
    in: [code, strings]
    ask: Which real users or API clients use ${function} today without passing ${check}, and who tells them before they are refused?
    fact: Code that existed before now checks ${check}.
    answer: The roles, tokens and internal callers on this path today, and how those without the right are told or given it.
    follow_up: An integration with an older, narrower token calls this after the deploy. What does it see?
    trigger: an existing caller without the newly required right
    any:
      - changed: {to: '(?P<check>${GUARD})', lost: '^$', gained: '(?i:auth|admin|role|perm|login|owner)'}
        with: [{match: '${ROUTE}', where: decorators}]
        unless: [{match: '${check}', where: file, lines: removed}]
      - added: '^\s*[@\[](?P<check>${GUARD}(?:\(.{0,50}\))?)'
        with: [{match: '^\w', where: decorators, lines: unchanged}]
        unless: [{match: '${GUARD}', where: file, lines: removed}]
      - added: '^\s*(?:await |\$this->|before_action :)?(?P<check>${GUARD}(?:\(.{0,50}\))?)'
        not: '^\s*\w+,?$'
        with: [{match: '\w', where: parent, lines: unchanged}]
        unless:
          - {match: ['${GUARD}', '${DENY}'], where: file, lines: removed}
          - {match: '${WHO}', lines: removed}
          - {match: '=', where: before, within: 3, lines: added}
      - added: '${IF}'
        not: '(?i:userid(?: == null|\.HasValue)|params\[)'
        with: [{match: '${DENY}', where: block, within: 2, lines: added}, {match: '\S', where: parent, lines: unchanged}]
        unless: [{match: '${DENY}', where: file, lines: removed}, {match: '${WHO}', where: function, lines: removed}]
    unless:
      - {match: '(?i:payment|gateway)s?/', where: path}
      - {match: '(?i:currentContext|isGranted|\bcan\w*\()', where: file, lines: removed}

define:
  # A call, decorator or middleware that refuses a caller by itself.
  GUARD:
    - '\b(?:[aA]uthorize(?:Async|_\w+)?|PreAuthorize|Secured|RolesAllowed|UseGuards|IsGranted|denyAccessUnlessGranted|IsAuthenticated|IsAdminUser|PermissionsDependency|RequireAuthorization|get_current_\w*user|(?:Admin|Auth)User|authenticate_\w+|authz\.\w+)\b'
    - '(?i:\b(?:(?:login|permissions?|admin|auth|roles?|staff_member|jwt)_?required|(?:require|check|ensure|verify|assert)_?(?:auth|authenticat\w+|login|admin\w*|owner\w*|roles?|\w*permissions?|\w*access|\w*allowed|membership|scopes?)(?:async)?|auth_?middleware|admin_?only|authenticate(?:token|jwt)|middleware\(\W+(?:auth|can|admin)[^)]*\)))'
    - ' (?:auth(?:\(\)|enticate)?|isAdmin),'
  WHO: '(?i:admin|\broles?\b|permission|owner|is_?staff|superuser|authori[sz]|\bcan(?:not)?(?:[_(?]|edit|view|manage|access|delete)|is_?granted|has_?(?:perm|role|access)|(?:user|tenant|org\w*|account)_?\.?id\b)'
  DENY: '(?i:forbidden|unauthori[sz]ed|\b40[13]\b|(?:access|permission)_?(?:denied|error)|not_?(?:authori[sz]ed|allowed|permitted)|\bForbid\(|AuthorizationError)'
  IF: '\b(?:if ?\((?P<check>.*${WHO}.*?)\)(?: \{| return.*| throw.*)?|(?:if|unless) (?P<check>[^{]*${WHO}.*?)(?: \{|:)?)$'
  ROUTE: '(?:(?:\b(?:app|router|\w+Router|routes?|r|mux|api|admin|bp|\w+_(?:router|bp)|Route|group)(?:\.|::)|\)\.)(?i:(?:map)?(?:get|post|put|patch|delete)|route|handle(?:func)?)\(\s*["''`]|@(?:Get|Post|Put|Patch|Delete)(?:Mapping)?\b|\[Http(?:Get|Post|Put|Patch|Delete)|#\[(?:get|post|put|patch|delete|Route)\()'
