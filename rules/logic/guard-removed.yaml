rules:
  - id: guard-removed
    topic: changed conditions
    failure: compatibility
    weight: 66
    kinds: [source]
    when: removed
    ask: ${function} used to stop on ${TEST}. What keeps that case out now, or what does the rest of the function do with it?
    fact: The early exit on ${TEST} is removed, and the change adds no test like it.
    answer: Why that case can't occur, or how the code below copes.
    follow_up: Who can still bring that case here?
    trigger: the case that the removed guard turned away
    any:
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all: [{matches: lone-test}, {has: {matches: gives-up, stopBy: {matches: a-branch}}}, {matches: gone-from-function}]
        unless:
          # What stands in its place has most likely taken the check over.
          - {match: '\w', where: hunk, lines: added, within: 5}
          - {match: '\b(?:if|unless)\b', lines: added}
      - weight: 60
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all: [{matches: lone-test}, {regex: '${BARE_EXIT}'}, {matches: gone-from-function}]
        unless:
          - {match: '\w', lines: added}
    with:
      - {match: '\w', where: parent, lines: unchanged}
    unless:
      - {match: '\b(?:if|unless|validates?)\b.*${TEST|longest_name}', where: change, kinds: [source], lines: added}
      - {match: ['${edit_meant}', '${TEST|any_word}'], where: title}
      - {match: '${edit_no_stake}', where: path}

define:
  BARE_EXIT: '(?:^|[{:)]\s*)(?:return|continue|next)(?: (?:null|nil|nil, nil|None|false|False|0|result|Ok\(\(\)\)))?(?:;?\s*\}?$| if | unless )'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    lone-test:
      matches: a-branch
      has:
        field: condition
        regex: '^(?:\((?P<TEST>[^\n]{4,90})\)|(?P<TEST>[^\n]{4,90}))$'
        not: {regex: '${edit_plumbing}'}
      not: {regex: '\b(?:else|elif|elsif)\b'}
    # The function stays, and still has the thing that was tested.
    gone-from-function:
      has:
        field: condition
        regex: '^(?:[(!$@ ]|not |len\(|count\(|empty\(|isset\(|(?:this|self)(?:\.|->)|[sS]tring\w*\.\w+\()*(?P<SUBJECT>\w+)'
      counterpart: {matches: a-function, regex: '\b${SUBJECT}\b', not: {regex: '${TEST}'}}
