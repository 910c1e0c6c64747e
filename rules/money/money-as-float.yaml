rules:
  - id: money-as-float
    topic: money arithmetic
    failure: money
    weight: 70
    kinds: [source, migration]
    in: code
    ask: With `${name}` as a binary float, where 0.1 + 0.2 is not 0.3, where is the result rounded before it is stored or compared?
    fact: "`${name}` is held as a floating-point number."
    answer: Whole minor units or a decimal type, or the one place that rounds.
    follow_up: Does the sum of a thousand lines still equal the total?
    trigger: an amount such as 19.99
    added:
      - '(?:\b(?:float(?:64)?|parseFloat|floatval|parseDouble)\(|\(float\) ?|\b(?:double|float|Double)\?? |t\.float :)[\w$.>-]*?(?P<name>\w*${MONEY}\w*)'
      - '(?P<name>\w*${MONEY}\w*)\W{0,2}(?:\.to_f\b|\.toDouble\(| as f64|:? +(?:float(?:32|64)?|f64|f32|Double|Float|FLOAT|DOUBLE|REAL)\b| = (?:models\.FloatField|\S*Column\(\S*Float|float\(|parseFloat\())'
      - '(?P<name>\w*${MONEY}\w*) \* (?:[01]\.\d+(?:[ ;)]|$)|.*toFixed\(2\)\))|(?P<name>\b(?:sub)?total(?:_price|_amount)?|balance) :?= 0\.0$'
    with: ['${MONEY}']
    not: '(?i:function get|rate|percent|ratio|balancer|weight|round|decimal|\.(?:zero|positive|negative)\?)'
    unless:
      - {match: '^\w+: (?:Optional\[)?float\b', where: line}

define:
  MONEY: '(?i:amount|price|\bcost|subtotal|balance|\bfees?\b|_fee|refund|\btax|_tax|discount|cents|salary)'
