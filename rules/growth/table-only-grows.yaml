rules:
  - id: table-only-grows
    enabled: false
    topic: growth
    failure: growth
    weight: 50
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    ask: What removes old rows from `${table}`, and how large is it after a year?
    fact: "`${table}` is a new table; the change shows no clean-up for it."
    answer: The job that deletes or archives, and how long rows are kept.
    follow_up: Which query on it slows down first?
    trigger: a year of production traffic
    added: '(?i:create[_ ]?(?:table|model)|Schema::create)'
    with:
      - {match: '(?i:table|model|create)[( ]+(?:name[:=] ?)?(?i:if not exists )?(?:(?:\{\{.*?\}\}|[^\s(]+)\.)?\W?(?P<table>(?:\w*_|\w*[a-z]\B)?(?:(?i:histor(?:y|ies)|sessions|tokens|challenges|attempts|notifications|deliveries|outbox|snapshots|_events)|(?:\b|_)logs?|Logs?))\b', where: statement}
    unless:
      - {match: '(?i:clean_?up|purge|prune|retention|\bttl\b|delete_?(?:old|expired)|partition by)', where: change, lines: added}
