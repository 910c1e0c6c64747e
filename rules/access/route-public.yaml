rules:
  - id: route-public
    mode: request
    topic: who may do this
    failure: access
    weight: 78
    kinds: [source]
    ask: With ${MARK} here, what can a caller who has not signed in read or trigger, and what limits how often?
    fact: Line ${line} opens this code to callers who have not signed in.
    answer: What it gives away or changes, and the token, signature or rate limit that stands in for signing in.
    follow_up: Someone calls it in a loop with guessed ids. What do they learn?
    trigger: a request with no credentials
    find:
      javascript, typescript, java, kotlin, csharp, php:
        any:
          - {matches: a-decorator, regex: '^@?(?P<MARK>AllowAnonymous|PermitAll|Public|SkipAuth)(?:\(\))?$'}
          - {matches: a-call, regex: '(?:\.|->)(?P<MARK>AllowAnonymous|permitAll)\(\)$|->(?P<MARK>withoutMiddleware)\(\W+auth[^)]*\)$'}
      python:
        kind: [decorator, assignment]
        regex: '^@?permission_classes\W+(?:permissions\.)?(?P<MARK>AllowAny)\b|^(?P<MARK>permission_classes = (?:\[\]|\(\)))|^@(?P<MARK>login_not_required)'
      ruby:
        kind: call
        regex: '^(?P<MARK>skip_before_action :(?:authenticate|require_(?:login|user|auth))\w*!?|allow_unauthenticated_access)'
    unless:
      - {match: '(?i:health|\bping\b|alive|version|log_?in|sign_?(?:in|up)|regist|/static|swagger)', where: decorators}
      # The caller proves who they are in another way.
      - {match: '(?i:signature|hmac|token|secret|password)', where: function}
