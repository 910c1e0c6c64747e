rules:
  - id: clause-dropped
    topic: changed conditions
    failure: compatibility
    weight: 66
    kinds: [source]
    in: [code, strings]
    ask: ${function} no longer looks at ${clause} here. Which case was that for, and what happens to it now?
    fact: The expression on line ${line} stays, without ${clause}.
    answer: Why it was written, and what makes that case harmless now.
    follow_up: Which test would fail if the clause were still needed?
    trigger: a case that the dropped clause decided
    any:
      - changed: {from: '${JOIN}', gained: '^$', lost: ['^${JOIN} ${CLAUSE}$', '^${CLAUSE} ${JOIN}$']}
      # Two clauses that start alike: of `a.b or a.c`, the part that goes is `b or a.`.
      - changed: {from: '${JOIN}', gained: '^$', lost: '^(?P<tail>\w.{0,60}?) ${JOIN} (?P<head>!?[\w$@.>-]+(?:\.|->))$'}
        with: [{match: '(?P<clause>${head}${tail})', where: line, lines: old}]
      # What is left of `a && a.b`, once the tokens that both lines share are gone.
      - changed: {from: '(?P<clause>[\w$@.]+) (?:&&|and) ', gained: '^$', lost: '^(?:&&|and) [\w$@.]+$'}
        ask: ${function} no longer checks that ${clause} is there before using it. What guarantees that now?
        weight: 67
      - removed: ['^\s+${JOIN} ${CLAUSE}$', '^\s+${CLAUSE} ${JOIN}$']
        with: [{match: '${JOIN}|^(?:if|return)\b', where: statement, lines: unchanged}]
        unless: [{match: '\w', where: hunk, lines: added, within: 3}]
    unless:
      - {match: '(?:\?\?|\|\||or) (?i:false|null|none|nil)\b[;,)]*$', where: line, lines: old}
      # The test, or the value, has moved.
      - {match: '${clause}(?:[^\w.]|$)', where: file, lines: added}
      - {match: '^(?:\w+ )?\$?${clause|longest_name} :?= ', where: file, lines: removed}
      - {match: '\w', where: hunk, lines: added, within: 6, count: 3}
      - {match: '${edit_plumbing}', where: statement, lines: old}
      - {match: ['${edit_meant}', '${clause|any_word}'], where: title}
      - {match: '${edit_no_stake}', where: path}

define:
  JOIN: '(?:&&|\|\||\?\?|\band\b|\bor\b)'
  CLAUSE: '(?P<clause>[\w$!@(].{2,80}?)'
