rules:
  - id: slow-before-ack
    topic: duplicate deliveries
    failure: timeouts
    weight: 65
    kinds: [source]
    in: code
    ask: If ${call} is slow and the sender gives up and delivers again, what runs twice?
    fact: It runs inside ${function|the webhook}, before the answer on line ${ack_line}.
    answer: The event stored and acknowledged first, and the slow work done from a queue.
    follow_up: The sender waits ten seconds and this takes twelve. What happens over the next hour?
    trigger: a slow call that outlasts the sender's time-out
    added: '(?P<call>[\w.:>-]*(?i:send|deliver_now|charge|refund|generate|render_?pdf|\.post|sleep|download|upload|transcode)[\w.]*)\('
    not: '\b(?:def|func|function|fn|fun|void) |^\s*@|\b(?:app|router|res|reply)\.|(?i:webhook\w*\(|enqueue|_later|\.delay)'
    with:
      - {match: ['${EFFECT}', '${POST}', '(?i:generate_?\w*(?:pdf|invoice|report)|sleep\(|download|upload|transcode)'], where: line}
      - {match: '(?i:web_?hook)', where: signature}
      - {match: '\b20[024]\b|StatusOK|StatusNoContent|head :ok|\b[oO]k\(|["'']?(?:ok|received)["'']?: ?[tT]rue', where: after, as: ack}
    unless:
      - {match: '(?i:idempoten|outbox|on conflict|already_?processed)'}

define:
  POST: '\b(?:requests|httpx|axios|http|client|httpClient|_httpClient|session|Faraday|Http|restTemplate)(?:\.|::)(?:[pP]ost\w*)\b'
