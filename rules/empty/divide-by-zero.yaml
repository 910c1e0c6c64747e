rules:
  - id: divide-by-zero
    topic: empty results
    failure: empty-input
    weight: 58
    mode: request
    kinds: [source]
    in: code
    ask: What does ${function} give when `${name}` is empty or zero?
    fact: The line divides by a value from `${name}`; the function shows no check for zero.
    answer: A guard and the value that stands for "none", or why it cannot be zero.
    follow_up: Where does the error, NaN or infinity end up?
    trigger: an empty list or a zero total
    added:
      - '(?: //? |\.fdiv\()(?:\(\w+\) ?|float64\(|\()?(?:(?:len|count)\(\$?(?P<name>[\w.]+)\)|(?P<name>[\w.]+)\.(?:length|size|count|Count|Length|len)\b)'
      - '(?: //? |\.fdiv\()(?:\(\w+\) ?|float64\()?\$?(?:\w+(?:\.|->))*(?P<name>\w*(?:[tT]otal|[cC]ount|amount|units|visits|views|attempts|[sS]um\b)\w*)'
    unless:
      - '(?:\b(?:if|unless|while|assert|when|require)\b|(?i:max|nullif)\().*\b${name}\b|\b${name}\b.{0,12}(?: [>=!]=* ?[01]\b| \? |zero\?|positive\?|\|\| 1| or 1)|ZeroDivision'
