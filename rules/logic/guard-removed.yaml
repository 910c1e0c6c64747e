rules:
  - id: guard-removed
    max_lines: 30
    topic: changed conditions
    failure: compatibility
    weight: 63
    kinds: [source]
    status: [modified]
    in: [code, strings]
    any:
      - removed: '${GUARD}'
        with: [{match: '\b(?:continue|next|raise|throw|err!)|\breturn(?: [\w\[\], ]*)?;?$|return .*(?i:err|bad|notfound|fail|\b4\d\d)', where: function, within: 1, lines: removed}]
      - removed: '^\s*(?:return|next|raise)\b.* (?:if|unless) (?P<test>.+)'
    with:
      - {match: '\w', where: parent, lines: unchanged}
      # A check that moved keeps its longest names.
      - {match: '^(?:.*${IN_TEST}\W(?P<word>[A-Za-z_]{7,}))?', where: line}
    unless:
      - {match: '${PLUMBING}', where: line}
      - {match: '\w', where: hunk, lines: added, within: 8}
      - {match: '\w', where: hunk, lines: removed, count: 9}
      - {match: '${test}|\b${word}', where: change, kinds: [source], lines: added}
      - {match: '(?i:container|empty\(\$this|__construct|typeof)', where: line}
      - {match: '\w', in: comments, where: hunk, lines: removed}
      - {match: '\w', kinds: [source], lines: added, count: 5}
      - {match: '(?i:enabled)', where: line, not: '(?i:user|account|plugin)'}
    ask: What was the early exit on ${test} protecting against when it was put in, and what stops that case now?
    fact: The early exit on ${test} is removed, and nothing is added in its place.
    answer: Why that case can't occur, or how the code below copes.
    follow_up: Who can still bring that case here?
    trigger: the case that the removed guard turned away

define:
  # Text whose round brackets are balanced.
  TEXT: '(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+?'
  GUARD: '^\s*(?:if\(|if \()\s*(?P<test>${TEXT})\s*\)(?:\s*\{?\s*$| (?:return|continue|throw)\b)|^\s*if (?P<test>[^(].*?)\s*[{:]?\s*$'
  IN_TEST: '\b(?:if|unless)\b(?:[^)]|\)[^ ]|\) [^rtc])*'
  PLUMBING: '${IN_TEST}(?i:\b(?:\w?err|error|ok|found|debug|logger)\b|feature|flipper|\blet |:=)'
