rules:
  - id: clause-added
    enabled: false
    topic: changed conditions
    failure: compatibility
    weight: 57
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {from: '${IF}'}
        with:
          - where: statement
            match: ['${OPEN}\(?${test}\)?${AND}(?P<clause>${TEXT})${CLOSE}', '${OPEN}(?P<clause>${TEXT})${AND}\(?${test}\)?${CLOSE}']
      - changed: {to: '(?:&&| and )(?P<test>)', lost: '^$', gained: '${PART}'}
        in: code
        not: '[wW]here\b|${NULL}'
        weight: 56
      - added: '${PART_LINE}(?P<test>)'
        with: [{match: '^(?:if|return)\b', where: statement, lines: unchanged}]
        unless: [{match: '\w', where: hunk, lines: removed}]
      - changed: {from: '${IF}'}
        with:
          - where: statement
            match: ['${OPEN}\(?${test}\)?${OR}(?P<clause>${TEXT})${CLOSE}', '${OPEN}(?P<clause>${TEXT})${OR}\(?${test}\)?${CLOSE}']
        ask: Which real cases meet ${clause} but not ${test}, and what did they rely on in the branch that they now leave?
        fact: On line ${line}, ${clause} is now enough to meet the condition.
    unless:
      # The clause is a bare flag, or only guards against null or emptiness.
      - {match: '${NULL} \S+ ${test}|(?:${NULL}|(?:&&|\|\||and|or) !?\$?\w+)${CLOSE}|${OPEN}(?:!|not )?\$?\w+ (?:&&|\|\||and|or) ', not: '${OPEN}${test} \S+ .*\.\w', where: statement}
      - {match: '${PLUMBING}|(?i:enable|typeof|is_a\?|HasValue|empty|\.any(?:\?|\(\))|exists|debug|!= ""|is_some)', where: statement}
      - {match: '${clause}', where: hunk, lines: removed}
      - {match: '\w', where: hunk, lines: removed, count: 4}
      - {match: '\w', in: comments, where: hunk, lines: added, within: 2}
      - {match: '${ASSETS}', where: path}
    ask: Which real cases meet ${test|the old condition} but not ${clause}, and which test shows what ${function} does with them now?
    fact: The condition on line ${line} now also needs ${clause}.
    answer: The callers or records that change branch, and a test for one of them.
    follow_up: An old record takes the other branch. Who notices?
    trigger: a case that the new clause decides

define:
  # Text whose round brackets are balanced.
  TEXT: '(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+?'
  IF: '\b(?:if\(|if \(|while \()\s*(?P<test>${TEXT})\s*\)(?:\s*\{?\s*$| (?:return|continue|throw)\b)|\b(?:if |elif |elsif |unless |while )(?P<test>[^(].*?)\s*[{:]?\s*$'
  OPEN: '\b(?:if|elif|elsif|unless|while)(?:\s*\(\s*| )'
  CLOSE: '\s*(?:\)\s*[{:]?|\) (?:return|continue|throw)\b.*| \{|:)?\s*$'
  AND: '\s*(?:&&|\band\b)\s*'
  OR: '\s*(?:\|\||\bor\b)\s*'
  NULL: '(?:(?:[!=]=+|\bis(?: not)?) (?:nil|null|None|undefined)|\.nil\?|\.HasValue|(?:isset|IsNullOr\w+)\(\S+\))'
  IN_TEST: '\b(?:if|unless)\b(?:[^)]|\)[^ ]|\) [^rtc])*'
  PLUMBING: '${IN_TEST}(?i:\b(?:\w?err|error|ok|found|debug|logger)\b|feature|flipper|\blet |:=)'
  ASSETS: '(?:^|/)(?:static|assets|wwwroot|public|components|editor|playwright|scripts)/'
  PART: '^(?:&&|and) (?P<clause>${TEXT})$|^(?P<clause>${TEXT}) (?:&&|and)$'
  PART_LINE: '^\s+(?:(?:&&|and) (?P<clause>${TEXT})|(?P<clause>${TEXT}) &&)$'
