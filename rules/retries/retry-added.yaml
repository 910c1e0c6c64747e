rules:
  - id: retry-added
    topic: retries
    failure: retries
    weight: 62
    replaces: [area-jobs]
    kinds: [source]
    status: [modified, renamed]
    in: code
    ask: If ${error|the failure} comes after part of the work is done, what does the retry do a second time?
    fact: The job is now run again from its start.
    answer: Which steps come before the failure, and what makes each harmless to repeat.
    follow_up: The last attempt fails too. Where does the work go, and who is told?
    trigger: a failure after the job's first effect
    invariant: Running the job twice has the effect of running it once.
    added:
      - '^\s*retry_on\(? ?(?P<error>[\w:]+)'
      - '\bautoretry_for=\(?(?P<error>[\w.]+)'
      - '^\s*(?:@Retryable|@Retry\b|\[AutomaticRetry)'
    not: '(?i:lock|NotFound|Deserial|Stale|Throttl|RateLimit|Open|Refused|Ready)'
    unless:
      - {match: 'retry_on.*${error}|autoretry_for', where: file, lines: removed}
      - {match: '(?i:idempoten)', where: file, in: [code, strings, comments]}
