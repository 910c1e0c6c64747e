rules:
  - id: clause-dropped
    topic: changed conditions
    failure: compatibility
    weight: 66
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {from: '&&| and |\|\||\?\?', gained: '^$', lost: '${PART}|^(?:\|\||\?\?) (?P<clause>[\w$!]${TEXT})$'}
        in: code
        not: '[wW]here\b'
      - removed: '${PART_LINE}'
        with: [{match: '^(?:if|return)\b', where: statement, lines: unchanged}]
        unless: [{match: '\w', where: hunk, lines: added}]
      - changed: {to: '${IF}'}
        with:
          - where: statement
            lines: old
            match: ['${OPEN}\(?${test}\)?(?:${AND}|${OR})(?P<clause>${TEXT})${CLOSE}', '${OPEN}(?P<clause>${TEXT})(?:${AND}|${OR})\(?${test}\)?${CLOSE}']
    unless:
      - {match: '${clause}', where: file, lines: added}
      - {match: '\w', where: hunk, lines: added, count: 4}
      - {match: '${PLUMBING}', where: statement, lines: old}
      # The value now comes from elsewhere.
      - {match: ' :?= ', not: '${clause}', where: hunk, lines: removed, within: 3}
      - {match: '${ASSETS}', where: path}
      - {match: '(?i:null|nil\b|none|len\(|length|empty)', where: line, lines: old}
      - {match: '(?i:feature|flag|debug)', where: line, lines: old}
    ask: Why was ${clause} put into this condition in ${function}, and what shows that the case it was there for no longer matters?
    fact: Line ${line} no longer has ${clause}.
    answer: Why it was written, and what makes that case harmless now.
    follow_up: Which test would fail if the clause were still needed?
    trigger: a case that the dropped clause decided

define:
  # Text whose round brackets are balanced.
  TEXT: '(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+?'
  IF: '\b(?:if\(|if \(|while \()\s*(?P<test>${TEXT})\s*\)(?:\s*\{?\s*$| (?:return|continue|throw)\b)|\b(?:if |elif |elsif |unless |while )(?P<test>[^(].*?)\s*[{:]?\s*$'
  OPEN: '\b(?:if|elif|elsif|unless|while)(?:\s*\(\s*| )'
  CLOSE: '\s*(?:\)\s*[{:]?|\) (?:return|continue|throw)\b.*| \{|:)?\s*$'
  AND: '\s*(?:&&|\band\b)\s*'
  OR: '\s*(?:\|\||\bor\b)\s*'
  IN_TEST: '\b(?:if|unless)\b(?:[^)]|\)[^ ]|\) [^rtc])*'
  PLUMBING: '${IN_TEST}(?i:\b(?:\w?err|error|ok|found|debug|logger)\b|feature|flipper|\blet |:=)'
  ASSETS: '(?:^|/)(?:static|assets|wwwroot|public|components|editor|playwright|scripts)/'
  PART: '^(?:&&|and) (?P<clause>${TEXT})$|^(?P<clause>${TEXT}) (?:&&|and)$'
  PART_LINE: '^\s+(?:(?:&&|and) (?P<clause>${TEXT})|(?P<clause>${TEXT}) &&)$'
