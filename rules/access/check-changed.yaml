rules:
  - id: check-changed
    topic: who may do this
    failure: access
    weight: 82
    kinds: [source]
    in: [code, strings]
    ask: Who is let in, or shut out, now that this check asks for ${gained} in place of ${lost}?
    fact: A permission check changes from ${lost} to ${gained}.
    answer: The roles that gain and lose access, and a test for one of each.
    follow_up: Which existing roles or tokens hold the old right and not the new one?
    trigger: a caller who passes only one of the two checks
    not: '^\s*(?:import|from|use|using|def|fn|pub|public|private|class)\b|^\s*\w+,?$'
    any:
      - changed:
          from: ['${GUARD}.*', '(?i:is_?granted|has_?(?:any_?)?(?:role|perm\w*|authority)|\bcan\??|\broles?|permission(?:s|_classes)?)(?:\(| [!=]?==? [(\["'']).*', '\b(?:if|unless) .*(?i:is_?(?:admin|owner|staff|superuser)|admin\?).*']
          lost: '${RIGHT}'
          gained: '${RIGHT}'
        # A right whose declaration goes too was renamed.
        unless: [{match: '\b${lost} ?=[^=]|\b(?:def|func|function|fn|class) ${lost}\b', where: change, lines: removed}]
      - changed: {from: '\b(?:if|unless|return)\b.*${WHO}.*', lost: '^$', gained: '^(?:\|\||or|&&|and) .|. (?:\|\||or|&&|and)$'}
        with: [{match: '${DENY}', where: block, within: 2}]
        ask: Who is let in, or shut out, now that this check also has ${gained}?
        fact: A condition that refuses callers gains ${gained}.
      - changed: {from: '\b(?:if|unless|return)\b.*${WHO}.*', gained: '^$', lost: '^(?:\|\||or|&&|and) .|. (?:\|\||or|&&|and)$'}
        with: [{match: '${DENY}', where: block, within: 2}]
        ask: Who is let in, or shut out, now that this check has lost ${lost}?
        fact: A condition that refuses callers loses ${lost}.
      - changed: {from: '(?i:\b(?:if|unless|return)\b.*(?:admin|owner|role|permission).*)', lost: '^(?:&&|\|\||and|or)$', gained: '^(?:&&|\|\||and|or)$'}
        ask: Who meets only one side of this check, and what may they do now that ${lost} is ${gained}?
      - changed: {from: '(?i:roles?\b|admin|owner).*', lost: '^$', gained: '(?i:^(?:(?:\|\||or) .*(?:\brole|[.s_])|, ?\W?(?:\w*role\w*\.)?)?(?:staff|support|manager|member|editor|viewer)\W*$|^(?:\|\||or) .*\brole)'}
        ask: What can those who are let in by ${gained} now read or change?
        fact: A check of roles gains ${gained}.
      - changed: {from: '\[Authorize\(.*', to: '\[Authorize\]'}
        ask: What can any signed-in user do here now that ${lost} is gone?
        fact: The check loses ${lost}.

define:
  # A call, decorator or middleware that refuses a caller by itself.
  GUARD:
    - '\b(?:[aA]uthorize(?:Async|_\w+)?|PreAuthorize|Secured|RolesAllowed|UseGuards|IsGranted|denyAccessUnlessGranted|IsAuthenticated|IsAdminUser|PermissionsDependency|RequireAuthorization|get_current_\w*user|(?:Admin|Auth)User|authenticate_\w+|authz\.\w+)\b'
    - '(?i:\b(?:(?:login|permissions?|admin|auth|roles?|staff_member|jwt)_?required|(?:require|check|ensure|verify|assert)_?(?:auth|authenticat\w+|login|admin\w*|owner\w*|roles?|\w*permissions?|\w*access|\w*allowed|membership|scopes?)(?:async)?|auth_?middleware|admin_?only|authenticate(?:token|jwt)|middleware\(\W+(?:auth|can|admin)[^)]*\)))'
    - ' (?:auth(?:\(\)|enticate)?|isAdmin),'
  WHO: '(?i:admin|\broles?\b|permission|owner|is_?staff|superuser|authori[sz]|\bcan(?:not)?(?:[_(?]|edit|view|manage|access|delete)|is_?granted|has_?(?:perm|role|access)|(?:user|tenant|org\w*|account)_?\.?id\b)'
  DENY: '(?i:forbidden|unauthori[sz]ed|\b40[13]\b|(?:access|permission)_?(?:denied|error)|not_?(?:authori[sz]ed|allowed|permitted)|\bForbid\(|AuthorizationError)'
  RIGHT: '^["'':]?(?:[A-Z]\w+|\w*(?i:admin|owner|read|view|write|edit|update|delete|create|manage|member|staff|superuser|auth|login|permission|role)\w*)["'']?(?:\(.{0,25})?$'
