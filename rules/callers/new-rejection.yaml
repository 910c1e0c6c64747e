rules:
  - id: new-rejection
    max_lines: 30
    topic: old callers
    failure: compatibility
    weight: 62
    replaces: [area-api]
    kinds: [source]
    status: [modified]
    in: [code, strings]
    any:
      - added: '${GUARD}'
        with: [{match: '${REJECT}|\b(?:throw|raise) ', where: block, within: 1, lines: added}]
        unless: [{match: '^(?:if|s?[lL]og)', where: inside, within: 1}]
      - added: '^\s*(?:return .*${REJECT}|raise\b).* (?:if (?P<test>.+)|(?P<test>unless .+))'
      - added: '^\s*(?:await |if err := )?(?:[\w$.]+(?:\.|->))?(?P<test>_?(?:[vV]alidate|[eE]nsure|is_valid|check)[_A-Z]\w+)[!(]|^\s*require\((?P<test>${TEXT})\) \{'
        unless: [{match: '\w', where: hunk, lines: removed}]
        ask: How many real requests would fail ${test} today, and how will those callers learn that ${function} now refuses them?
    with:
      - {match: '\w', where: parent, lines: unchanged}
      - {match: '^(?:.*\.(?P<field>\w{4,})(?:[^(\w]|$)|\W*if \(?(?:!\s?|not )?(?P<found>\$?\w+)(?: ${NULL})?\W*$)?', where: line}
    unless:
      - {match: '[eE]nsure_?(?:[fF]ile|[dD]ir)', where: line}
      - {match: '${PLUMBING}', not: 'err := \S*(?i:validate)', where: line}
      # Failures of other calls, type checks and access checks are other matters.
      - {match: '${IN_TEST}(?i:status_?code|response|\bresp?\b|result|typeof|instanceof|is_err|ModelState|error|\bcan[A-Z_]\w+\()|(?i:permission|authori[sz]|check\w*_(?:mod|admin))', where: line}
      - {match: '\b(?:catch|except|rescue)\b|\b(?:main|constructor)\(', where: parent}
      - {match: '${REJECT}|\b(?:throw|raise)\b|\bif\b', where: function, lines: removed, within: 25}
      - {match: '${test}', where: change, lines: removed}
      # A record that is not found failed before, too.
      - {match: '${found}\W* :?= ', not: '(?i:req|body|param|data|payload|form|input)\w*\W+(?:get\W+)?\w*\W*$', where: before}
      # Nobody sends a field that this change brings in.
      - {match: '^(?:pub |public \S+ )?${field}(?:\??: | +[\w*\[{])', where: change, kinds: [source], lines: added}
      - {match: '(?i:config|setting|enabled|allowed|\.\.)', where: line}
    ask: How many real requests hit ${test} and succeed today, and how will those callers learn that ${function} now refuses them?
    fact: "${function} gains a check that can refuse, on line ${line}."
    answer: Logs or data that show nobody does this, or how they are moved first.
    follow_up: How is a record that is already in that state repaired?
    trigger: a request that used to be accepted

define:
  # Text whose round brackets are balanced.
  TEXT: '(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+?'
  NULL: '(?:(?:[!=]=+|\bis(?: not)?) (?:nil|null|None|undefined)|\.nil\?|\.HasValue|(?:isset|IsNullOr\w+)\(\S+\))'
  GUARD: '^\s*(?:if\(|if \()\s*(?P<test>${TEXT})\s*\)(?:\s*\{?\s*$| (?:return|continue|throw)\b)|^\s*if (?P<test>[^(].*?)\s*[{:]?\s*$'
  IN_TEST: '\b(?:if|unless)\b(?:[^)]|\)[^ ]|\) [^rtc])*'
  PLUMBING: '${IN_TEST}(?i:\b(?:\w?err|error|ok|found|debug|logger)\b|feature|flipper|\blet |:=)'
  REJECT: '(?i:bad_?request|validation_?(?:error|exception|failure)|invalid(?:$|[^a]|a[^t])|unprocessable|not_allowed|\b4(?:00|09|13|22)\b|_4(?:00|09|22)_|IllegalArgument|Argument(?:Error|Exception)|ValueError|AddModelError|errors\.(?:add|new)|\berr!\(|Err\(\w*Error\w*::|conflict|throw new Error|fmt\.Errorf)'
