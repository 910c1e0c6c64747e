rules:
  - id: guard-removed
    topic: changed conditions
    failure: compatibility
    weight: 66
    mode: request
    kinds: [source]
    # In a larger change the case has most likely been dealt with elsewhere.
    max_lines: 60
    when: removed
    ask: ${function} used to stop on ${TEST}. What keeps that case out now, or what does the rest of the function do with it?
    fact: The early exit on ${TEST} is removed, and nothing takes its place.
    answer: Why that case can't occur, or how the code below copes.
    follow_up: Who can still bring that case here?
    trigger: the case that the removed guard turned away
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        all:
          - matches: lone-test
          - has: {any: [{matches: an-exit}, {matches: gives-up}], stopBy: {matches: a-branch}}
          # What was tested is still used, and no longer tested.
          - counterpart:
              regex: '\b${SUBJECT}\b'
              not: {has: {matches: an-if, stopBy: end, has: {field: condition, regex: '^\(?${TEST}\)?$'}}}
    with:
      - {match: '\w', where: siblings, lines: unchanged}
    unless:
      # The function copes in a new way, or a new comment says why it need not.
      - {match: '\w', in: [code, strings, comments], lines: added}
      # A caller, a callee or a filter may have taken the check over.
      - {match: ['${DECIDES}', '${TEST|longest_name}'], where: change, kinds: [source], lines: added}
      # What has just been made is never missing.
      - {match: '\b${SUBJECT} :?= (?:new |[^(]*(?i:builder|query)\w*\()', where: before}
      - {match: '\w', in: [code, strings, comments], where: other_files, kinds: [docs], lines: added}
      - {match: ['${edit_meant}', '${TEST|any_word}'], where: title}
      - {match: '${edit_no_stake}', where: path}

define:
  DECIDES: '\b(?:if|unless|raise|throw|rescue|catch|except|validates?|before_action)\b'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    # A branch with no else. SUBJECT is the first thing that its condition names.
    lone-test:
      matches: a-branch
      has:
        field: condition
        all:
          - regex: '^(?:\((?P<TEST>[^\n]{3,90})\)|(?P<TEST>[^\n]{3,90}))$'
          - regex: '^(?:[(!$@ ]|not |(?:null|nil) [=!]=+ |(?:this|self)(?:\.|->)|(?:[A-Z]\w*\.|strings?\.)?\w+\(\b|\w+\(\$)*(?P<SUBJECT>\w+)'
        not: {regex: '${edit_plumbing}'}
      not: {regex: '\b(?:else|elif|elsif)\b'}
