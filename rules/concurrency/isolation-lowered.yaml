rules:
  - id: isolation-lowered
    topic: concurrent updates
    failure: concurrency
    weight: 80
    kinds: [source]
    when: removed
    ask: ${function} no longer asks for ${LEVEL} isolation. What keeps two transactions that read the same rows from both acting on them?
    fact: The change removes ${LEVEL}, and adds no lock in its place.
    answer: The race that the level ruled out, and the lock, version or constraint that rules it out now.
    follow_up: Two requests read the same row and then both write. Which write survives?
    trigger: two transactions on the same rows at the same moment
    invariant: Transactions that overlap end as if they had run one after the other.
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        regex: '${ASKED}(?P<LEVEL>(?i:serializable|repeatable[ _]?read))'
        # Only the smallest node that says it.
        not: {has: {regex: '${ASKED}(?i:serializable|repeatable[ _]?read)'}}
        counterpart: {matches: a-function}
    unless:
      - {match: ['${flow_lock}', '(?i:repeatable[ _]?read|serializable)'], where: change, lines: added, kinds: [source]}

define:
  ASKED: '(?i:isolation|\bLevel|\bTRANSACTION_|\bpgx\.)[^\n]{0,50}?'
