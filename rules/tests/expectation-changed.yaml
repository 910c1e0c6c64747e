rules:
  - id: expectation-changed
    part: outcome
    topic: changed behaviour
    failure: compatibility
    weight: 60
    kinds: [test]
    in: [code, strings]
    ask: The same test now expects ${gained} in place of ${lost}. Which callers or stored results depend on the old outcome?
    fact: An assertion changes from ${lost} to ${gained}, while the test's set-up stays as it was.
    answer: Why the new result is the right one, and who sees the difference.
    follow_up: Was the test changed to match the code, or the code to match a requirement?
    trigger: a caller that depends on the old result
    any:
      - changed: {from: '(?i:assert|expect|require\.|status).*', lost: '${VALUE}', gained: '${VALUE}'}
        # Counts follow the fixtures.
        not: '(?i:count|len\(|length|size|queries|times|\[\d|Null\(|page=)'
      - changed: {from: '(?i:queries|query_?count).*', lost: '^\d+$', direction: up}
        ask: Which queries take this test from ${lost} to ${gained}, and do they grow with the number of rows?
    with:
      - {match: ['${ASSERT}', '^if '], where: statement}
      - {match: '\w', where: parent, lines: unchanged}
      - {kinds: [source]}
    unless:
      - {match: '\w', not: ['${ASSERT}', '^if '], where: hunk, lines: added}
      - {match: '\w', not: '${ASSERT}', where: before, within: 25, lines: added}
      - {match: '\w', not: ['${ASSERT}', '^if '], where: hunk, lines: removed}
      - {match: 'SeeOther|\b30[2378]\b', where: line}
      - {match: 'exactly\(|BigDecimal', where: line}

define:
  ASSERT: '(?i:assert|expect|\brequire\.|\bshould|verify|\bt\.(?:error|fatal|fail)|\.raises|Received\()'
  VALUE: '^["'':]?(?:-?\d[\d._]*|Status[A-Z]\w+|HTTP_\w+|(?i:(?:assert|be_|toBe|is)?(?:true|false)|ok|created|forbidden|unauthorized|not_?found|bad_?request|pending|failed|succeeded|active|paid))["'']?$'
