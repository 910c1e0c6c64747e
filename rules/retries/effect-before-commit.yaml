rules:
  - id: effect-before-commit
    topic: partial failure
    failure: partial-failure
    weight: 74
    kinds: [source]
    in: code
    ask: If the transaction rolls back after ${call}, what takes it back?
    fact: It runs inside the transaction that opens on line ${open_line}.
    answer: The effect moved after the commit, or into an outbox row that commits with the data.
    follow_up: The commit fails on a deadlock and the request is tried again. What has the outside world seen by then?
    trigger: a failed commit right after the effect
    invariant: Nothing outside sees a change that was not committed.
    not: '\b(?:def|func|function|fn|fun|void) |^\s*@|(?i:after_?commit|on_?commit|outbox)'
    any:
      - added: '${ENQUEUE}'
        ask: If ${call} is picked up before the transaction commits, or after it rolls back, what does the job find?
        with:
          - {match: '\b(?:transaction|with_lock|atomic\w*|traced_atomic_transaction)\b.*(?: do\b|:$)|^@.*atomic', not: '^(?:def|if|class)\b|\.each', where: around, as: open}
      - added: '(?P<call>[\w.:>-]*(?i:send|deliver|charge|refund|capture|payout|publish|\.post)[\w.]*)(?:\(|$)'
        with:
          - {match: ['${EFFECT}', '${POST}', '(?i:(?:queue|producer|kafka\w*|bus|publisher|sqs|sns)\.(?:send|publish))'], where: line}
          - {match: '(?:\.|::|\bwith )\$?(?:[tT]ransaction|atomic|begin|withTransaction)\b.*(?: do\b|:$|\{$)|^@(?:Transactional|transaction\.atomic)', not: '^(?:def|if|class)\b', where: around, as: open}
        unless:
          - {match: '\b(?:tx|trx|txn)\b', where: statement}
      - added: '(?P<call>[\w.:>-]*(?i:send|deliver|charge|refund|capture|payout)[\w.]*)\('
        ask: If the commit on line ${commit_line} fails after ${call}, what takes it back?
        fact: The effect comes before the commit.
        with:
          - {match: '${EFFECT}', where: line}
          - {match: '(?:\.|->|::)(?:[cC]ommit|SaveChanges)(?:Async)?\(|["''`]COMMIT', where: after, within: 15, as: commit}
        unless:
          - {match: '(?:\.|->|::)(?:[cC]ommit|SaveChanges)(?:Async)?\(', where: before}
          - {match: '(?i:\b(?:tx|trx|txn)\b|idempoten)', where: statement}
    unless:
      - {match: '(?i:after_?commit|on_?commit)', where: around}
      - {match: '(?i:after_?commit|on_?commit|outbox)', where: statement}

define:
  ENQUEUE: '(?P<call>[\w:.]*\.(?:perform_later|perform_async|deliver_later|delay|apply_async))\b'
  POST: '\b(?:requests|httpx|axios|http|client|httpClient|_httpClient|session|Faraday|Http|restTemplate)(?:\.|::)(?:[pP]ost\w*)\b'
