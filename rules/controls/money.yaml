controls:
  - id: risk-float-money
    <<: &risk {failure: money, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: passes an amount through binary floating point
    weight: 60
    in: [code]
    about: '${ABOUT_MONEY}'
    added: '(?i)(\b(float(32|64)?|double|f64|to_f|parseFloat|toFixed|floatval|toDouble|doubleValue)\b|[*/] ?\(?\d+\.\d+\b)'
    not: '${gap_log}|(?i:round\(.*\* ?100\b)'
    with:
      - {match: '(?i)amount|price|total|tax|fee|cents|balance|discount|rate', where: statement}
  - id: risk-cut-not-rounded
    <<: *risk
    fact: cuts an amount off where it should be rounded
    weight: 75
    about: '${ABOUT_MONEY}'
    added: '(\b(int|int64|intval|parseInt|floor|trunc)\(|\((int|long)\) ?\().*\* ?100\b|\* ?100(\.0)?\)(\.to_i\b| as [iu]\d|\.to(Int|Long))|new BigDecimal\(\d+\.\d|\bDecimal\(\d+\.\d'
    not: '(?i)round|Decimal\(str'
  - id: risk-divided-first
    <<: *risk
    fact: divides before it multiplies, and so multiplies what was cut off
    weight: 50
    in: [code]
    about: '${ABOUT_MONEY}'
    added: '(?i)(amount|price|total|cents|fee)\w*(\(\))? //? [\w.$]+\)? \* |(daily|per_?day|per_?unit)\w* :?= .* //? | //? \(?10{2,4}\)? \* '
  - id: risk-rounded-each
    <<: *risk
    fact: rounds each part, so that the parts may not add up
    weight: 40
    about: 'split|sum|add up|total|allocat|share|instal|distribut'
    added: '(?i)\bround\w*\(|quantize|setScale|\.round\b'
    unless:
      - {match: '${gap_remainder}', where: function}
    any:
      - with:
          - {match: '^(for|foreach)\b|\.(map|each|forEach|Select)\b', where: around}
      - with:
          - {match: '\.(map|Select|sumOf|reduce|sum)\b| for \w+ in ', where: statement}
  - id: guard-remainder
    <<: &guard {failure: money, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: accounts for what a division leaves over
    weight: 60
    in: [code]
    about: 'split|add up|sum to|allocat|share|instal|distribut|divid|evenly'
    added: '${gap_remainder}'
  - id: guard-minor-units
    <<: *guard
    fact: knows that currencies differ in their decimals
    weight: 60
    about: 'currenc|\bjpy\b|\byen\b'
    added: '(?i)jpy\W{1,6}[01]\b|(==|case|when|in) \W{0,2}jpy|exponent|fraction_?digits|zero_?decimal|minor_?units?\w*\[|subunit|decimals'
  - id: guard-same-currency
    <<: *guard
    fact: keeps currencies apart
    weight: 55
    about: 'currenc'
    added: '(?i)currency\S* (!==?|===?) |currency\S*\.equals|group_?by.*currency|group by.*currency|\[\S*currency\]|entry\(\S*currency'
  - id: guard-rounding-mode
    <<: *guard
    fact: says which way a half is rounded
    weight: 45
    about: 'round'
    added: '(?i)half_?(up|even)|AwayFromZero|ToEven|\+ ?(50|5_?000)\) ?/'
  - id: guard-amount-bounds
    <<: *guard
    fact: keeps an amount within its bounds
    weight: 35
    about: 'negative|exceed|more than|below zero|cap\b|at most'
    added: '(?i)(amount|quantity|qty|cents)\w* (<=? 0|< 1\b)|\b(min|max|clamp|coerceAt\w+)\(|\]\.(min|max)\b|positive'
  - id: risk-equal-parts
    <<: *risk
    fact: gives every part the same amount, so that the parts may not add up
    weight: 65
    about: 'split|allocat|share|instal|distribut|divid'
    added: 'map\(\|_\| \w+\)|vec!\[\w+; |\[\w+\] \* \w|\.fill\(\w+\)|nCopies\(|Enumerable\.Repeat\(|array_fill\(|Array\.new\(\w+, |List\(\w+\) \{ \w+ \}|\[\w+ for _ in'
    unless:
      - {match: '(?i)\] [+-]?= |remainder|leftover|last|rest\b|extra|divmod| - ', where: function}
  - id: risk-decimal-misread
    <<: *risk
    fact: compares decimals by their scale, or builds one from a float
    weight: 55
    languages: [java, kotlin]
    added: '(?i)(amount|total|price|paid|balance|sum)\w*(\(\))?\.equals\(|\.equals\(BigDecimal|new BigDecimal\(\w*(rate|double)\w*\)'
    with:
      - {match: 'BigDecimal', where: file}
  - id: risk-sum-over-join
    <<: *risk
    fact: sums over two joins, which repeat each other's rows
    weight: 55
    added: '(?i)\b(sum|count)\((\w+\.|")'
    not: '(?i)distinct'
    with:
      - {match: '(?i)\bjoin\b.*\bjoin\b|annotate\(.*(Sum|Count)\(.*(Sum|Count)\(', where: statement}
    unless:
      - {match: '(?i)join (lateral )?\(|subquery|\bwith \w+ as', where: statement}
  - id: test-odd-cent
    <<: &test {failure: money, shows: tested, in: [code, strings], kinds: [test]}
    fact: tries amounts that do not divide
    demanded: '${gap_test}.*(rounding|remainder|odd cent)'
    added: '(?i)rounding|remainder|\b33\.?3[34]\b|odd.?cent|(sums?|adds?).?(up.?)?to.?(the.?)?total|exceed|over.?refund'

define:
  ABOUT_MONEY: 'amount|price|total|invoice|\b(tax|vat|fee|cent)|discount|refund|pay|charg|currenc|split|bill|money|credit|interest'
