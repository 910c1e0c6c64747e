define:
  owner: '\b(?:(?P<OWNER>${OWNER_KEY})\b|(?P<OWNER>owner|tenant|organi[sz]ation|user|account)(?:=|: )[a-z@])'

rules:
  - id: owner-filter-removed
    topic: other people's records
    failure: access
    weight: 88
    kinds: [source]
    ask: Without ${OWNER} in this query, what keeps ${function} from reaching someone else's rows?
    fact: The query stays, and no longer mentions ${OWNER}.
    answer: Where the owner or tenant is enforced now, and a test with a second one's rows.
    follow_up: Two tenants hold a record with the same key. Which one comes back?
    trigger: a record that belongs to another user or tenant
    when: removed
    # In a larger change the query has most likely been rebuilt elsewhere.
    max_lines: 150
    any:
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: a-call
            any:
              - regex: '^(?P<QUERY>[\w$]+(?:(?:\.|->|::)\w+)*)(?:\([^;]*?)??(?:(?:\.|->|::)(?i:where|filter|find|objects\.get|first|single|(?:update|delete)Many)\w*!?|_or_404)\([^;]*?${owner}'
              - regex: '^(?P<QUERY>[\w.]+\.find\w*?By[A-Z][a-z]+)And(?P<OWNER>${OWNER_KEY})\('
              - regex: '(?P<QUERY>(?i:select\s[^;]*?\sfrom|update|delete\s+from)\s+\S+)\s(?:[^;]*?\s)?(?i:where|and)\s+(?:\w+\.)?(?P<OWNER>${OWNER_KEY}) ?='
            not: {regex: '${OWNER}(?:: |=)(?:nil|None|null|true)\b'}
      - find:
          ruby, php:
            matches: a-call
            regex: '^(?P<OWNER>current_(?:user|organization|account|tenant)|\$request->user\(\)|auth\(\)->user\(\))(?:\.|->)\w+s(?:\(\))?(?:\.|->)(?P<QUERY>find\w*|where)\b'
        with:
          - {match: '\b[A-Z]\w+(?:\.|::)${QUERY}\b', where: hunk, within: 1, lines: added}
    with:
      - {match: '${QUERY}', where: hunk, lines: new}
    unless:
      # The owner is named in another way, or the filter is built elsewhere.
      - {match: '(?i:owner|tenant|current_|user|org|account|team|workspace|customer|company|scope|where\w|[a-z]where|\.\.\.|\*\*)', lines: added}
      - {match: '\w', lines: added, count: 4}
      - {match: '\w', lines: removed, count: 4}
