rules:
  - id: in-memory-dedupe
    topic: duplicate deliveries
    failure: duplicates
    weight: 75
    kinds: [source]
    in: code
    ask: ${name} lives in one process's memory. What stops a duplicate after a restart, or on a second instance?
    fact: What was already handled is remembered in a plain collection.
    answer: A unique key in the database or another shared store, or why one process that never restarts is enough.
    follow_up: The service scales to three instances behind a balancer. How often does a redelivery reach the one that remembers it?
    trigger: a redelivery after a restart, or to another instance
    invariant: Each event is processed once, across restarts and instances.
    added: '(?P<name>\w*(?i:processed|seen|handled|delivered|idempoten|dedup)\w*)\b.{0,40}?(?:\bset\(\)|new (?:Set|Map|(?:Concurrent)?Hash(?:Set|Map)|ConcurrentDictionary)\b|\bmap\[string\]|sync\.Map|Set\.new|newKeySet|mutableSetOf|HashSet<)'
    with:
      - {match: '${DELIVERY}', where: file}
    unless:
      # A local variable only removes duplicates within one call.
      - {match: '^(?:async )?(?:def|func|function|fn|fun)\b|\) ?(?:=> )?\{$', not: '\b(?:__init__|initialize|constructor|New\w+|class)\b', where: parent}
      - {match: '^(?:async )?(?:def|func|fn|fun)\b', not: '\b(?:__init__|initialize|New\w+)\b', where: around}

define:
  DELIVERY: '(?i:web_?hook|\bipn\b|consumer|(?:on|handle|process)_?\w*(?:event|message|paid|payment|delivery)|stripe.signature|\bevent_?id|\bevent\.(?:id|type|data)\b|\bconsume\(|\(event\b)'
