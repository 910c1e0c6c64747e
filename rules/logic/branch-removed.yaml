rules:
  - id: branch-removed
    topic: changed conditions
    failure: compatibility
    weight: 56
    kinds: [source]
    status: [modified]
    in: [code, strings]
    max_lines: 600
    removed: ['^\s*(?:\} )?(?:else ?|el|els)?(?:${TEST})', '^\s*(?:case|when) (?P<test>[^(].*?):?$']
    with:
      # A named kind, which records and callers can still carry.
      - {match: '(?:==|^(?:case|when)|Contains\() ?(?:["'':]\w|\w+(?:\.|::)[A-Z]\w+)|\.[iI]s_?[A-Z]\w+\)? ?[{:]?$', not: 'Nil\b|Empty|env\(', where: line}
      - {match: '${OLD}', where: signature, lines: new}
      - {match: '\w', where: parent, lines: unchanged}
      - {match: '\w{3}', not: '(?i:\b_?s?log\w*\.|print|^(?:throw|raise)|error)', where: inside, lines: removed}
      # A branch that moved keeps its longest name.
      - {match: '^(?:.*\W(?P<word>[A-Za-z_]{7,}))?', where: line}
    unless:
      - {match: '${PLUMBING}', where: line}
      - {match: '\w', where: hunk, lines: added, within: 10}
      - {match: '\w', where: function, lines: added, count: 3}
      - {match: '${ASIDE}', where: path}
      - {match: '${test}|\b${word}', where: change, kinds: [source], lines: added}
      - {match: '["'']E[A-Z]{4,}["'']', where: line}
    ask: The branch for ${test} is gone. Which stored records, queued work or outside callers still carry that value, and what moves them off it?
    fact: The branch on ${test} is removed, and nothing is added in its place.
    answer: Why that case can't occur, or how the remaining code copes.
    follow_up: What would show in production that the case still occurs?
    trigger: a case that the removed branch handled

define:
  # Text whose round brackets are balanced.
  TEXT: '(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+?'
  # A one-line `if`.
  TEST: '(?:if\(|if \()\s*(?P<test>${TEXT})\s*\)(?:\s*\{?\s*$| \{? ?(?:return|continue)\b)|if (?P<test>[^(].*?)\s*[{:]?\s*$'
  # Conditions that are no news: error handling, type checks, flags, and tests for null or an empty list.
  PLUMBING: '\b(?:if|unless)\b.*(?i:\b(?:\w?err|error|ok|debug|logger|typeof|instanceof|isinstance|ModelState|is_err)\b|feature|flipper|\blet |:=|cancellation|(?:&&|\|\||\band|\bor|\()\s*$)'
  # Code with no stored data at stake.
  ASIDE: '(?i:(?:^|/)(?:static|assets|wwwroot|public|components?|editor|playwright|scripts?|scenes|stores|js|ui/src|frontend|dev|examples?)/|cli\.|seed|dummy|fixture|random_data|populate|telemetry|metrics|monitoring)'
  # In the signature on the other side of the diff: the function is not new, or not gone.
  OLD: '\b${function}\b'
