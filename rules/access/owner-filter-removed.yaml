rules:
  - id: owner-filter-removed
    topic: other people's records
    failure: access
    weight: 88
    kinds: [source]
    in: [code, strings]
    ask: Without ${owner} in this query, what keeps it from reaching someone else's rows?
    fact: The query no longer mentions ${owner}.
    answer: Where the owner or tenant is enforced now, and a test with a second one's rows.
    follow_up: Two tenants hold a record with the same key. Which one comes back?
    trigger: a record that belongs to another user or tenant
    changed: {from: '(?i:where|filter|find|\.get\(|\band\b).*|current_.*', lost: '(?P<owner>${OWNER}|current_(?:user|organization|account)\b)|\b(?P<owner>owner|tenant|organization|user)[=:]'}
    not: '(?i:_id__in|_id\.eq|id: null|, null\))'
    unless:
      - {match: '(?i:owner|tenant|current_|user|org|account|team|workspace|customer|company)', where: statement}
      - {match: '\w', where: hunk, lines: added, count: 4}
      - {match: '^(?:from|import|use|using)\b', where: line}

define:
  OWNER: '(?i:(?:owner|tenant|org|organi[sz]ation|account|user|team|workspace|company|customer)_?id)'
