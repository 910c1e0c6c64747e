rules:
  - id: lock-removed
    topic: concurrent updates
    failure: concurrency
    weight: 86
    kinds: [source]
    when: removed
    ask: With ${HELD} gone from ${function}, what keeps two callers from changing the same data at once?
    fact: The change removes ${HELD}, and the function takes no other lock.
    answer: What the lock protected, and the constraint or single owner that protects it now.
    follow_up: Two requests for the same record now run side by side. Walk through both, line by line.
    trigger: two callers in this code at the same moment
    invariant: Only one caller at a time changes this state.
    find:
      go, ruby, rust, php: {matches: lock-gone}
      javascript, typescript:
        any:
          - matches: lock-gone
          - {kind: pair, regex: '^(?P<HELD>lock: true)$', matches: left-open}
          - {matches: a-call, regex: '(?P<HELD>\.for\(.update.\))$', all: [{matches: left-open}]}
      python:
        any:
          - matches: lock-gone
          - {kind: with_item, regex: '^(?P<HELD>(?:\w+\.)*(?:\w*_)?(?i:locks?|mutex|lock_for))\b', matches: left-open}
          - {kind: keyword_argument, regex: '^(?P<HELD>with_for_update)=True', matches: left-open}
      java:
        any:
          - matches: lock-gone
          - {kind: [synchronized_statement, modifiers], regex: '^[^{]*(?P<HELD>\bsynchronized|@Lock|@SchedulerLock)\b', matches: left-open}
      kotlin:
        any:
          - matches: lock-gone
          - {kind: annotation, regex: '^(?P<HELD>@Synchronized|@Lock)\b', matches: left-open}
      csharp:
        any:
          - matches: lock-gone
          - {kind: lock_statement, regex: '^(?P<HELD>lock ?\([\w.]+\))', matches: left-open}
    any:
      - with: [{match: '\w', where: hunk, within: 10, lines: added}]
      # Where lines only go, the work under the lock must not be among them.
      - unless: [{match: ['${DB_WRITE}', '${USES}'], not: '${flow_lock}', where: after, within: 10, lines: removed}]
    with:
      # What the lock guarded is still there.
      - {match: ['${DB_WRITE}', '^[$@]?[\w.>-]+(?:\[.*\])? ?(?:[-+]=|\+\+|--)', '^(?:@|_|\w+(?:\.|->))[\w.]+(?:\[.*\])? = ', '${USES}'], lines: new}
    unless:
      - {match: ['${flow_lock}', '${flow_claim}', '(?i:\batomic[.A-Z]|concurrent|sync\.Map|interlocked|\bF\()'], where: change, lines: added, kinds: [source]}
      - {match: '^(?i:revert)\b', where: title}
      # One statement now picks the rows and deletes them.
      - {match: '(?i:\bdelete\b.*\b(?:where|filter)\b|\b(?:where|filter)\(.*\bdelete(?:_all)?\b)', lines: added}
      # The plain map that it guarded gives way to a container with a lock of its own.
      - {match: '(?i:\b(?:\w*cache\w*|\w*lru|expirable|otter|ristretto|theine|xsync|cmap|caffeine|moka|dashmap)(?:\.|::)(?:new|must|builder))|\*\w+\.\w*(?:Cache|LRU)\b', in: code, where: file, lines: added}

define:
  USES:
    - '(?i:(?:\.|->|::)(?:save|update|put|add|remove|exec|set|create|delete|in[cs]r|decr|append|push|pop|write|debit|credit|charge|withdraw|reserve|mark|try)\w*[!(]|\w!$)'
    - '\bdelete\(\w+\.|^\w+\[.*\] = |range \w+\.\w+|\b\w\.\w+\[|^(?:Optional<\w+>|[A-Z]\w+) find\w+\(.*;$'
  TAKES:
    - '^(?P<HELD>[\w.]+\.(?:RLock|writeLock\(\)\.lock|EnterWriteLock|LockAsync)|Monitor\.Enter|[\w.$>-]*(?i:red|dist\w*|redis)?(?i:lock(?:er|s|Provider|Service|Manager|Factory)?|mutex)(?:\.|->)(?i:acquire\w*|using|obtain|lock|createLock)|[\w.]*(?:redis\w*|cache)\.lock|[\w.]*advisory_lock)\('
    - '^(?P<HELD>[\w@.]+\.lock)\.(?:find|where|first)'
    - '^(?P<HELD>[\w.]+\.[lL]ock\(\)|[\w.:]*(?:[aA]cquireLock|[wW]ithLock|runExclusive|(?i:semaphore|gate|lock|mutex|sync)\w*\.(?:WaitAsync|WaitOne|acquire|tryLock)|Cache::lock)|[A-Z]\w+\.lock|synchronized)(?:\W|$)'
    - '^[^{\n]*?(?:\.|->|::|^)(?P<HELD>with_(?:advisory_)?lock|lock!|synchronize|\w*(?:for_update|[fF]orUpdate))(?:\W|$)'
    - '(?P<HELD>\bFOR (?:NO KEY )?UPDATE|pg_advisory\w*lock|UPDLOCK|PESSIMISTIC_WRITE|pessimistic_write|LOCK\.UPDATE|clause\.Locking)\b'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    lock-gone:
      all:
        # A call, or a query that is kept in a variable.
        - any: [{matches: a-call}, {regex: '^(?:[rf@$]#?)?["''`]|^<<<|^\s+SELECT'}]
        - regex: '${TAKES}'
        - matches: left-open
    left-open:
      not: {matches: in-removed-branch}
      counterpart:
        matches: a-function
        not: {regex: '${flow_lock}'}
