rules:
  - id: week-year
    topic: the turn of the year
    failure: time
    weight: 78
    kinds: [source]
    in: [code, strings]
    ask: Which year does ${function} give for 30 December, when that day falls in week 1 of the next year?
    answer: The ISO week-year with week numbers, the calendar year with months, and a test at New Year.
    follow_up: What does 1 January give when it falls in week 53?
    trigger: a date in the days around New Year
    any:
      - added: 'YYYY[-/.]?MM[-/.]?dd|dd[-/.]MM[-/.]YYYY'
        languages: [java, kotlin]
        fact: The pattern pairs `YYYY`, the week-based year, with month and day.
      - added: '(?:format|date)\(\W(?:Y\W*)?W\W|%Y.{0,3}%V|strftime\(.%V|isocalendar\(\)(?:\[1\]|\.week)|\.cweek\b|_, \w+ :?= .*ISOWeek\(|(?i:get_?(?:iso)?week(?:OfYear)?|\.isoWeek)\(|WEEK_OF_WEEK_BASED|iso_week\(\)\.week'
        fact: A week number stands with the calendar year.
        with: ['(?i:\.(?:get(?:Full)?)?year\b|%Y|getYear\()|\(\WY\W']
        unless: ['%G|\(\Wo\W|cwyear|(?i:week_?year|ISOWeek\.GetYear)|\.WEEK_BASED_YEAR|iso_week\(\)\.year']
