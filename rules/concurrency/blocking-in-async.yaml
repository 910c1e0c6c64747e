rules:
  - id: blocking-in-async
    topic: blocked threads
    failure: timeouts
    weight: 66
    mode: request
    kinds: [source]
    ask: ${CALL} blocks its thread inside ${function}, which is asynchronous. What else is waiting for that thread meanwhile?
    fact: The call does not yield to the event loop or the scheduler.
    answer: The asynchronous form of the call, or the call moved to a thread that may block.
    follow_up: Fifty requests reach this line together, and each takes a second. How long does a health check wait?
    trigger: several slow calls at once
    habit: 8
    find:
      python:
        matches: in-async
        kind: call
        regex: '^(?P<CALL>time\.sleep|requests\.(?:get|post|put|patch|delete|request)|urlopen|subprocess\.(?:run|check_\w+))\('
      javascript, typescript:
        matches: in-async
        kind: call_expression
        regex: '^(?P<CALL>(?:\w+\.)?(?:exec|execFile|spawn|pbkdf2|scrypt|hash|compare)Sync)\('
      csharp:
        matches: in-async
        kind: [member_access_expression, invocation_expression]
        regex: ['^(?P<CALL>Thread\.Sleep)\(', 'Async\([^()]*\)(?P<CALL>\.Result|\.Wait\(\)|\.GetAwaiter\(\)\.GetResult\(\))$']
      kotlin:
        matches: in-async
        kind: call_expression
        regex: '^(?P<CALL>runBlocking|Thread\.sleep)\b'
      java:
        matches: in-async
        kind: method_invocation
        regex: ['^(?P<CALL>Thread\.sleep)\(', '(?P<CALL>\.block(?:First|Last|Optional|ingGet)?\(\))$']
      rust:
        matches: in-async
        kind: call_expression
        regex: '^(?P<CALL>(?:std::)?thread::sleep|[\w:]*\bblock_on|reqwest::blocking::\w+)\('
    unless:
      - {match: '${flow_no_server}', where: path}

utils:
  python, javascript, typescript, csharp, kotlin, rust:
    in-async:
      inside:
        stopBy: {matches: a-function}
        matches: a-function
        regex: '^(?:\s*[@\[][^\n]*\n)*[^({=]*\b(?:async|suspend)\b'
  java:
    in-async:
      inside: {kind: method_declaration, stopBy: end, has: {field: type, regex: '^(?:Mono|Flux|Uni|Multi|Single|Flowable)<'}}
