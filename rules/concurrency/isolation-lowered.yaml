rules:
  - id: isolation-lowered
    topic: concurrent updates
    failure: concurrency
    weight: 80
    kinds: [source]
    ask: With ${LEVEL} isolation gone from ${function}, what keeps two transactions that read the same rows from both acting on them?
    fact: The change removes ${LEVEL}, and adds no lock in its place.
    answer: The race that the level ruled out, and the lock, version or constraint that rules it out now.
    follow_up: Two requests read the same row and then both write. Which write survives?
    trigger: two transactions on the same rows at the same moment
    invariant: Transactions that overlap end as if they had run one after the other.
    any:
      - when: removed
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            regex: '${ASKED}(?P<LEVEL>${STRICT})'
            # Only the smallest node that says it.
            not:
              any:
                - has: {regex: '${ASKED}${STRICT}'}
                # A trial run, which always rolls back.
                - inside: {stopBy: end, matches: a-function, regex: 'finally\W+(?:await )?\w+\.(?i:rollback)', not: {regex: '(?i:commit)'}}
            matches: in-lasting-code
        unless:
          # It only reads, as its options or the function's name say.
          - {match: '(?i:read[ _]?only)', not: '(?i:read_?only\W+false)|\breadonly \w', lines: old}
          - {match: '\b(?i:get|list|find|fetch|count|read|load|search)\w*\(', not: '(?i:or_?create|and_?(?:update|delete)|lock|next)', where: signature, lines: old}
          # A new comment says what keeps the rows consistent now.
          - {match: '(?i:(?:same|one|consistent) snapshot|(?:single|one) (?:sql )?(?:statement|query))', in: comments, where: file, lines: added}
      - kinds: [config]
        changed: {from: '(?i:isolation).*?(?P<LEVEL>${STRICT})', to: '(?i:read[ _-]?(?:un)?committed)'}
        ask: Transactions no longer get ${LEVEL} isolation. What keeps two that read the same rows from both acting on them?
    unless:
      - {match: ['${flow_lock}', '${LEVEL|any_case}'], where: change, lines: added, kinds: [source]}

define:
  STRICT: '(?i:serializable|repeatable[ _-]?read)'
  ASKED: '(?:(?i:isolation|\bLevel|\bTRANSACTION_|\bpgx\.)[^\n]{0,50}?|build_transaction\(\)\s*\.)'
