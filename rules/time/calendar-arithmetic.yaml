rules:
  - id: calendar-arithmetic
    topic: calendar edges
    failure: time
    weight: 54
    kinds: [source]
    in: code
    answer: Calendar arithmetic in the right zone, and a test on that date.
    follow_up: Does the error add up over several periods?
    trigger: a clock change, or the end of a month
    any:
      - added: '(?i:date|day|tomorrow|start|next|due|getTime).*(?:[-+/] \(?(?:\w+ \* )?(?:86_?400(?:_?000)?\b|24 ?\* ?(?:60|3600|time\.Hour)|1000 \* 60 \* 60 \* 24)|\.Add\(24 ?\* ?time\.Hour|timedelta\(hours=24|\+ 24\.hours|(?:plus|Add)Hours\(24\))'
        not: '(?i:expir|sent|ttl|utc|cutoff|age\b|timeout)'
        ask: On the day the clocks change, which has 23 or 25 hours, what date does ${function} arrive at?
        fact: A day is taken to be 24 hours.
      - added: '\.set(?:UTC)?Month\(.*[-+]|\.AddDate\(0, -?[1-9a-z]\w*, 0\)|\.replace\((?:month|year)=.*[-+]|(?:modify|strtotime)\(.{5}month'
        in: [code, strings]
        ask: What date does ${function} give when it starts from the 31st, or from 29 February?
        fact: The month or year is moved while the day is kept.
        unless: ['first day|day=1\b|setDate\(1\)|, 1, 0, 0']
