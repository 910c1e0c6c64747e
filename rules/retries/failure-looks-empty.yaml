rules:
  - id: failure-looks-empty
    topic: hidden failures
    failure: swallowed-errors
    weight: 65
    kinds: [source]
    in: [code, strings]
    ask: When ${call} fails, the result is ${value}. How does the caller of ${function} tell that from a real ${value}?
    fact: The handler catches every error and gives ${value} in its place.
    answer: The error raised or returned as such, or why every caller may treat an outage as "nothing there".
    follow_up: The other system is down for ten minutes. What is decided, cached or deleted on the strength of that empty answer?
    trigger: an outage of the system that is read
    invariant: A failure is never reported as an empty result.
    added: '(?:^|[\s}])${ANY_ERROR}'
    with:
      - {match: '^(?:return )?(?P<value>\[\]|\{\}|0|empty(?:List|Map|Set)\(\)|Optional\.empty\(\)|(?:List\.of|Collections\.empty\w+)\(\));?$', where: inside}
      - {match: '.', where: opener, as: try}
      - {match: '${FETCH}', not: ['${LOG}', '${HARMLESS}'], where: inside, of: try}
    unless:
      - {match: '^(?:if|raise|throw|when|case)\b', where: inside}
      - {match: '\w{3}', in: comments, where: inside}
      - {match: '(?i:\btry_?[a-z]|OrNull|_or_none|safe)', where: signature}

define:
  LOG: '(?i:\b(?:_?log\w*|console|print\w*|slog|logrus|warn|error|debug|tracing)\b)'
  FETCH:
    - '\bawait (?P<call>[\w.]+)[(<]'
    - '(?P<call>\b[\w.>-]*(?i:client|service|api|repo\w*|cache|provider|store|db|session|requests|http\w*)(?:\.|->)[\w.]+)\('
    - '(?P<call>\b[\w.]*(?:\b|_)(?i:fetch|load_|query|download|retrieve|search|lookup)\w*)\('
  HARMLESS: '(?i:parse|decode|deserial|stringify|delay|sleep|unlock|shutdown|rollback|close|dispose|metric|track|analytics|storage\.(?:get|set)Item|create_?(?:date|from)|^(?:if|while|def|throw|raise)\b|\bnew \w+\()'
  ANY_ERROR: '(?:catch ?\((?:[a-z_]\w*|\\?(?:Exception|Throwable)(?: \$?\w+)?|\w+: (?:Exception|Throwable|any|unknown))\)|catch\b ?(?:\{|$)|except(?: (?:Base)?Exception(?: as \w+)?)?:|rescue(?: StandardError)?(?: => \w+)?$)'
