rules:
  - id: failure-now-aborts
    topic: failures that now stop the work
    failure: partial-failure
    weight: 66
    kinds: [source]
    when: removed
    ask: ${function} used to handle a failure of ${CALL}, and now lets the error escape. How often does that call fail in production, and what is then left half done?
    fact: The change takes away the handling of that error, and adds no other.
    answer: How often the old handler ran, from the logs, and what the callers do with the error.
    follow_up: One bad record, or one short outage, meets this code. What else fails with it?
    trigger: the failure that used to be absorbed
    any:
      - find:
          python, javascript, typescript, java, kotlin, ruby, csharp, php:
            all: [{matches: swallows}, {matches: guards-once-fatal}]
          go:
            matches: only-logs-error
            counterpart: {has: {matches: passes-error-on, stopBy: end}}
            # It is another call of the same function.
            not: {inside: {matches: a-function, stopBy: end, has: {matches: passes-error-on, stopBy: end}}}
          rust:
            kind: expression_statement
            regex: '(?s)^(?P<CALL>${flow_callee})\(.*\.ok\(\);$'
            counterpart: {has: {kind: try_expression, regex: '^${CALL}\(', stopBy: end}}
        # The handler went to a caller or a wrapper.
        unless: [{match: '\b(?:catch|except|rescue|runCatching|suppress)\b', where: change, lines: added, kinds: [source]}]
      - ask: ${function} used to pass over the case ${TEST}, and now fails on it. How often does that case come up in production, and which callers are ready for the error?
        fact: The branch that logged or skipped now raises or returns an error.
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php: {matches: refused-there}
      - ask: ${function} used to catch every error of ${CALL}, and now catches only some. Which others does that call raise in production, and who handles them now?
        fact: The handler for all errors is gone, and a narrower one stands there.
        find:
          python, java, kotlin, ruby, csharp, php:
            all:
              - matches: catches-all
              - matches: swallows
              - follows:
                  stopBy: end
                  any: [{matches: weighty-call}, {has: {matches: weighty-call, stopBy: end}}]
            counterpart:
              matches: a-function
              has: {all: [{matches: named-call}, {matches: caught}], stopBy: end}
              not: {has: {matches: catches-all, stopBy: end}}
    unless:
      - {match: '(?i:error|exception|fail|catch|rescue|\btry\b|raise|throw|swallow|propagat|surface|silent|fall.?back|revert)', where: title}
      - {match: '${flow_no_server}', where: path}
