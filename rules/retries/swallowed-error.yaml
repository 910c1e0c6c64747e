rules:
  - id: swallowed-error
    topic: hidden failures
    failure: swallowed-errors
    weight: 64
    kinds: [source]
    in: code
    ask: When ${call|this} fails, how does anyone learn of it?
    fact: The error is caught, and neither logged nor passed on.
    answer: Which errors are expected here, and that the others are raised, or at least logged and counted.
    follow_up: This has failed on every call for a week. What shows it?
    trigger: any failure of the call, such as a time-out
    invariant: A failure is never reported as success.
    any:
      - added: '(?:^|[\s}])${ANY_ERROR}'
        with:
          - {match: '.', where: opener, as: try}
          - {match: ['${WORK}', '${FETCH}'], not: ['${LOG}', '${HARMLESS}'], where: inside, of: try}
        unless:
          - {match: '\w', not: '^(?:pass|continue|next|return(?: (?:null|None|nil))?);?$', where: inside}
          - {match: '\{ ?\w', where: line}
          - {match: '\w{3}', in: comments, within: 2}
      - added: '\bcatch ?\((?:final )?(?:IO|SQL|Sql|Http\w*|Timeout|Runtime|DataAccess|Db\w*|Persistence|Messaging|Mail|\w*Api|\w*Client)Exception\b'
        with:
          - {match: '.', where: opener, as: try}
          - {match: '(?P<call>\w+\.\w+)\(', not: ['${LOG}', '${HARMLESS}'], where: inside, of: try}
        unless:
          - {match: '\w', where: inside}
          - {match: '\{ ?\w|ignore', where: line}
          - {match: '\w{3}', in: comments, within: 2}
      - languages: [python]
        added: '^\s*except(?: Exception(?: as \w+)?)?:'
        weight: 58
        ask: When the code in this `try` fails, for any reason at all, how does anyone learn of it?
        with:
          - {match: '^(?:pass|continue)$', where: inside}
        unless:
          - {match: '\S', not: '^(?:pass|continue)$', where: inside}
          - {match: '\w{3}', in: comments, within: 2}
      - added: '\.catch\(\(\) => (?:\{ ?\}|null|undefined)\)'
        with:
          - {match: '${WORK}', not: '${HARMLESS}', where: statement}
        unless:
          - {match: '\w{3}', in: comments, within: 1}
      - languages: [go, rust]
        added: '^\s*(?:let _|_|_, _) = (?P<call>[\w.:]*(?i:save|insert|upsert|update|delete|exec|commit|send|publish|charge|enqueue)\w*)\('
        not: '(?i:\b(?:tx|sender|\w+_tx)\.send|\bw,)'
        fact: Its error is thrown away.
      - languages: [go]
        added: '^\s*if (?:.*; )?err != nil \{'
        with:
          - {match: '^(?:continue|return nil)$', where: inside}
          - {match: '\berr :?= (?P<call>[\w.]+)\(', within: 1}
          - {match: '\) error \{$|^for\b', where: around}
        unless:
          - {match: '\w', not: '^(?:continue|return nil)$', where: inside}
          - {match: '\w{3}', in: comments, within: 2}

define:
  LOG: '(?i:\b(?:_?log\w*|console|print\w*|slog|logrus|warn|error|debug|tracing)\b)'
  # Calls that change something elsewhere, and calls that read from elsewhere.
  WORK: '(?P<call>\b[\w.]*(?:\b|_)(?i:send|save|push|post|update|delete|create|insert|upsert|write|publish|upload|charge|refund|sync|commit|enqueue|notify|process|modify|refresh|remove|apply|execute)\w*)[!(]'
  FETCH:
    - '\bawait (?P<call>[\w.]+)[(<]'
    - '(?P<call>\b[\w.>-]*(?i:client|service|api|repo\w*|cache|provider|store|db|session|requests|http\w*)(?:\.|->)[\w.]+)\('
    - '(?P<call>\b[\w.]*(?:\b|_)(?i:fetch|load_|query|download|retrieve|search|lookup)\w*)\('
  HARMLESS: '(?i:parse|decode|deserial|stringify|delay|sleep|unlock|shutdown|rollback|close|dispose|metric|track|analytics|storage\.(?:get|set)Item|create_?(?:date|from)|^(?:if|while|def|throw|raise)\b|\bnew \w+\()'
  ANY_ERROR: '(?:catch ?\((?:[a-z_]\w*|\\?(?:Exception|Throwable)(?: \$?\w+)?|\w+: (?:Exception|Throwable|any|unknown))\)|catch\b ?(?:\{|$)|except(?: (?:Base)?Exception(?: as \w+)?)?:|rescue(?: StandardError)?(?: => \w+)?$)'
