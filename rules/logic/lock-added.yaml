rules:
  - id: lock-added
    topic: concurrent calls
    failure: concurrency
    weight: 60
    kinds: [source]
    status: [modified]
    in: code
    added: '(?P<lock>[\w.@]*with_(?:advisory_)?lock|[\w.@]+\.(?:lock!|Lock\(\))|select_for_update|[fF]orUpdate\b|lockForUpdate|LOCK\.UPDATE|\block ?\(\w+\)|synchronized(?: ?\(\w+\))?|[\w:.]*Lock\w*(?:\.|::)(?:call|acquire)|[\w.]*(?:[aA]cquire|with)Lock)'
    with: [{match: '${OLD}', where: signature, lines: old}]
    unless:
      - {match: '${LOCK}', where: function, lines: old}
      - {match: '${ASIDE}', where: path}
    ask: "${function} now takes a lock with ${lock}. Which other code changes the same data without it, or takes its locks in another order?"
    fact: Line ${line} adds a lock to an existing function.
    answer: Every writer of the data, the lock that it takes, and how long a caller may wait.
    follow_up: The holder stalls on a slow call. What piles up behind it?
    trigger: a writer that does not take the new lock

define:
  # Code with no stored data at stake.
  ASIDE: '(?i:(?:^|/)(?:static|assets|wwwroot|public|components?|editor|playwright|scripts?|scenes|stores|js|ui/src|frontend|dev|examples?)/|cli\.|seed|dummy|fixture|random_data|populate|telemetry|metrics|monitoring)'
  # In the signature on the other side of the diff: the function is not new, or not gone.
  OLD: '\b${function}\b'
