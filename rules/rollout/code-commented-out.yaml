rules:
  - id: code-commented-out
    part: outcome
    topic: unfinished work
    failure: rollout
    weight: 60
    mode: request
    kinds: [source, test]
    status: [modified]
    ask: ${was} is now a comment, with no word of why. Is that meant to ship, and what does its work meanwhile?
    fact: Line ${line} was live code before this change.
    answer: Why it is off, what takes its place, and when it comes back.
    follow_up: Which test should have failed?
    trigger: the case that the line took care of
    only_new: false
    added: '^\s*(?://|#) ?\s*(?P<was>(?:(?:await |if \(?!?|@)?[a-zA-Z$_][\w.$>:-]+!?\(|assert |expect\b|validates? |before_action ).{0,70})$'
    not: '(?i:\b(?:log\w*|console|print\w*|puts|debug\w*|dump)\b)'
    with:
      - {match: '^${was}', where: hunk, lines: removed}
    unless:
      # Other code takes its place.
      - {match: '\w', where: file, lines: added}
      # Another file may take over its work, drop what needed it, or say why.
      - {match: '\w', in: [code, strings, comments], where: other_files, lines: added}
      - {match: '\w', where: other_files, lines: removed}
      # A comment says why.
      - {match: '(?i:todo|fixme|note\b)|flaky|[a-z]+ [a-z]+ [a-z]+ [a-z]+', not: '["''(]', in: comments, where: hunk, within: 6}
      - {match: '(?i:disabl|comment|remov|temporar|revert|hide|turn\w* off)', where: title}
