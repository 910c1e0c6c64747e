rules:
  - id: silent-limit
    enabled: false
    topic: growth
    failure: growth
    weight: 55
    kinds: [source]
    in: [code, strings]
    ask: When there are more than ${size} results, what happens to the rest, and how does the caller of ${function} find out?
    fact: The read stops at ${size}; the function shows no next page.
    answer: A loop over pages, a sign that more exist, or why there can never be more.
    follow_up: Which ones are left out, and is it the same ones each time?
    trigger: one more result than the limit
    added: '(?:(?:\.|->)(?i:limit|take|setMaxResults)\(|\bLIMIT |\b(?i:limit|take|per_?page|page_?size|max_?results)["'']?(?:: |=| => ))(?P<size>[1-9]\d{2,}|50)\b'
    not: '(?i:message|text|name|title|string|body)\w*\.take|^\s*(?:def|const|let|var)\s+\w+(?:\(| = \d)'
    unless: ['(?i:offset|cursor[^.]|skip|has_?more|next_?(?:page|token)|\bpage\b|paginat|\bwhile\b|\bloop\b|\bfor \{|batch|auto_paging|rate_?limit|recent|latest|top)']
