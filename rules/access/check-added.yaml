rules:
  - id: check-added
    mode: request
    topic: who is shut out
    failure: compatibility
    weight: 72
    kinds: [source]
    max_lines: 200
    ask: Which users or API clients reach ${function} today without passing ${CHECK}, and who tells them before they are refused?
    fact: Code that existed before now checks ${CHECK}.
    answer: The roles, tokens and internal callers on this path today, and how those without the right are told or given it.
    follow_up: An integration with an older, narrower token calls this after the deploy. What does it see?
    trigger: an existing caller without the newly required right
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        any: [{matches: guard-decorator}, {matches: guard-call}, {matches: refusal}]
        constraints: {CHECK: {regex: '^.{1,70}$'}}
        counterpart: {matches: a-function}
    unless:
      # Only requests of a new kind reach the check.
      - {match: '\b(?:if|unless|else|case|when)\b', where: around, lines: added}
      - {match: ['\b(?:def|func|function|fn|fun|public|async) ', '${REQUEST_INPUT}'], lines: added}
      - {match: ['${ROUTE_MARK}', '${ROUTE_CALL}', '^(?:get|post|put|patch|delete|resources?) ["'':]|^(?:re_)?path\('], where: change, lines: added}
      # One check took the place of another.
      - {match: ['${ACCESS_WORD}', '${WHO}', '${DENIAL}'], where: file, lines: removed}
