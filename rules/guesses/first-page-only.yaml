rules:
  - id: first-page-only
    topic: long lists
    failure: compatibility
    weight: 60
    kinds: [source]
    in: [code, strings]
    ask: ${function} asks for one page of ${size}, and for no next one. Which account has more than that, and what happens to the rest?
    fact: The size of the page is fixed, and the function shows no cursor, offset or loop over pages.
    answer: The largest count in production, or the loop that reads on.
    follow_up: Who would notice that the list was cut?
    trigger: one more record than fits on the page
    added: '\b(?i:per_?page|page_?size|max_?results|max_?keys|limit)["'']?(?:: | ?= ?| => )["'']?(?P<size>100|200|250|500|999|1000|9999|10000)\b'
    with:
      - {match: '(?i:list|\.get\(|fetch|request|search|https?:|[?&]p\w+=)', where: statement}
    unless:
      - {match: '(?i:cursor|offset|next|has_?more|after|token\b.*page|page_?token|continuation|paginat|paging|\bpage\b|while|batch|\bskip\b)', in: [code, strings, comments]}
      - {match: '^(?:async )?(?:def|function|fun|public|private|const \w+ = \d)', where: statement}
      - {match: '\b${size}\b', where: file, lines: removed}
