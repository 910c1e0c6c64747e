rules:
  - id: random-idempotency-key
    topic: duplicate effects
    failure: duplicates
    weight: 80
    kinds: [source]
    ask: The idempotency key comes from ${FRESH}. When ${function} is called again after a time-out, what makes it the same key?
    fact: A new key is made on each call.
    answer: A key derived from the order or the request, or stored before the first attempt.
    follow_up: The provider took the money and the response was lost. What does the retry send?
    trigger: a retry after a lost response
    invariant: Every attempt at one operation carries the same key.
    any:
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php: {matches: fresh}
        with: [{match: '${KEY}\W{1,6}(?:[^,]|\([^()]*,)*${FRESH}', where: statement}]
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: fresh
            inside: {stopBy: {matches: a-function}, regex: '^(?:(?:const|let|var|val|final|[sS]tring) )*(?P<NAME>\$?\w+)(?:: \w+)? :?= [^\n]*$'}
        with: [{match: '${KEY}\W{1,6}(?:stripe\.String\()?${NAME}\b', where: after, as: use}]
      # A helper makes the key.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all:
              - matches: fresh
              - inside: {stopBy: end, matches: a-function, has: {field: name, regex: '^(?P<HELPER>\w*(?i:key|id|token|nonce))$'}}
        with: [{match: '${KEY}\W{1,6}(?:(?:self|this|\w)(?:\.|->))?${HELPER}\b', not: '^(?:def|func|function|fun|private|public) ', where: file, as: use}]
    unless:
      # A fallback for a caller that sent no key.
      - {match: '\?\?|\|\||\bor\b|\?:', where: statement}
      - {match: '^(?:if|unless)\b.*(?i:key)', where: parent}
      # The key is made once for all attempts.
      - {match: '^(?:for|while)\b.*${RETRY}|(?i:retr(?:y|ies))\w*(?:\.\w+)?(?:\(| do\b| \{)', where: after}
      # The key is stored, to be used again.
      - {match: '(?:\.|->)(?i:save|create|insert|update|add)\w*[!(]|(?:\bnew |= [A-Z])\w*(?:Entity|Record|Event|Message)\b|\bmodels\.|\bColumn\(', not: '^(?:[^(]|\(\))*(?i:stripe|payment_?intent|paymentsApi|charge|refund|intent|transfer|payout|client|gateway|header)', where: statement}

define:
  KEY: '(?i:idempoten(?:cy|t)[_-]?(?:key|token))'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    fresh:
      matches: a-call
      regex: '^(?P<FRESH>[\w.:]*(?:uuid[14]|uuidv4|randomUUID|uuid\.New(?:String|Random)?|NewGuid|new_v4|(?:SecureRandom\.|Str::)(?:uuid|hex|random)|nanoid|uniqid|token_hex|Date\.now|time\.time(?:_ns)?|time\.Now|Time\.(?:now|current)|(?:datetime|timezone|Instant|Utc)(?:\.|::)(?:utc)?now|currentTimeMillis|nanoTime|microtime|Math\.random|random_?[bB]ytes|token_urlsafe|now_v7|uuid\.v4|uuidV4|ulid\.Make|createId)|uuid|ulid|v4)(?:\([^()]*\))?$'
