gaps:
  - id: gap-rounding
    phrase: '\b(pro.?rat(e[ds]?|ion|a)|split\w* (\w+ ){0,3}(bill|amount|payment|total|cost|payout|invoice)s?|(appl(y|ies)|calculates?|computes?|adds?|charges?) (\S+ ){0,2}(discount|tax|vat|fee|interest|commission)s?|\d+ ?% (off|discount|fee|tax))\b|\bround\w* (\w+ ){0,2}(totals?|amounts?|prices?|properly|correctly)|\binstal+ments\b'
    about: 'pro-?rat|split|discount|\b(tax|vat|fee|interest|commission)|%|amount|price|total|invoice|currenc|instal'
    weight: 80
    settled: '\bround\w*\b.*\b(up|down|nearest|even|half|to|toward|each|per|once)\b|half.(up|even)|banker|\b(cents?|minor units?|remainder|decimal places|truncat\w+)\b'
    decision: how amounts are rounded
    ask: In which unit are amounts kept, how are they rounded, and who gets the odd cent?
    failure: money
    ticket_line: Amounts are whole minor units, rounded <how>. The remainder goes to <whom>.
    acceptance: Divide 100.00 by three; the parts add up to 100.00.
    fills: '(?i)(?P<how>half_?(up|even|down)|AwayFromZero)'
    choices:
      - chose: to account for the remainder
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        in: [code]
        added: 'divmod|\w % [a-z$(]|(?i:remainder|leftover)|\.allocate\(| -= |= \S+ - (sum\(|\S+ \* |\S+;?$)'
        with:
          - 'divmod|allocate| //? \D|div\w*\('
      - chose: binary floating point
        against: '(whole|integer|in) (cents|minor units)|\b(no|never|avoid) (use )?float|(use|as) (big)?decimal'
        in: [code]
        kinds: [source, view, migration]
        not: '${gap_log}|(?i:parseInt|atoi|to_i\b|cents.*100)'
        weight: 75
        added: '\b(float(32|64)?|[dD]ouble|f64|to_f|parseFloat|toFixed|floatval)\b|[*/] ?\(?\d+\.\d|\* ?100\b'
        unless:
          - {match: '${DECIMAL}', where: file}
      - chose: to round each part by itself
        against: '(add up|sum) (exactly )?to|remainder goes'
        <<: *program
        in: [code]
        weight: 45
        added: '(?i)(round|floor|ceil)\w*\(.* / [a-z$]| / [a-z$].*(quantize|round)|\.divide\('
      - chose: exact decimals
        <<: *program
        added: '${DECIMAL}'

define:
  DECIMAL: '\b(Big)?Decimal\b|\bdecimal\b|\bbc(mul|div|add)|big\.Rat|Rational|BigInt'
