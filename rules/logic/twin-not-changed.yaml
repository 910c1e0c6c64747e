rules:
  - id: twin-not-changed
    topic: missed siblings
    failure: compatibility
    weight: 64
    answer: The same edit there, or what makes that place different.
    follow_up: Could the two share one function?
    trigger: the same case, by way of the other line
    kinds: [source]
    max_lines: 200
    in: [code, strings]
    ask: This line gains ${gained}, and its twin stays as it was. Does that one need the same fix?
    fact: The line was ${was}, which still stands in ${related}.
    changed: {from: '^\s*(?P<was>\S.{24,110}?)\s*$', lost: '^$', gained: ['${CLAUSE}', '${STEP}', '${ERROR}']}
    any:
      - with:
          - {elsewhere: {in: file, text: '(?m)^\s*${was}\s*$'}}
      # Unrelated files often test the same thing, or share a short line.
      - with:
          - {match: '^.{35}', not: '^(?:\} )?(?:else ?|el|els)?if\b', where: line, lines: old}
          - {elsewhere: {in: untouched, kinds: [source], text: '(?m)^\s*${was}\s*$'}}
    unless:
      # A line that stands in many places is a figure of speech.
      - {elsewhere: {in: untouched, kinds: [source], text: '(?m)^\s*${was}\s*$', count: 4}}
      - {match: '\b(?:if|unless)\b.*${edit_plumbing}', where: line}
      - {match: '${edit_no_stake}', where: path}

define:
  CLAUSE: '^(?:&&|\|\||\?\?|and|or|if|unless|[!=]==?|is not) .{1,60}$|^.{1,60} (?:&&|\|\||and|or)$'
  STEP: '^\.?(?i:to_?lower|lower|downcase|trim|strip|where|filter|exclude|distinct|uniq|compact|and\(|order).{0,60}$'
  ERROR: '^[,|] [\w:.]+(?:Error|Exception)$'
