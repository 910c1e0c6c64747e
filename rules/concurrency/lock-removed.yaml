rules:
  - id: lock-removed
    topic: concurrent updates
    failure: concurrency
    weight: 86
    kinds: [source]
    when: removed
    ask: With ${HELD} gone from ${function}, what keeps two callers from changing the same data at once?
    fact: The change removes ${HELD}, the function still writes, and it takes no other lock.
    answer: What the lock protected, and the constraint or single owner that protects it now.
    follow_up: Two requests for the same record now run side by side. Walk through both, line by line.
    trigger: two callers in this code at the same moment
    invariant: Only one caller at a time changes this state.
    find:
      go, javascript, typescript, ruby, rust, php: {matches: lock-gone}
      python:
        any:
          - matches: lock-gone
          - {kind: with_item, regex: '^(?P<HELD>[\w.]*(?i:lock|mutex))\b', matches: left-open}
          - {kind: keyword_argument, regex: '^(?P<HELD>with_for_update)=True', matches: left-open}
      java:
        any:
          - matches: lock-gone
          - {kind: [synchronized_statement, modifiers], regex: '^[^{]*(?P<HELD>\bsynchronized|@Lock)\b', matches: left-open}
      kotlin:
        any:
          - matches: lock-gone
          - {kind: annotation, regex: '^(?P<HELD>@Synchronized|@Lock)\b', matches: left-open}
      csharp:
        any:
          - matches: lock-gone
          - {kind: lock_statement, regex: '^(?P<HELD>lock ?\([\w.]+\))', matches: left-open}
    with:
      # What the lock guarded is still there.
      - {match: ['${DB_WRITE}', '^[$@]?[\w.>-]+(?:\[.*\])? ?(?:[-+]=|\+\+|--)', '^(?:@|_|\w+(?:\.|->))[\w.]+(?:\[.*\])? = ', '(?i:(?:\.|->)(?:save|update|put|add|remove|exec|set)\w*[!(]|\w!$)'], lines: new}
    unless:
      - {match: ['${flow_lock}', '${flow_claim}', '(?i:\batomic[.A-Z]|concurrent|sync\.Map|interlocked|\bF\()'], where: change, lines: added, kinds: [source]}

define:
  TAKES:
    - '^(?P<HELD>[\w.]+\.[lL]ock\(\)|[\w.:]*(?:[aA]cquireLock|[wW]ithLock|runExclusive|(?i:semaphore|gate|lock|mutex)\w*\.(?:WaitAsync|WaitOne|acquire|tryLock)|Cache::lock)|[A-Z]\w+\.lock|synchronized)(?:\W|$)'
    - '^[^{\n]*?(?:\.|->|::|^)(?P<HELD>with_(?:advisory_)?lock|lock!|synchronize|\w*(?:for_update|[fF]orUpdate))(?:\W|$)'
    - '(?P<HELD>\bFOR (?:NO KEY )?UPDATE|pg_advisory\w*lock|UPDLOCK|PESSIMISTIC_WRITE|pessimistic_write|LOCK\.UPDATE|clause\.Locking)\b'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    lock-gone:
      regex: '${TAKES}'
      # A call, or a query that is kept in a variable.
      any: [{matches: a-call}, {regex: '^["`]'}]
      matches: left-open
    left-open:
      counterpart:
        matches: a-function
        not: {regex: '${flow_lock}'}
