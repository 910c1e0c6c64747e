rules:
  - id: known-gap
    part: context
    topic: unfinished work
    failure: rollout
    weight: 50
    kinds: [source]
    ask: What goes wrong for a user if this ships with ${note} still open, and where is that tracked?
    fact: Line ${line} notes a gap in ${function}.
    answer: Who can reach the gap, what they see, and the ticket that closes it.
    follow_up: How would you notice that it had happened?
    trigger: the case that the note describes
    any:
      - in: comments
        added: '\b(?:TODO|FIXME|[tT]odo)\b(?:\(\w+\)| \(\w+\))?[ :-]+(?P<note>\w.{8,})'
        # Only notes about behaviour: not tidying, nor what already has a ticket.
        with: [{where: line, in: comments, match: '(?i:\b(?:handle|check|validate|verify|enforce|prevent|ensure|publish|emit|notify|send|retry|auth\w*|permissions?|access|allow.?list|missing|transaction|race|bug|broken|fails?|wrong|unsafe|not (?:work|correct)\w*|doesn.t)\b)'}]
        not: '(?i:\b(?:re)?mov(?:e|ing)|refactor|rename|clean|replace|optimi|deprecat|simplif|\bonce\b|\bafter\b|\bwhen\b|better|place|instead|\bown\b|extract|metric|trait|kludge|config|still|seems|should|maybe|\?|http|#\d|[a-z]-\d)'
      - status: [modified]
        added: '^\s*(?://|#) ?(?P<note>[a-z$][\w.>-]+\(.*\);?)$'
        with: [{match: '${note}', where: hunk, lines: removed}]
        unless: [{match: '\w', where: hunk, within: 1, lines: added}]
        ask: What did ${note} take care of, and what does that while it is commented out?
        fact: Line ${line} was live code and is now a comment.
    unless:
      - {match: '(?i:publish|emit)', in: comments, where: line}
      - {match: '(?i:todo|fixme)', in: comments, where: file, lines: removed}
