rules:
  - id: unawaited-work
    topic: work that nobody waits for
    failure: partial-failure
    weight: 66
    kinds: [source]
    in: code
    ask: If the process stops before ${call|this goroutine} ends, the caller has already heard of success. What redoes the work?
    fact: ${function} starts it and does not wait for its result.
    answer: The result awaited, or the work put on a durable queue, or why losing it does no harm.
    follow_up: A deploy restarts the process a moment after the response went out. What is lost?
    trigger: a failure or a restart after the caller has had its answer
    any:
      - languages: [typescript, javascript]
        added: '\.(?P<call>forEach)\(async\b'
        weight: 78
        ask: "`forEach` does not wait for its async callback: what runs before those calls end, and who sees one fail?"
        with:
          - {match: '\bawait\b', where: block}
      - languages: [typescript, javascript]
        added: '^\s*(?:void )?(?P<call>[\w.]*\b(?:send[A-Z]\w+|save\w*|charge\w*|refund\w*|insert\w*|persist\w*|process[A-Z]\w+))\('
        with:
          - {match: '\basync\b', where: signature}
          - {match: ['^(?:void )?[\w.]*\b${call}\(.*\);?$'], where: statement}
          - {match: ['${EFFECT}', '${DB_WRITE}', '^void .*(?:process|charge|refund)'], where: statement}
        not: '\b(?:res|reply|response|socket|ws)\.'
        unless:
          - {match: '\.(?:catch|then)\(', where: statement}
      - languages: [go]
        added: '^\s*go (?:func|(?P<call>[\w.]+))\('
        with:
          - {match: 'ResponseWriter|gin\.Context|echo\.Context', where: signature}
          - {match: ['${EFFECT}', '${DB_WRITE}', '^go \S*(?i:process|handle|send|save)'], where: block}
        unless:
          - '\.Wait\(\)|<-'
      - languages: [python]
        added: '^\s*(?:asyncio|loop)\.(?:create_task|ensure_future)\((?P<call>[\w.]+)'
      - languages: [csharp]
        added: '^\s*(?:_ = (?P<call>[\w.]+Async|Task\.Run)|(?P<call>_\w+\.\w+Async|Task\.Run))\('
        with:
          - {match: '^(?:_ = )?${call}\(', where: statement}
        unless:
          - {match: '\.(?:Wait\(|GetAwaiter|Result\b|ContinueWith)|\bcatch\b', where: block}
      - languages: [java, kotlin, ruby]
        added: '^\s*(?P<call>CompletableFuture\.runAsync|GlobalScope\.launch|Thread\.new)\b'
        unless:
          - {match: '\.(?:join|get|exceptionally|whenComplete|handle)\b|\b(?:catch|rescue)\b', where: block}
    unless:
      - {match: '^go ', where: hunk, lines: removed}
