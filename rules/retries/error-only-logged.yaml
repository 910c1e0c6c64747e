rules:
  - id: error-only-logged
    topic: hidden failures
    failure: swallowed-errors
    weight: 63
    kinds: [source]
    in: code
    ask: A failure here used to stop ${function}. Now that it is only logged, what is left undone while the caller sees success?
    fact: The change takes away ${exit} and logs in its place.
    answer: What the later steps do without this one, and who acts on the log line.
    follow_up: This fails for every request for an hour. What has to be repaired afterwards, and from which record?
    trigger: the failure that used to be raised
    invariant: A failure is never reported as success.
    any:
      - removed: '^\s*(?P<exit>raise\b ?\w*|throw (?:new )?\w+|return (?:\w+, )?(?:err\b|fmt\.Errorf|errors\.\w+))'
        with:
          - {match: ['${CATCH}', '^if .*\berr != nil'], where: parent, lines: unchanged, as: handler}
          - {match: '^\w*${LOG}', where: inside, of: handler, lines: new}
        unless:
          - {match: '\b(?:raise|throw|return|retry|panic|exit|Fatal\w*|abort|fail\w*)\b', where: inside, of: handler, lines: new}
      # Old lines are wrapped in a new handler.
      - added: '^\s*(?:\} ?)?(?:catch ?\((?:[a-z_]\w*|\\?(?:Exception|Throwable) \$?\w+|\w+: (?:Exception|Throwable))\)|except(?: Exception(?: as \w+)?)?:|rescue(?: StandardError)?(?: => \w+)?$)'
        status: [modified, renamed]
        ask: A failure of ${call} used to stop ${function}. Now that it is only logged, what is left undone while the caller sees success?
        fact: A new handler catches every error from it, and does not raise it again.
        with:
          - {match: '${LOG}', where: inside}
          - {match: '.', where: opener, as: try}
          - {match: ['${WORK}', '${FETCH}'], not: ['${LOG}', '${HARMLESS}'], where: inside, of: try}
          - {match: '${call}\(', where: hunk, lines: old}
          - {match: '\w', where: signature, lines: unchanged}
        unless:
          - {match: '(?i:\b(?:raise|throw|return|retry|reject|next\(|fail|exit)|status|response|=)', not: '^\S*${LOG}', where: inside}
          - {match: '${CATCH}', lines: old}
          - {match: '\w{3}', in: comments, where: inside}
      - added: '(?:^|[\s}])${ANY_ERROR}'
        weight: 54
        ask: If ${call} fails, it is only logged and ${function} carries on. What redoes that work later?
        fact: The handler catches every error, and neither raises it again nor tells the caller.
        with:
          - {match: '^\S*${LOG}', where: inside}
          - {match: '.', where: opener, as: try}
          - {match: '${WORK}', not: ['${LOG}', '${HARMLESS}'], where: inside, of: try}
        unless:
          - {match: '\w', not: ['^\S*${LOG}', '^(?:continue|next)\b', '(?i:sentry|capture_?exception)'], where: inside}
          - {match: '\w{3}', in: comments, where: inside}
          - {match: '^(?:raise|throw)\b', where: after, within: 6}
          - {match: '${RETRY}'}
    unless:
      - {match: '^(?:while|loop)\b|\brun\(\)|Execute(?:Job)?Async', where: around}
      - {match: '(?i:flash|destroy\(|addError|toast)', where: inside}
      - {match: '(?i:seed)', where: path}

define:
  CATCH: '^(?:\} ?)?(?:catch|except|rescue)\b'
  LOG: '(?i:\b(?:_?log\w*|console|print\w*|slog|logrus|warn|error|debug|tracing)\b)'
  # Calls that change something elsewhere, and calls that read from elsewhere.
  WORK: '(?P<call>\b[\w.]*(?:\b|_)(?i:send|save|push|post|update|delete|create|insert|upsert|write|publish|upload|charge|refund|sync|commit|enqueue|notify|process|modify|refresh|remove|apply|execute)\w*)[!(]'
  FETCH:
    - '\bawait (?P<call>[\w.]+)[(<]'
    - '(?P<call>\b[\w.>-]*(?i:client|service|api|repo\w*|cache|provider|store|db|session|requests|http\w*)(?:\.|->)[\w.]+)\('
    - '(?P<call>\b[\w.]*(?:\b|_)(?i:fetch|load_|query|download|retrieve|search|lookup)\w*)\('
  HARMLESS: '(?i:parse|decode|deserial|stringify|delay|sleep|unlock|shutdown|rollback|close|dispose|metric|track|analytics|storage\.(?:get|set)Item|create_?(?:date|from)|^(?:if|while|def|throw|raise)\b|\bnew \w+\()'
  ANY_ERROR: '(?:catch ?\((?:[a-z_]\w*|\\?(?:Exception|Throwable)(?: \$?\w+)?|\w+: (?:Exception|Throwable|any|unknown))\)|catch\b ?(?:\{|$)|except(?: (?:Base)?Exception(?: as \w+)?)?:|rescue(?: StandardError)?(?: => \w+)?$)'
