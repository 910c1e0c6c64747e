define:
  asks_for_right: '${GUARD_NAME}|(?i:is_?granted|has_?(?:any_?)?(?:role|perm|permission|authority)\??|can\??|Security)'
  # A role or a permission, as a string, a symbol or a constant.
  right: '"(?P<RIGHT>[^"\n]{2,60})"|''(?P<RIGHT>[^''\n]{2,60})''|(?::|(?:[A-Z]\w*\.|\w+::)+)(?P<RIGHT>\w+)|(?P<RIGHT>[A-Z][A-Z_]{3,}|[A-Z]\w+Permission)\b'

rules:
  - id: check-changed
    topic: who may do this
    failure: access
    weight: 82
    mode: request
    kinds: [source]
    answer: The roles that gain and lose access, and a test for one of each.
    follow_up: Which existing roles or tokens hold the old right and not the new one?
    trigger: a caller who passes only one of the two checks
    any:
      - when: changed
        differs: [RIGHT]
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            any: [{matches: a-call}, {matches: a-decorator}]
            regex: '(?:${RECEIVERS}|^@|^#\[)(?P<CHECK>${asks_for_right})!?[( ]\[?(?:[\w$@.]+, |\w+(?: ?= ?|: ))?${right}'
        ask: Who holds only one of ${OLD_RIGHT} and ${RIGHT} today, and is it meant that they gain or lose ${function}?
        fact: ${CHECK} now asks for ${RIGHT} in place of ${OLD_RIGHT}.
        unless:
          # A constant stands for the same right.
          - {match: '(?:\.|::|\(["''])${OLD_RIGHT|any_case}["'']?[,)]', where: line}
          # The change declares the right, and with it who holds it.
          - {match: '${RIGHT}', not: '${asks_for_right}', where: change, lines: added, kinds: [source, config, migration]}
          # It goes from its declaration too, so it was renamed.
          - {match: '${OLD_RIGHT}', not: '${asks_for_right}', where: change, lines: removed, kinds: [source, config]}
      - when: changed
        differs: [CHECK]
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            any: [{matches: guard-decorator}, {matches: guard-call}]
        ask: Who passes only one of ${OLD_CHECK} and ${CHECK}, and is it meant that they gain or lose ${function}?
        fact: ${CHECK} takes the place of ${OLD_CHECK}.
        unless:
          # It was renamed, or extracted.
          - {match: '\b(?:def|func|function|fn|fun|const|void|Task) (?:\(.*\) )?(?:${OLD_CHECK}|${CHECK})\b', where: change, lines: added}
      - in: [code, strings]
        changed: {from: '\b(?:if|unless)\b.*${WHO}.*', lost: '^$', gained: '^(?:\|\||or|&&|and) .{1,70}$|^.{1,70} (?:\|\||or|&&|and)$'}
        with: [{match: '${DENIAL}', where: block, within: 2}]
        ask: Who is let in, or shut out, now that this check also has ${gained}?
        fact: A condition that refuses callers gains ${gained}.
      - in: [code, strings]
        changed: {from: '\b(?:if|unless)\b.*${WHO}.*', gained: '^$', lost: '^(?:\|\||or|&&|and) .{1,70}$|^.{1,70} (?:\|\||or|&&|and)$'}
        with: [{match: '${DENIAL}', where: block, within: 2}]
        ask: Who is let in, or shut out, now that this check has lost ${lost}?
        fact: A condition that refuses callers loses ${lost}.
      - in: code
        changed: {from: '\b(?:if|unless)\b.*${WHO}.*', lost: '^(?:&&|\|\||and|or)$', gained: '^(?:&&|\|\||and|or)$'}
        with: [{match: '${DENIAL}', where: block, within: 2}]
        ask: Who meets only one side of this check, and what may they do now that ${lost} is ${gained}?
        fact: A condition that refuses callers joins its parts with ${gained}.
