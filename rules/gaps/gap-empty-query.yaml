gaps:
  - id: gap-empty-query
    phrase: '${gap_add_search}'
    within: 6
    not: '${gap_wider_search}|\bsearch (by|in)\b'
    about: search
    weight: 30
    settled: '\b(empty|blank|white.?space|no (query|term)|(at least|minimum( of)?|fewer than|shorter than|under) \w+ char)'
    decision: what an empty query returns
    ask: 'What does an empty or blank query return: everything, nothing or an error?'
    failure: empty-input
    ticket_line: An empty or blank query returns <nothing>.
    acceptance: Search for "" and for " "; both give that answer.
    choices:
      - chose: to treat empty input apart
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        added: '(?i)\b(if|unless)\b.*(blank|empty|IsNullOr|=== ?(""|'''')|== ""|(len\(.*\)|length|count|size\(\)) (===?|<) \d|(not |!)\S*(strip|trim))|\bif (not \w+:|\(!\w+\))'
