gaps:
  - id: gap-retention
    phrase: '${gap_prune}|\b(delete|purge|archive|clean up|remove|prune)\w* (\w+ )?(old|stale|inactive) (records|data|rows|files|logs|accounts|users|events|orders|sessions)'
    weight: 60
    settled: '${gap_span}|\d ?years?\b'
    decision: what counts as old
    ask: From which moment is a record's age counted, what is the default limit, and can what was removed be brought back?
    failure: time
    ticket_line: Remove what was last <changed> more than <time> ago. It <can / cannot> be restored.
    acceptance: Put a record on each side of the limit; only the older one goes.
