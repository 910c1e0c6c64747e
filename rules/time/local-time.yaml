rules:
  - id: local-time
    topic: time zones
    failure: time
    weight: 60
    mode: request
    kinds: [source]
    ask: ${CLOCK} follows the server's time zone, while ${related} names its zone. Whose time is meant here, and what happens near midnight where the two differ?
    fact: The clock is read with no time zone, in a repository that mostly names one.
    answer: One named zone for the day or the comparison, and a test near midnight.
    follow_up: What happens on the day the clocks change?
    trigger: a server or a user that is not on UTC, near midnight
    habit: 6
    find:
      python:
        kind: call
        regex: '^(?P<CLOCK>(?:datetime\.)?(?:datetime\.now|datetime\.today|date\.today)\(\))$'
        elsewhere: {in: untouched, paths: ['*.py'], kinds: [source], text: 'timezone\.now\(\)|utcnow\(\)|\.now\((?:tz|UTC|timezone)', count: 3}
      ruby:
        kind: call
        regex: '^(?P<CLOCK>Date\.today|Time\.now\.(?:to_date|(?:beginning|end)_of_\w+))$'
        elsewhere: {in: untouched, paths: ['*.rb'], kinds: [source], text: 'Time\.(?:zone|current)|Date\.current', count: 3}
      csharp:
        kind: member_access_expression
        regex: '^(?P<CLOCK>DateTime\.(?:Now|Today))$'
        elsewhere: {in: untouched, paths: ['*.cs'], kinds: [source], text: '\.UtcNow', count: 3}
      java, kotlin:
        matches: a-call
        regex: '^(?P<CLOCK>LocalDate(?:Time)?\.now\(\))$'
        elsewhere: {in: untouched, paths: ['*.java', '*.kt'], kinds: [source], text: 'ZoneOffset\.UTC|ZoneId\.of|systemUTC', count: 3}
      javascript, typescript:
        kind: call_expression
        regex: '(?P<CLOCK>\w+\.setHours\(0, ?0[ ,0]*\))$'
        elsewhere: {in: untouched, paths: ['*.js', '*.ts'], kinds: [source], text: 'setUTCHours|Date\.UTC|[tT]imeZone:', count: 3}
    unless:
      # A point in time, or a span, is the same in every zone.
      - {match: '(?i:timestamp\(\)|astimezone|ToUniversal|elapsed|\.year\b|strftime|ToString\(|\blog)', where: statement}
      - {match: '${flow_no_server}', where: path}
