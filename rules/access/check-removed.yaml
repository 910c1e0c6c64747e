rules:
  - id: check-removed
    topic: who may do this
    failure: access
    weight: 88
    kinds: [source]
    status: [modified]
    in: [code, strings]
    ask: With ${check} gone from ${function}, what stops a caller whom it used to refuse?
    fact: The change removes ${check} here, and puts no other check in its place.
    answer: The line that refuses that caller now, or why they may pass, and a test that calls as them.
    follow_up: What can the least trusted caller read or change here now?
    trigger: a caller whom the old check refused
    invariant: Nobody can do more than before without a check on the server.
    any:
      - changed: {from: '(?P<check>${GUARD})', gained: '^[\w.]*$'}
        not: '^\s*(?:import|from|use|export \{)|require\('
        with: [{match: ['${ROUTE}', '\bdef '], where: statement}]
        unless: [{match: '${check}', where: statement}, {match: '${GUARD}', where: hunk, lines: added, count: 2}, {match: '${gained}[,)]', where: line, not: '${gained}\)+;?$'}]
      - removed: '(?P<check>${GUARD})'
        not: ['${DECLARES}', '${ROUTE}', '^[^@\[]*["''][^"'']*[aA]uthorize']
        unless:
          - {match: '\b${function}\b', where: signature, lines: removed, in: code}
          - {match: '(?i:auth|perm|access|check|verif|allow|polic|guard)', where: hunk, within: 8, lines: added, in: code}
          - {match: '${ROUTE}', where: statement, lines: removed}
          - {match: '${GUARD}', where: file, lines: added}
      - removed: ['${IF}', 'abort_(?:if|unless)\((?P<check>.*), 403']
        with: [{match: ['${DENY}', '(?i:(?:owner|user|tenant|org)\w*\.?id !=)'], where: block, within: 2, lines: removed}]
        unless:
          - {match: '\b${function}\b', where: signature, lines: removed, in: code}
          - {match: ['${WHO}', '(?i:access|check|verif|allow|polic)'], where: hunk, lines: added, in: code}
          - {match: ['${GUARD}', '${DENY}'], where: file, lines: added}
    unless:
      - {match: '(?i:payment|gateway)s?/', where: path}
      - {match: '${check}', where: change, lines: added, kinds: [source]}

define:
  # A call, decorator or middleware that refuses a caller by itself.
  GUARD:
    - '\b(?:[aA]uthorize(?:Async|_\w+)?|PreAuthorize|Secured|RolesAllowed|UseGuards|IsGranted|denyAccessUnlessGranted|IsAuthenticated|IsAdminUser|PermissionsDependency|RequireAuthorization|get_current_\w*user|(?:Admin|Auth)User|authenticate_\w+|authz\.\w+)\b'
    - '(?i:\b(?:(?:login|permissions?|admin|auth|roles?|staff_member|jwt)_?required|(?:require|check|ensure|verify|assert)_?(?:auth|authenticat\w+|login|admin\w*|owner\w*|roles?|\w*permissions?|\w*access|\w*allowed|membership|scopes?)(?:async)?|auth_?middleware|admin_?only|authenticate(?:token|jwt)|middleware\(\W+(?:auth|can|admin)[^)]*\)))'
    - ' (?:auth(?:\(\)|enticate)?|isAdmin),'
  WHO: '(?i:admin|\broles?\b|permission|owner|is_?staff|superuser|authori[sz]|\bcan(?:not)?(?:[_(?]|edit|view|manage|access|delete)|is_?granted|has_?(?:perm|role|access)|(?:user|tenant|org\w*|account)_?\.?id\b)'
  DENY: '(?i:forbidden|unauthori[sz]ed|\b40[13]\b|(?:access|permission)_?(?:denied|error)|not_?(?:authori[sz]ed|allowed|permitted)|\bForbid\(|AuthorizationError)'
  IF: '\b(?:if ?\((?P<check>.*${WHO}.*?)\)(?: \{| return.*| throw.*)?|(?:if|unless) (?P<check>[^{]*${WHO}.*?)(?: \{|:)?)$'
  DECLARES: '^\s*(?:import|from|use|using|export|def|func|function|fn|pub|public|private|protected|class|async def|const \{)\b|require\(|^\s*\w+,?\s*$'
  ROUTE: '(?:(?:\b(?:app|router|\w+Router|routes?|r|mux|api|admin|bp|\w+_(?:router|bp)|Route|group)(?:\.|::)|\)\.)(?i:(?:map)?(?:get|post|put|patch|delete)|route|handle(?:func)?)\(\s*["''`]|@(?:Get|Post|Put|Patch|Delete)(?:Mapping)?\b|\[Http(?:Get|Post|Put|Patch|Delete)|#\[(?:get|post|put|patch|delete|Route)\()'
