rules:
  - id: retry-in-handler
    topic: overlapping calls to ${function}
    failure: retries
    weight: 82
    replaces: [area-api, area-jobs, slow-before-ack, effect-before-commit, retry-not-idempotent]
    kinds: [source]
    in: code
    ask: Who retries here, we or the sender? If it redelivers while ${call} is still retrying, how many emails go out?
    fact: ${call} retries inside ${function|the handler}, before the sender has its answer.
    answer: An outbox row written with the state and sent by a worker, so that the handler answers at once and one side retries.
    follow_up: The mail server hangs for a minute and the sender gives up after ten seconds. How many copies are running by then?
    trigger: a slow mail server, so that the sender times out and delivers again
    invariant: One event has its effect once, however often it is delivered.
    any:
      - added: '\b(?P<call>[\w.]*(?i:retry|retries|retriable|backoff)[\w.]*)(?:\(| do\b| \{)'
        not: '^\s*(?:@|(?:export |async |pub |private |public |static )*(?:def|func|function|fn|fun) )'
        with:
          - {match: ['${EFFECT}', '(?i:\b(?:send|notify|e?mail|confirm|receipt)\w*[(,):]|_?send_?with|mailer|notifier|deliver_now)'], where: block}
      # The helper that it calls is in the change, and retries.
      - added: '(?P<call>\b\w*(?:[sS]end|[nN]otify|[eE]mail|[rR]eceipt|[cC]onfirm|deliver\b)\w*)\('
        not: '\b(?:def|func|function|fn|fun|void) |\b(?:res|reply|response)\.'
        with:
          - {match: '\b(?:def|func|function|fn|fun|void|Task|const)\b[^=]*\b${call} ?[(=]', where: change, as: helper}
          - {match: ['^(?:for|while)\b.*(?i:attempt|tries|retr|range)', '(?i:^@.*(?:retry|backoff)|\bretry\w*[(.]|with_?retr|^retry$)'], of: helper}
          - {match: ['\b(?:catch|except|rescue)\b', 'err [!=]= nil', '(?i:retry|backoff)'], of: helper}
      - added: '\b(?P<call>${SEND})\('
        with:
          - {match: '${EFFECT}', where: statement}
          - {match: '^(?:for|while)\b.*${RETRY}', where: around}
    with:
      - {match: ['${DELIVERY}', '(?i:hooks?(?:\b|_|controller)|_callback\b|\b(?:event|evt)\b)'], where: file}
      - {match: '(?i:paid|payment|order|invoice|purchase|status|hook)'}
    unless:
      - {match: '(?i:idempotency|outbox)'}
      - {match: '(?i:worker|\bjobs?\b|task|cron|drain|relay)', not: '\bTask\b', where: signature}
      - {match: '(?i:queue|job)', where: line}

define:
  DELIVERY: '(?i:web_?hook|\bipn\b|consumer|(?:on|handle|process)_?\w*(?:event|message|paid|payment|delivery)|stripe.signature|\bevent_?id|\bevent\.(?:id|type|data)\b|\bconsume\(|\(event\b)'
  SEND: '(?i:(?:\w+\.)*\w*(?:send|mail|notify|confirm|receipt|deliver|charge)\w*(?:\.\w+)*)'
