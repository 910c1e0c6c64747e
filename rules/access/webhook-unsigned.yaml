rules:
  - id: webhook-unsigned
    topic: trust in a webhook
    failure: access
    weight: 79
    kinds: [source]
    in: [code, strings]
    ask: If someone other than the provider posts to this webhook, what refuses the request?
    fact: Line ${line} adds a webhook handler, and the change shows no check of a signature.
    answer: A signature over the raw body, checked in constant time before anything is done.
    follow_up: What happens when a real, signed request is replayed next week?
    trigger: a forged delivery
    added: '(?i:(?:post\w*|route|handlefunc)\(.*webhook|(?:def|func|function|fn|class) (?:\(.*\) )?\w*webhooks?(?:handler|controller)?\b)'
    with:
      - {match: '(?i:(?:event|payload|body|params|data|input)\W{1,8}(?:get)?(?:event_?)?(?:type|event|status)\b)', where: file, lines: added}
      - {match: ['${INPUT}', 'r\.Body|RequestBody|FromBody|Json<'], where: file, lines: added}
    unless:
      - {match: ['(?i:signature|signed|hmac|construct_?event|verif|secret|authenticat)', '${GUARD}'], where: file}
      - {match: '(?i:signature|hmac|construct_?event)', where: change}

define:
  # A call, decorator or middleware that refuses a caller by itself.
  GUARD:
    - '\b(?:[aA]uthorize(?:Async|_\w+)?|PreAuthorize|Secured|RolesAllowed|UseGuards|IsGranted|denyAccessUnlessGranted|IsAuthenticated|IsAdminUser|PermissionsDependency|RequireAuthorization|get_current_\w*user|(?:Admin|Auth)User|authenticate_\w+|authz\.\w+)\b'
    - '(?i:\b(?:(?:login|permissions?|admin|auth|roles?|staff_member|jwt)_?required|(?:require|check|ensure|verify|assert)_?(?:auth|authenticat\w+|login|admin\w*|owner\w*|roles?|\w*permissions?|\w*access|\w*allowed|membership|scopes?)(?:async)?|auth_?middleware|admin_?only|authenticate(?:token|jwt)|middleware\(\W+(?:auth|can|admin)[^)]*\)))'
    - ' (?:auth(?:\(\)|enticate)?|isAdmin),'
  INPUT: '(?:\breq(?:uest)?(?:\.|->)(?i:params|query\w*|body|args|form\w*|get|post|json|data|input|url\.query|getParameter)\b|\bparams\[|\$_(?:GET|POST|REQUEST)|\b[rc]\.(?:URL\.Query|FormValue|PathValue|Query|Param)\(|\bURLParam\(|\bVars\(|@(?:RequestParam|PathVariable)|\[From(?:Query|Route)|\b(?:Query|Path)<)'
