rules:
  - id: random-idempotency-key
    topic: duplicate effects
    failure: duplicates
    weight: 80
    kinds: [source]
    in: [code, strings]
    ask: The idempotency key comes from ${fresh}. When ${function} is called again after a time-out, what makes it the same key?
    fact: A new key is made on each call.
    answer: A key derived from the order or the request, or stored before the first attempt.
    follow_up: The provider took the money and the response was lost. What does the retry send?
    trigger: a retry after a lost response
    invariant: Every attempt at one operation carries the same key.
    added: '(?i:idempotency[_-]?key).{0,30}?(?P<fresh>(?i:[\w.:]*(?:uuid\w*(?:\.New\w*)?|NewGuid|Date\.now|time\.time|time\.now|uniqid)))(?:\(|$|,)'
    not: '\?\?|\|\||\bor\b|uuid5|uuid\.UUID\(|NewSHA1|nameUUID'
