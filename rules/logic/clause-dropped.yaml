rules:
  - id: clause-dropped
    topic: changed conditions
    failure: compatibility
    weight: 66
    mode: request
    kinds: [source]
    # In a larger change the case has most likely been dealt with elsewhere.
    max_lines: 60
    when: removed
    ask: ${function} no longer looks at ${CLAUSE} here. Which case was that for, and what happens to it now?
    fact: The expression stays, without ${CLAUSE}.
    answer: Why it was written, and what makes that case harmless now.
    follow_up: Which test would fail if the clause were still needed?
    trigger: a case that the dropped clause decided
    any:
      - weight: 67
        ask: ${function} no longer checks that ${SUBJECT} is there before it reads from it. What guarantees that now?
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all: [{matches: shields}, {matches: dropped-clause}]
        unless:
          - {match: '(?:^|[^\w.])${SUBJECT} (?:\? |[!=]==? ${NULL_WORD})|\b(?:if|unless) \(?${SUBJECT}\)?(?: else|:| \{|$)', lines: added}
          - {match: '\b(?:if|unless)\b.*${SUBJECT}${TESTED}', where: hunk, within: 6, lines: new}
      - weight: 65
        ask: ${function} no longer checks that ${CLAUSE} is there before it reads ${MEMBER}. What guarantees that now?
        fact: The read of ${MEMBER} no longer allows for a missing ${CLAUSE}.
        find:
          javascript, typescript: {kind: member_expression, matches: no-longer-safe}
          ruby: {kind: call, matches: no-longer-safe}
          csharp: {kind: conditional_access_expression, matches: no-longer-safe}
          php: {kind: [nullsafe_member_access_expression, nullsafe_member_call_expression], matches: no-longer-safe}
        unless:
          - {match: '${CLAUSE}(?:[^\w.>-]|$)', where: hunk, lines: added}
          - {match: '\b(?:if|unless)\b.*${CLAUSE}${TESTED}', where: hunk, within: 6, lines: new}
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: dropped-clause
            not: {any: [{regex: ['${NOTHING}', '${LITERAL}', '${edit_plumbing}']}, {matches: shields}]}
        unless:
          # The value has moved, or goes altogether.
          - {match: '${CLAUSE}(?:[^\w.]|$)', where: file, lines: added}
          - {match: '^(?:\w+ )?\$?${CLAUSE|longest_name} :?= ', where: file, lines: removed}
          - {match: '${CLAUSE|longest_name}', where: other_files, kinds: [source, view], lines: removed}
    unless:
      # The function copes in a new way, or a new comment says why it need not.
      - {match: '\w', lines: added, count: 2}
      - {match: '\w', in: comments, where: hunk, lines: added}
      # Another file takes the test over, or brings the case about on purpose.
      - {match: '${CLAUSE|longest_name}', where: other_files, kinds: [source, view, migration], lines: added}
      - {match: '\w', in: [code, strings, comments], where: other_files, kinds: [docs], lines: added}
      - {match: ['${edit_meant}', '${CLAUSE|any_word}'], where: title}
      - {match: '${edit_no_stake}', where: path}

define:
  NAME: '(?P<SUBJECT>[\w$@]+(?:(?:\.|->)\w+(?:\(\))?)*?)'
  NULL_WORD: '(?:null|nil|None|undefined)'
  # A test of whether a value is there.
  PRESENT:
    - '^(?:!|not )?${NAME}(?:\.(?:nil\?|present\?|blank\?|is_some\(\)|is_none\(\)))?$'
    - '^${NAME} (?:[!=]==?|is|is not) ${NULL_WORD}$'
    - '^(?:${NULL_WORD} [!=]==? |!?(?:isset|is_null|empty)\()${NAME}\)?$'
  NOTHING: '^(?i:true|false|null|nil|none|undefined)$'
  # A default, which decides no case.
  LITERAL: '^(?:-?\d[\w.]*|"[^"]*"|''[^'']*'')$'
  # What follows a value that is tested, not read from.
  TESTED: '(?:\.(?:present|blank|nil)\?|[?&]\.|[^\w.>\[-]|$)'
  JOIN: '(?:&&|\|\||\band\b|\bor\b)'

utils:
  go, javascript, typescript, java, kotlin, rust, csharp, php:
    junction: {kind: binary_expression, has: {field: operator, regex: '^(?:&&|\|\||\?\?|and|or)$'}}
  python:
    junction: {kind: boolean_operator}
  ruby:
    junction: {kind: binary, has: {field: operator, regex: '^(?:&&|\|\||and|or)$'}}
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    operand:
      any: [{inside: {field: left, matches: junction}}, {inside: {field: right, matches: junction}}]
    # A clause goes, its partner stays, and no new one comes.
    dropped-clause:
      all:
        - {regex: '^(?P<CLAUSE>[^\n]{1,80})$', matches: operand, not: {matches: junction}}
        # It stood there twice.
        - not: {inside: {matches: junction, stopBy: end, regex: '(?s)(?:^|${JOIN})[\s(]*${CLAUSE}[\s)]*${JOIN}(?:.*${JOIN})?[\s(]*${CLAUSE}[\s)]*(?:${JOIN}|$)'}}
        - inside: {has: {regex: '(?s)^(?P<KEPT>.+)$', matches: operand, not: {regex: '^${CLAUSE}$'}}}
        - counterpart:
            has: {matches: left-alone, stopBy: end}
            not: {has: {matches: new-operand, stopBy: end}}
    # The partner stands in code that is new, and is not just read from there.
    left-alone:
      regex: '^${KEPT}$'
      inside:
        regex: '(?s)^(?P<AROUND>.+)$'
        not:
          any:
            - regex: '^${KEPT}(?:[?&!]*\.|\??->)'
            - counterpart: {has: {regex: '^${AROUND}$', stopBy: end}}
    new-operand:
      regex: '(?s)^(?P<NEW>.+)$'
      matches: operand
      not: {any: [{matches: junction}, {counterpart: {regex: '(?:^|\W)${NEW}(?:\W|$)'}}]}
    # It keeps the clause after it from reading a value that is not there.
    shields:
      regex: '${PRESENT}'
      inside: {field: left, has: {field: right, regex: '(?:^|[^\w.])${SUBJECT}(?:\.|->|\[)'}}
  javascript, typescript, ruby, csharp, php:
    no-longer-safe:
      regex: '^(?P<CLAUSE>[\w$@]+(?:(?:\.|->)\w+)*)[?&](?:\.|->)(?P<MEMBER>\w+)'
      counterpart: {regex: '${CLAUSE}(?:\.|->)${MEMBER}\b'}
