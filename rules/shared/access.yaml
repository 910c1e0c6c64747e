# What refuses a caller, and what a caller sends.
define:
  # The start of a call, up to its own name.
  RECEIVERS: '^(?:[\w$@]+(?:\(\))?(?:\??\.|->|::))*'
  # What may be required of a caller.
  ENTITLEMENT: '(?i:auth(?:ed|enticated|entication|orized|orization)?|log(?:ged_?)?in|signed_?in|admin|owner(?:ship)?|staff|superuser|moderator|editor|roles?|perm(?:ission)?s?|access|membership|member|scopes?|privileges?)'
  # A function, decorator or middleware that refuses a caller by itself.
  GUARD_NAME:
    - '[aA]uthorize(?:_(?:admin|user|resource|owner)\w*|Resource)?|load_and_authorize_resource|authenticate_(?:user|admin|account|request)\w*'
    - 'PreAuthorize|Secured|RolesAllowed|Roles|UseGuards|IsGranted|denyAccessUnlessGranted|PermissionsDependency|RequireAuthorization|user_passes_test|authz\.(?:[cC]heck|[eE]nforce|[rR]equire)\w*'
    - '(?i:(?:log_?in|sign_?in|permissions?|admin|superuser|owner|moderator|auth|roles?|scopes?|staff(?:_member)?|jwt|token)_?required|auth_?middleware|(?:admin|staff|owner)_?only|(?:authenticate|verify)_?jwt|authenticateToken)'
    - '(?:[rR]equires?|[cC]heck|[eE]nsure|[vV]erify|[aA]ssert|[eE]nforce|[mM]ust_?[bB]e)(?:_?[A-Za-z]+_|_|[A-Z][a-z]+)?${ENTITLEMENT}(?:Async)?'
  GUARD:
    - '\b${GUARD_NAME}\b'
    - '\b(?:IsAuthenticated|IsAdminUser|(?:LoginRequired|PermissionRequired)Mixin)\b|middleware\W+(?:auth|can|admin|role)\b'
  # Any word of access control.
  ACCESS_WORD: '(?i:auth(?:[^o]|ori[sz])|permi[st]|access|polic(?:y|ies)|guard|admin|staff|owner|\brole|[a-z_]roles?\b|granted|signed_?in|logged_?in|forbid|\bcan(?:not)?[_(?]|allowed)|\b[cC]an[A-Z]'
  # A test of who the caller is.
  WHO: '(?i:admin|\broles?\b|permission|owner|is_?staff|superuser|authenticated|authori[sz]e|is_?granted|has_?(?:any_?)?(?:perm|role|access)|\bcan(?:not)?[_(?]|(?:user|tenant|org\w*|account|creator|author)_?\.?(?:get)?id\b|current_?user)|\b[cC]an[A-Z]'
  DENIAL: '(?i:forbid(?:den|\()|unauthori[sz]ed|\b40[13]\b|(?:access|permission)_?(?:denied|error)|not_?(?:authori[sz]ed|permitted)|AuthorizationError)'
  OWNER_KEY: '(?i:(?:owner|tenant|org|organi[sz]ation|account|user|team|workspace|company|customer)_?(?:id|uuid))'
  REQUEST_INPUT:
    - '\b(?:req|request|Request)(?:\.|->)(?i:params|query\w*|body|args|form\w*|get|post|json|data|input|url|nextUrl|getParameter|values)\b'
    - '\bparams\[|\$_(?:GET|POST|REQUEST)|\bsearchParams\b|\b(?:r|c|ctx)\.(?:URL\.Query|FormValue|PathValue|Query|QueryParam|Param)\(|\b(?:URLParam|Vars)\('
    - '@(?:RequestParam|PathVariable|QueryParam|PathParam|Param|Query)\b|\[From(?:Query|Route)|\b(?:Query|Path)<|\bcall\.(?:parameters|request)'
  # The start of a call that declares a route, up to its path.
  ROUTE_CALL: '^(?:\w+\.)*(?:app|\w*[rR]outer|\w*[rR]outes?|[rge]|mux|api|admin|server|fastify|\w*[gG]roup)(?:\.With\(.*?\))?(?:\.|::)(?i:(?:map)?(?:get|post|put|patch|delete)|route|handle(?:func)?)\(\s*'
  ROUTE_MARK: '^(?:@(?:\w+\.(?:route|get|post|put|patch|delete)\(|api_view|(?:Get|Post|Put|Patch|Delete)(?:Mapping)?\b|(?:GET|POST|PUT|PATCH|DELETE)$)|Http(?:Get|Post|Put|Patch|Delete)\b|Route\(|#\[(?:get|post|put|patch|delete)\()'
  # Routes that are open by their nature.
  OPEN_ROUTE: '(?i:health|\bping\b|\balive|version|log_?(?:in|out)|sign_?-?(?:in|up)|regist|forgot|reset|callback|webhook|[/@"'']public|anonymous|permit_?all)'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    guard-decorator:
      matches: a-decorator
      regex: '^(?:@|#\[|\w*before_action :)?(?:\w+\.)*(?P<CHECK>${GUARD_NAME})\b'
    guard-call:
      matches: a-call
      regex: '${RECEIVERS}(?P<CHECK>${GUARD_NAME})(?:[!( ]|$)|^(?P<CHECK>abort_(?:if|unless))\(.*, 403'
      not: {inside: {matches: a-decorator}}
    # An `if` that tests who calls, and refuses them in its first lines.
    refusal:
      matches: an-if
      has: {field: condition, regex: '(?s)^(?:\((?P<CHECK>.*${WHO}.*)\)|(?P<CHECK>.*${WHO}.*))$'}
      any:
        - regex: '^(?:.*\n){0,3}.*(?:\b(?:throw|raise|return|abort|head|render|Err)\b|Error\(|[sS]tatus\w*\().*${DENIAL}'
        # Someone else's record is often answered as a missing one.
        - regex: '^if .*(?:${OWNER_KEY}|\.owner) !==? .*(?:\n.*){0,2}(?i:not_?found|404)'
    # The function, class or file around the node is on both sides of the change.
    in-lasting-code:
      counterpart: {regex: '^'}
