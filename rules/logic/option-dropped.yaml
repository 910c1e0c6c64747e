rules:
  - id: option-dropped
    topic: changed calls
    failure: compatibility
    weight: 61
    kinds: [source]
    when: removed
    ask: The option ${KEY} is no longer passed here, and nothing else in the change speaks of it. What was it for, and what applies without it?
    fact: The call stays, without ${KEY}.
    answer: The default that applies now, and why it is right here.
    follow_up: Which similar calls still pass it?
    trigger: a case that relied on the option
    find:
      javascript, typescript: {kind: pair, matches: dropped, inside: {kind: arguments, stopBy: {matches: a-function}}}
      python: {kind: keyword_argument, matches: dropped}
      ruby: {kind: pair, matches: dropped, inside: {kind: argument_list}}
      go: {kind: keyed_element, matches: dropped}
      csharp: {kind: assignment_expression, matches: dropped, inside: {kind: initializer_expression}}
    with:
      - {match: '\w', where: statement, lines: unchanged}
    unless:
      - {match: '\w', where: hunk, lines: added, within: 3}
      - {match: '\w ?[:=]', where: statement, lines: removed, count: 3}
      - {match: '${KEY|any_case}', where: change, lines: added}
      # It goes everywhere, so it is no accident.
      - {match: '${KEY|any_case}', where: other_files, kinds: [source, view, migration], lines: removed}
      - {match: '${KEY|any_case}', where: file, lines: removed, count: 2}
      - {match: ['${edit_meant}', '${KEY|any_word}'], where: title}
      - {match: '${edit_no_stake}', where: path}

utils:
  go, python, javascript, typescript, ruby, csharp:
    dropped:
      regex: '^(?P<KEY>\w{4,}) ?[:=][^\n]+$'
