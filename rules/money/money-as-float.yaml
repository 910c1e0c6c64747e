rules:
  - id: money-as-float
    topic: money arithmetic
    failure: money
    weight: 70
    mode: request
    kinds: [source, migration]
    in: code
    ask: With `${name}` as a binary float, where 0.1 + 0.2 is not 0.3, where is the result rounded before it is stored or compared?
    fact: "`${name}` is held as a floating-point number."
    answer: Whole minor units or a decimal type, or the one place that rounds.
    follow_up: Does the sum of a thousand lines still equal the total?
    trigger: an amount such as 19.99
    added:
      - '(?:\b(?:parseFloat|parseDouble|float)\(|\b(?:double|float|Double)\?? |t\.float :)[\w$.>-]*?(?P<name>${MONEY})\b'
      - '\b(?P<name>${MONEY})\W{0,2}(?: as f64|:? +(?:float(?:32|64)|f64|f32|Double|FLOAT|DOUBLE|REAL)\b| = (?:models\.FloatField|\S*Column\(\S*Float|float\(|parseFloat\())'
    not: '(?i:rate|percent|ratio|round|decimal|toFixed|format|toLocale)'
    with: [{match: '(?i:price|currenc|invoice|payment|refund|salary|wallet|subtotal)', where: file}]
    unless:
      # It was a float before.
      - {match: '(?i:float|double|f64)', where: hunk, lines: removed}
      # It is only shown.
      - {match: '${flow_no_server}', where: path}

define:
  MONEY: '\w*(?i:price|subtotal|balance|fee|refund|tax|salary|amount)'
