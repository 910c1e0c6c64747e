rules:
  - id: error-only-logged
    topic: hidden failures
    failure: swallowed-errors
    weight: 70
    mode: request
    kinds: [source]
    status: [modified, renamed]
    ask: A failure of ${CALL} used to be passed on by ${function}. Now that it is not, what is left half done, and which callers relied on hearing of it?
    fact: The change catches the error, and neither raises it again nor returns it.
    answer: What the later steps and the callers do without this one, and who acts on the failure.
    follow_up: This fails for every request for an hour. What has to be repaired afterwards, and from which record?
    trigger: the failure that used to be raised
    invariant: A failure is never reported as success.
    any:
      - find:
          python, javascript, typescript, java, kotlin, ruby, csharp, php:
            all:
              - matches: absorbs
              - matches: guards-once-fatal
              # A new handler for one kind of error expects it.
              - any:
                  - matches: catches-all
                  - counterpart: {has: {matches: a-handler, stopBy: end, has: {matches: a-raise, stopBy: end}}}
          go:
            matches: only-logs-error
            counterpart:
              has: {stopBy: end, any: [{matches: passes-error-on}, {kind: return_statement, has: {has: {matches: named-call}}}]}
            # It is another call of the same function.
            not: {inside: {matches: a-function, stopBy: end, has: {matches: passes-error-on, stopBy: end}}}
          rust:
            any:
              - kind: if_expression
                regex: '^if let Err\(\w+\) = (?P<CALL>${flow_callee})\('
                not: {has: {field: consequence, regex: '\breturn\b|\bErr\(|err!|panic!'}}
              - {kind: let_declaration, regex: '(?s)^let _ = (?P<CALL>${flow_callee})\(.*[^?];$'}
              - {kind: expression_statement, regex: '(?s)^(?P<CALL>${flow_callee})\(.*\.ok\(\);$'}
            counterpart: {has: {kind: try_expression, regex: '^${CALL}\(', stopBy: end}}
            not: {inside: {matches: a-function, stopBy: end, has: {kind: try_expression, regex: '^${CALL}\(', stopBy: end}}}
      - ask: ${function} used to fail when ${TEST}, and no longer does. Which callers relied on that error?
        fact: The branch no longer raises or returns an error.
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: refused-there
            has: {matches: an-exit, stopBy: end}
            # It is still reported as an error.
            not: {has: {matches: a-log, regex: '^[^(]*(?i:error)', stopBy: end}}
        unless:
          # A new test pins what happens instead.
          - {match: '(?i:\blog|warn|skip)', where: tests, lines: added}
    unless:
      # The callback around the handler is new, so it never passed anything on.
      - {match: '=> \{$|\bfunction\b', where: around, lines: added}
      # The author has said why.
      - {match: '\w{3}', in: comments, where: block}
      - {match: '\w \w+ \w', in: comments, where: function, lines: added}
      - {match: '\w \w+ \w', in: comments, where: hunk, within: 3}
      # It tries again, or tells the error tracker.
      - {match: '(?i:\bgoto\b|retry|try\w* again|sentry|capture_?exception|bugsnag|honeybadger|rollbar)', where: hunk, within: 5, lines: added}
      # The function can still fail further down.
      - {match: '\b(?:throw|raise)\b', in: code, where: after, lines: new}
      - {match: '(?i:error|exception|fail|crash|panic|catch|rescue|\btry\b|graceful|ignor|swallow|fatal|best.effort|fall.?back|warn|\blog|resilien|tolera|skip|unavailable|optional)', where: title}
      - {match: '${flow_no_server}', where: path}
