rules:
  - id: dedupe-key
    topic: duplicate deliveries
    failure: duplicates
    weight: 80
    kinds: [source]
    in: [code, strings]
    ask: Duplicates are told by ${key}. What happens to a second, different event that has the same one?
    fact: The key names the thing that the event is about, not the event.
    answer: The event's own id as the key, or why there can be only one event for each.
    follow_up: A payment and then its refund arrive for one order. Which of them is processed?
    trigger: two different events for the same order, such as a payment and its refund
    invariant: Each event is processed once, and none is dropped.
    added: '(?i:dedup|idempoten|already_?(?:processed|seen|handled)|(?:is|has|was)_?(?:processed|seen|duplicate)|processed|seen\w*[.\[:]|set_?nx).*?(?P<key>(?:\w+(?:\.|->|\[["'']))*(?i:(?:order|customer|user|account|invoice|subscription)(?:_|\.|->)?(?:get)?id)\b)'
    not: '(?i:(?:event|evt|delivery|message|request)(?:_|\.|->|\[["''])?(?:get)?(?:id|type)\b|\blog|print)'
    with:
      - {match: '${DELIVERY}'}
    unless:
      - {match: '(?i:idempotency.?key["'']? ?[:=])', where: statement}

define:
  DELIVERY: '(?i:web_?hook|\bipn\b|consumer|(?:on|handle|process)_?\w*(?:event|message|paid|payment|delivery)|stripe.signature|\bevent_?id|\bevent\.(?:id|type|data)\b|\bconsume\(|\(event\b)'
