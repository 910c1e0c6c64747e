rules:
  - id: case-now-folded
    topic: old data
    failure: compatibility
    weight: 64
    kinds: [source]
    in: [code, strings]
    ask: ${value} is now put in lower case here. Which values were stored with capitals before, and do they still match, or now collide?
    fact: The line gains ${fold}, and the change converts no stored values.
    answer: A count of the stored values with capitals, and the migration or comparison that covers them.
    follow_up: Two records differ only in case. Which of them is found?
    trigger: a value stored with a capital letter
    changed:
      to: ['(?P<value>${NAME})["''\])]*[?&]?\.(?P<fold>${FOLD})\b', '\b(?P<fold>${FOLD})\(&?(?P<value>${NAME})\)']
    unless:
      - {match: '${FOLD}', where: hunk, lines: removed}
      - {match: '${FOLD}.*${FOLD}', where: statement}
      - {match: '(?i:lower|citext|downcase)', where: change, kinds: [migration], lines: added}
      - {match: '${edit_no_stake}', where: path}

define:
  FOLD: '(?i:(?:to_?|strto|mb_strto)?lower_?(?:case|invariant)?|downcase|casefold)'
  NAME: '(?:[\w$@]+(?:[?&]?\.|->)){0,3}\$?\w*(?i:email|user_?name|login|slug|domain|code|key|identifier|tag)'
