rules:
  - id: inclusive-range-end
    max_lines: 60
    topic: range boundaries
    failure: time
    weight: 56
    kinds: [source]
    in: [code, strings]
    answer: A half-open range, from the start up to but not including the next start, and a test on the boundary.
    follow_up: Do two periods side by side count each record exactly once?
    trigger: a record on the boundary
    any:
      - added: '23:59:59Z?["'' `]|[ (]23, ?59, ?59(?:, 0, \w.*)?\)|hour=23, minute=59, second=59\)'
        not: 'setTime\('
        ask: Which period gets a record stamped half a second after 23:59:59?
        fact: The range ends on a whole second.
      - added: '(?i:(?P<field>\w+_at|\w*[a-z](?-i:At)|\btimestamp)\W*(?:between (?:[:?$@%]|\w+ and)|<= ?[:$@]?\w*(?:end|to\b|until)|__range=|__lte=\w*end)|whereBetween\(.(?P<field>\w+_at))'
        ask: Where does a record go whose `${field}` is exactly on the end of this range, or later on that last day?
        fact: The range on `${field}` includes its end.
        unless: ['(?i:end_?of_?day|time\.max)']
