rules:
  - id: local-time
    topic: time zones
    failure: time
    weight: 60
    kinds: [source]
    in: code
    answer: One named zone for the day or the comparison, and a test near midnight.
    follow_up: What happens on the day the clocks change?
    trigger: a user far from the server's zone, near midnight
    any:
      - ask: Whose day does ${match} mean, and what does a user in another time zone get near midnight?
        fact: A calendar day is worked out; the function names no time zone.
        added:
          - '\b(?:date|datetime|Date|DateTime|Carbon)(?:\.|::)[tT]oday\b(?:\(\))?|\bLocalDate\.now\(\)|\b(?:DateTime\.Now\.Date|Date\.(?:current|yesterday)|Time\.(?:current|now|zone\.now)\.(?:to_date|(?:beginning|end)_of_[dwm][aeo]\w+)|Time\.zone\.today)\b'
          - '\bnow\(\)(?:\.date(?:_naive)?\(\)|->(?:startOf|endOf)\w+\(\))|\w*\.setHours\(0, ?0[ ,0]*\)|Truncate\(24 ?\* ?time\.Hour\)|replace\(hour=0.*?\)|\btime\.Local\b|\w+\(\)\.startOf\(.{5}\)|Date\(\)\.toISOString\(\)\.s\w+|Now\(\)\.Format\(.{12}\)|\bnow\.Location\(\)|\bdate\(\WY-m-d\W\)'
          - '(?i:\w+_at::date|\bdate\(\w+_at\))|\w+(?:_at|At|_datetime)\.(?:to_date\b|date\(\)|Date\b|toLocalDate\(\))'
        in: [code, strings]
        unless: ['(?i:time.?zone[^.]|\btz|_tz\b|zone_?(?:id|info)|\.In\(|\butc\b)']
      - ask: ${match} is the server's local time. What is it compared with or stored beside, and what happens where the server is not on UTC?
        fact: The clock is read with no time zone.
        added: '\b(?:datetime\.now\(\)|DateTime\.Now\b|LocalDateTime\.now\(\)|Local::now\(\)\.naive_local|datetime\.fromtimestamp\([^,()]+\))'
        not: '(?i:timestamp\(\)|astimezone|ToUniversal|elapsed|\blog|\.Year)'
    unless:
      - {match: 'Time\.zone|\.to_date', where: line}
