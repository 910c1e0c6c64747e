# Django's URLs, and Django REST framework.
utils:
  python:
    url: {kind: call, regex: '^(?:path|re_path|url)\(\s*r?f?["'']'}
    includes: {has: {field: arguments, has: {kind: call, regex: '^include\('}}}
    registers: {kind: call, regex: '^(?P<ON>\w*router\w*)\.register\(\s*r?["'']'}

facts:
  - id: django-urls
    kind: endpoint
    notes: {handler: "${ARGS.2}"}
    on: ${VARIABLE}
    any:
      - find: {python: {matches: url, not: {matches: includes}}}
        name: /${ARGS.1.string.unregex}
      - find: {python: {all: [{matches: url}, {matches: includes}], regex: 'include\(\s*\['}}
        reach: inside
        values: {prefix: "${ARGS.1.string.unregex}"}
      - find: {python: {all: [{matches: url}, {matches: includes}]}}
        also: ['include\(\s*\(?\s*(?P<TARGET>["''][\w.]+["'']|\w*router\w*|[\w.]+)']
        mounts: ${TARGET}
        values: {prefix: "${ARGS.1.string.unregex}"}
      - find: {python: {matches: registers}}
        on: ${ON}
        name: /${ARGS.1.string.unregex}/
      - find: {python: {matches: registers}}
        on: ${ON}
        mounts: ${ARGS.2}
        values: {prefix: "${ARGS.1.string.unregex}"}
      - find: {python: {kind: call, regex: '^(?:\w+\.)?Nested\w+Router\('}}
        on: ${ARGS.1}
        mounts: ${VARIABLE}
        values: {prefix: "${ARGS.2.string}/{${ARGS.@lookup.bare|parent}_pk}"}
      - find: {python: {kind: decorator, regex: '^@(?:decorators\.)?action\('}}
        needs: rest_framework
        also: ['(?P<DETAIL>detail=True)', 'url_path=r?["''](?P<URL>[^"'']+)']
        on: ${CLASS}
        notes: {handler: "${CLASS}.${FUNCTION}", mounted: "yes"}
        name:
          - ${MATCH.args.@methods.items.bare.upper|GET} /${DETAIL?{id}}/${URL.unregex}/
          - ${MATCH.args.@methods.items.bare.upper|GET} /${URL.unregex}/
          - ${MATCH.args.@methods.items.bare.upper|GET} /${DETAIL?{id}}/${FUNCTION}/
          - ${MATCH.args.@methods.items.bare.upper|GET} /${FUNCTION}/
        values: {guard: "${MATCH.args.@permission_classes.items}"}

  - id: django-permissions
    kind: permission
    languages: python
    notes: {subject: ["${FUNCTION}", "${CLASS}"]}
    any:
      - find: {python: {kind: decorator, regex: '^@(?:login_required|permission_required|staff_member_required|user_passes_test)\b'}}
        name: ${MATCH.unmarked}
      - {text: '(?m)^\s*(?:permission_classes(?:: [^=\n]+)? = |permission_required = |@permission_classes\()[\[(]', name: "${ARGS.each.bare}"}
      - {text: '(?m)^\s*permission_required = (?P<NAME>["''].*["''])', name: "${NAME.bare}"}
      - {within: '(?m)^class \w+\(', text: '\b(?P<NAME>\w*(?:LoginRequired|PermissionRequired|UserPassesTest)\w*Mixin)\b', name: "${NAME}"}
