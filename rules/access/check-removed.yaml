define:
  # More names of a call that refuses by itself.
  refuser:
    - '(?i:(?:ensure|assert|require|check|verify|must)_?(?:user_?)?(?:can|may|is|has|owns|allowed|correct_user|belongs))(?:_\w+|[A-Z]\w*)?'
    - '(?i:(?:authz|authorizer|acl|rbac|polic(?:y|ies)|permissions?|access\w*|guard|enforcer)(?:service)?(?:\.|->|::)(?:require|ensure|assert|check|enforce|verify|authorize))\w*'
    - 'throwUnlessCan|[aA]uthorize(?:Async|ForUser|[A-Z][a-z]+)|check_object_permissions'
  right: '(?i:admin|permission|is_?(?:staff|owner|member)|superuser|is_?granted|has_?(?:any_?)?(?:perm|role|access)|IsInRole|\bcan(?:not)?[_(?]|Gate::(?:allows|denies))|\b[cC]an[A-Z]'
  # A statement that could stand in for a check.
  checks:
    - '${GUARD}|${DENIAL}|${right}'
    - '\b(?:if|unless)\b.*(?:${ACCESS_WORD}|${WHO})'
    - '${ACCESS_WORD}[\w.]*[!?]?\(|(?i:where|filter|find|scope|get)\w*[!(].*(?:${WHO}|\buser\b)|current_\w+\.\w+s\b'
    - '^(?:await )?(?:[$\w]+(?:\.|->|::))*_?(?i:ensure|require|assert|verify|check|abort_)\w*[!(]|(?i:middleware)\W+\$'
  on_purpose: '(?i:(?:remov|drop|no longer|without|relax)\w*\b.*(?:auth|log.?in|sign.?in|permission)|(?:auth|log.?in|permission).*(?:removed|no longer)|\b(?:public|anonymous|unauthenticated))'
  declares: '^(?:import|from|use|using) |= require\(|^(?:(?:export|pub|async|suspend) )*(?:def|fun|fn|func|function|public) '
  # It only sounds like a check: Rails' strong parameters, or a setter.
  picks_fields: '^params\.|^[\w.]+\.set[A-Z]\w*\('
  the_caller: '^\$?(?i:(?:current_?)?user(?:_?id)?|me|actor|caller|principal|claims|session|req|request|ctx|context)$'
  # Decorators that guard nothing.
  plain_mark: '${ROUTE_MARK}|^\[(?:Http|Route)|^\W+(?i:\w*cache|api|swagger|operation|produces|consumes|response|valid|timed|transaction|require_(?:post|get|http)|override|deprecated|throttle|ratelimit|httpcode)|_action :(?:set|load|find)_'
  # A statement that does none of a function's work.
  no_work: '${declares}|${ROUTE_MARK}|^(?:@[A-Z]|#?\[)|^(?:return )?(?i:abort|response|json|not_?found|ok|head|redirect)\w*\('

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    other-guard-call:
      matches: a-call
      regex:
        - '${RECEIVERS}(?P<CHECK>${refuser})(?:[!( ]|$)'
        - '(?s)^(?P<CHECK>abort_(?:if|unless)|ctx\.assert)\(.*(?:\b40[13]\b|FORBIDDEN)'
        - '^(?:require|check)\((?P<CHECK>[\w.]*(?i:owner|user|author|tenant)Id == [\w.]+)\)'
      # Many things are asserted. This one is about the caller.
      all: [{regex: '(?i:user|owner|actor|session|caller|principal|claims|ctx|request|auth|can)'}]
    # It tests a parameter or filter that the function no longer has.
    tests-removed-input:
      has:
        stopBy: end
        regex: '^\$?(?P<INPUT>[a-z]\w+)$'
        all:
          - not: {any: [{regex: '${the_caller}|${ACCESS_WORD}'}, {counterpart: {regex: '\b${INPUT}\b'}}]}
          - inside:
              stopBy: end
              matches: a-function
              any:
                - has: {regex: '^\([^;]*\b${INPUT}\b'}
                - regex: '(?i:where|filter)\w*!?[(:][^\n]*\b${INPUT}\b'
    route-mark:
      regex: '^(?:${ROUTE_MARK})|^\[(?:Http|Route)|^#\[Route'
    # A decorator among those of a route that the change declares.
    on-new-route:
      any: [{matches: beside-route-mark}, {inside: {regex: '^#?\[', matches: beside-route-mark}}]
      not: {matches: in-lasting-code}
    beside-route-mark:
      any:
        - matches: route-mark
        - follows: {matches: route-mark, stopBy: {regex: '^[^@#\[/]'}}
        - precedes: {matches: route-mark, stopBy: {regex: '^[^@#\[/]'}}
    other-refusal:
      matches: an-if
      any:
        - has: {field: condition, regex: '^(?P<ANY_TEST>\((?P<CHECK>[^\n]{4,90})\)|(?P<CHECK>[^\n]{4,90}))$', not: {regex: '^\(?(?:\w*[eE]rr\w* != nil|!ok)|(?i:status|code|errors?\.)'}}
          regex: '^(?:.*\n){0,2}.*(?:\b(?:throw|raise|return|abort|head|render|Err)\b|Error\(|JSON\(|[sS]tatus\w*\().*(?i:forbid|\b403\b|(?:access|permission)_?denied)'
          # The refusal goes with its test, which is not just reworded.
          all:
            - regex: '(?m)^\s*(?P<ANSWER>.*(?i:forbid|\b403\b|denied).*?)\s*$'
            - not: {counterpart: {regex: '${ANSWER}'}}
        - has: {field: condition, regex: '^(?:\((?P<CHECK>.*${right}.*)\)|(?P<CHECK>.*(?:${right}|[!=]= (?:current_user|request\.user)\b).*))$'}
          regex: '^(?:.*\n){0,1}.*(?:\b(?:throw|raise|abort|redirect\w*|notFound|NotFound|Err)\b)'
        # The check gives an error, which is passed on.
        - regex: '^if (?:\w+, )?err := (?P<CHECK>[\w.]*\.(?:Can|Authorize|Allow)\w*)\('

rules:
  - id: check-removed
    topic: who may do this
    failure: access
    weight: 88
    kinds: [source, view]
    # In a larger change the check has most likely been rebuilt elsewhere.
    max_lines: 120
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
            all:
              - any: [{matches: guard-decorator}, {matches: a-decorator, regex: '^before_action :(?P<CHECK>${refuser})\b'}]
              - matches: in-lasting-code
        unless:
          # Any new decorator may apply the old one.
          - {match: '^(?:[@\[]|#\[|\w*before_action )', not: '${plain_mark}', where: hunk, within: 3, lines: added}
          - {match: '^\W*${CHECK}\b', where: decorators, lines: unchanged}
          - {match: '${checks}', not: ['${declares}', '${picks_fields}'], where: file, lines: added}
      # The handler is rewritten under another name, and its guard is not.
      - when: removed
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php: {matches: guard-decorator}
        ask: With ${CHECK} gone, what stops a caller whom it used to refuse from using the route that takes this one's place?
        with:
          - {match: '${ROUTE_MARK}|^\[Http', where: hunk, within: 5, lines: added}
        unless:
          - {match: '^(?:[@\[]|#\[)', not: '${plain_mark}', where: hunk, within: 5, lines: added}
          - {match: '${checks}', not: ['${declares}', '${picks_fields}'], where: file, lines: added}
      - when: removed
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            any:
              - matches: guard-call
              - matches: other-guard-call
              # The same test may now refuse in other words.
              - all: [{any: [{matches: refusal}, {matches: other-refusal}]}, {regex: '(?m)(?P<REFUSES>\b(?:throw|raise|return) .{8,}?);?$|\z'}]
                not:
                  any:
                    - counterpart: {regex: '${CHECK}'}
                    # It only turns an error into an answer.
                    - regex: '^if \(?(?:(?:err|error|e|ex|exc)(?:\??\.| instanceof | is )|errors\.|isinstance\()'
            inside: {matches: a-function, stopBy: end}
            matches: in-lasting-code
            not: {any: [{matches: in-removed-branch}, {matches: tests-removed-input}]}
        # What it guarded is still done.
        with:
          - {match: '\w[!(]|\w\.\w+|^(?:render|send_\w+) ', not: '${no_work}', lines: new}
        unless:
          - {match: '${checks}', not: ['${declares}', '${picks_fields}'], where: file, lines: added}
          # The function still makes that check, or gives that answer under another test.
          - {match: '\b${CHECK}[!( ]', lines: new}
          - {match: '${REFUSES}', lines: added}
          - {match: '^(?:if|unless)\b.*\buser\b', where: hunk, within: 1, lines: added}
          # A test that is not plainly of the caller, and that the title names.
          - {match: '${ANY_TEST|any_word}', where: title}
          # Everyone is now refused, or gets nothing.
          - {match: '^abort\(|^return\b.*(?:\[\]|(?i:not_?found))\W*$', where: hunk, within: 1, lines: added}
          # A function that is rewritten, or hands the caller on, has most likely handed on the check too.
          - {match: '\w\(', lines: added, count: 8}
          - {match: '\w\((?:[^()]*, )?[$&]?(?:\w+\.)?(?:request|(?i:(?:current_?)?user)|actor|principal)[,)]', not: '(?i:render|log|audit)|\b(?:def|func|function) ', lines: added}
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
          - {match: ['${ACCESS_WORD}', '(?i:middleware)', '\.\.\.\w'], where: hunk, within: 3, lines: added}
      # One guard among others, a wrapper around a handler, or a handler's dependency.
      - in: [code, strings]
        changed: {from: '(?P<CHECK>${GUARD}|\bget_current_\w*(?:user|admin)\b)', gained: '^$'}
        with:
          - {match: ['${ROUTE_CALL}', '${ROUTE_MARK}', '\bDepends\('], where: statement, lines: old}
      - in: code
        changed: {from: '(?P<CHECK>${GUARD})\((?P<handler>[\w.]+)\)', to: ', ${handler}\)'}
      # A guard stays, and asks for less.
      - in: [code, strings]
        changed: {from: '^\s*\[Authorize\((?P<CHECK>(?:Roles|Policy) = "[^"]+")\)\]', to: '\[Authorize\]'}
      - in: code
        changed: {from: 'permission_classes\b.*, (?:\w+\.)?(?P<CHECK>(?:Is|Can|Has)[A-Z]\w+)', gained: '^$', lost: '^\W*[\w.]+\W*$'}
      - in: code
        changed: {from: 'Depends\((?P<CHECK>\w*(?:admin|superuser|staff|owner)\w*)\)', to: 'Depends\((?:get_)?current_(?:active_)?user\)'}
      - changed: {from: 'before_action :(?P<CHECK>${GUARD_NAME}|${refuser})!?, only: .*', gained: '^$', lost: '^\W*(?P<action>\w+)\W*$'}
        ask: With ${CHECK} no longer run for ${action}, what stops a caller whom it used to refuse?
        with: [{match: '^def ${action}\b', where: file, lines: new}]
      # A weaker kind of procedure or extractor.
      - in: code
        fact: The change puts a check that asks for less in the place of ${CHECK}.
        changed: {from: '\b(?P<CHECK>(?i:admin|owner|staff)\w*Procedure|Admin(?:User|Guard|Claims))\b', to: '\b(?:(?:public|protected|authed|authenticated)Procedure|(?:Auth|Authenticated|Current)User)\b'}
      - when: removed
        find:
          rust:
            kind: parameter
            regex: '^_\w*: (?P<CHECK>(?:Require|Admin|Auth)\w+)'
            matches: in-lasting-code
            # A parameter of any new type may be a guard too.
            not:
              counterpart:
                has: {stopBy: end, kind: parameter, regex: ': (?P<TYPE>.+)$', not: {counterpart: {regex: ': ${TYPE}[,)\s]'}}}
      # Middleware of a whole router or class.
      - when: removed
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: a-call
            regex: '${RECEIVERS}(?:[uU]se|wrap|layer|route_layer|middleware)\(\W*(?:\w+\.)?(?P<CHECK>${GUARD_NAME}|auth|authenticate)\b[^.]'
            counterpart: {regex: '^'}
        unless:
          - {match: ['${ACCESS_WORD}', '${checks}', '(?i:middleware)|\buser\(\)'], where: file, lines: added}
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
      # The guard now stands on the router or the application.
      - {match: '(?:\.(?:[uU]se|With)\(|before_action|APP_GUARD|useGlobalGuards|APIRouter\(|include_router\().*${ACCESS_WORD}', not: '\bonly: ', where: change, kinds: [source], lines: added}
      # To authorize a payment is another matter.
      - {match: '(?i:gateway|payment|stripe|card)\w*(?:\.|->)[aA]uthorize', where: line}
      # Another file checks now.
      - {match: '${checks}', not: ['${declares}', '^(?:@\w[\w.]*(?:[( ][^=]|\(\)|$)|#?\[[A-Z])'], where: other_files, kinds: [source], lines: added}
      # So does a decorator, but that of a new route guards only its own route.
      - elsewhere:
          in: added
          kinds: [source]
          find:
            python, javascript, typescript, java, kotlin, rust, csharp, php:
              all: [{matches: a-decorator}, {regex: '${checks}'}]
              not: {matches: on-new-route}
      # The change says that it means to.
      - {match: '${on_purpose}', where: title}
      - {match: '${on_purpose}', in: [code, strings, comments], where: other_files, kinds: [docs], lines: added}
