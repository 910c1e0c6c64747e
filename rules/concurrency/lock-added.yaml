rules:
  - id: lock-added
    topic: concurrent updates
    failure: concurrency
    weight: 66
    mode: request
    kinds: [source]
    ask: ${function} now takes a lock around ${DATA}, but ${related|other code} changes ${DATA} with none. What keeps that writer from undoing or racing this one?
    fact: Line ${line} adds a lock that another writer does not take.
    answer: Every writer of the data and the lock that it takes, or why the two can never meet.
    follow_up: The other writer read the data just before this lock was taken. What does it write?
    trigger: a writer that does not take the new lock
    find:
      ruby:
        kind: call
        regex: '^@?(?:\w+\.)*(?P<DATA>\w+)\.(?:with_lock|lock!)'
        matches: other-writer
      python:
        kind: call
        regex: '^(?P<DATA>[A-Z]\w+)\.objects\s*\.select_for_update\([^()]*\)$'
        matches: other-writer
      php:
        kind: [member_call_expression, scoped_call_expression]
        regex: '(?s)^(?P<DATA>[A-Z]\w+)::.*lockForUpdate\(\)$'
        matches: other-writer
      go:
        kind: expression_statement
        regex: '^(?P<SELF>\w+)\.(?:\w+\.)?Lock\(\)$'
        precedes:
          stopBy: {regex: '^[\w.]+\.Unlock\(\)$'}
          matches: an-assignment
          regex: '^(?P<DATA>${SELF}\.\w+)'
          elsewhere:
            in: file
            text: '^\s*${DATA}(?:\[.*\])? ?(?:[-+]?= |\+\+|--)'
            find:
              go:
                kind: method_declaration
                # Such a function is called with the lock held, or before there is a second goroutine.
                not: {regex: ['Lock\(\)', '^func \([^)]*\) (?:[a-z]|Init|Start|Set[uU]p)']}

utils:
  ruby, python, php:
    other-writer:
      elsewhere:
        in: untouched
        kinds: [source]
        text: '(?:^|[\s@$])${DATA~}(?:(?:\.|->)(?:update|save|increment|decrement)\w*[!(]|(?:\.|->)\w+ [-+]= )'
        find:
          ruby, python, php:
            matches: a-function
            not:
              any:
                - inside: {regex: '${flow_lock}', stopBy: end}
                # A record that is being made has no other writer.
                - regex: '\.new\b|\bnew |(?i:create)'
