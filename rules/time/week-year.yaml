rules:
  - id: week-year
    topic: the turn of the year
    failure: time
    weight: 78
    mode: request
    kinds: [source]
    in: [code, strings]
    ask: Which year does ${function} give for 30 December, when that day falls in week 1 of the next year?
    answer: The ISO week-year with week numbers, the calendar year with months, and a test at New Year.
    follow_up: What does 1 January give when it falls in week 53?
    trigger: a date in the days around New Year
    any:
      - added: '"(?:YYYY[-/.]?MM[-/.]?dd|dd[-/.]MM[-/.]YYYY)'
        languages: [java, kotlin]
        fact: The pattern pairs `YYYY`, the week-based year, with month and day.
      - added: '(?:format|date)\(\WY\W*W\W|%Y.{0,3}%V'
        fact: The pattern pairs the calendar year with an ISO week number.
      - added: '(?:format|date)\(\WW\W|isocalendar\(\)(?:\[1\]|\.week)|\.cweek\b|_, \w+ :?= .*ISOWeek\(|(?i:getISOWeek|\.isoWeek)\(|WEEK_OF_WEEK_BASED'
        fact: An ISO week number stands with the calendar year.
        with: [{match: '(?i:\.(?:get(?:Full)?)?year\b|getYear\()|\(\WY\W', within: 3}]
        unless: ['%G|\(\Wo\W|cwyear|(?i:week_?year)|\.WEEK_BASED_YEAR']
