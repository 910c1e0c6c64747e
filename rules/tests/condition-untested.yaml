rules:
  - id: condition-untested
    max_lines: 60
    part: outcome
    topic: an untested condition
    failure: proof
    weight: 50
    kinds: [source]
    in: [code, strings]
    ask: Which test fails if ${last} is dropped from this condition?
    fact: Line ${line} adds a condition of many parts, and no changed test names ${function}.
    answer: The outcome that is meant, and a test for each part that can decide it alone.
    follow_up: Which other part could you delete with every test still green?
    trigger: an input for which the parts of the condition disagree
    added: '^[\s}]*(?:else )?(?:if|elif|elsif|return|unless)\b.*(?:&&|\|\|| and | or |\($).*'
    any:
      - with: [{where: statement, match: '^(?:\} else )?\w+ \(? ?(?P<first>${PART}+?) (?:&&|and) ${PART}+ (?:\|\||or) ${LAST}'}]
        weight: 56
        ask: As written, ${last} is enough even when ${first} is false. Which test shows that this is meant?
      - with: [{where: statement, match: '(?:.+? (?:&&|and|\|\||or) ){3,}${LAST}'}, {where: statement, match: '&&| and ', in: code}]
      - with: [{where: statement, match: '\(.+ (?:\|\||or) .+\) (?:&&|and) ${LAST}'}]
      - with: [{where: statement, match: ' (?:&&|and) \(.+ (?:\|\||or) (?P<last>${PART}+)\)', not: '(?i:null|nil|none)'}]
    unless:
      - {match: '(?i:\berr\b|\bok\b|typeof|instanceof|isinstance|is_(?:int|string|array)|isset|empty|blank|has_?value|submitted| is [A-Z])', where: statement}
      - {match: '(?i:null|nil|undefined|none)', where: statement, count: 2}
      - {match: '(?i:static|assets|public|wwwroot|components|hooks|\bui)/', where: path}
      - {match: '(?:&&|\|\|| and | or )', where: hunk, lines: removed}
      - {match: '${function|any_case}', where: tests}
      - {match: '${ASSERT}', where: tests, lines: added, count: 4}

define:
  ASSERT: '(?i:assert|expect|\brequire\.|\bshould|verify|\bt\.(?:error|fatal|fail)|\.raises|Received\()'
  PART: '(?:[^&|()]|\([^()]*\))'
  LAST: '(?P<last>${PART}+?)[ )]*[;{:]?$'
