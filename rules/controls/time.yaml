controls:
  - id: risk-fixed-offset
    <<: &risk {failure: time, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: uses a fixed offset for a zone whose clocks change
    weight: 70
    about: '${ABOUT_DAYS}'
    added: '(?i)FixedZone|FixedOffset|ZoneOffset\.of|timezone\(timedelta|utc_?offset|offset_?(minutes|hours)|(tz|zone)_?offset|getRawOffset|[+-]0\d:00|OffsetDateTime\.of|toOffsetDateTime|\.getOffset\(|(Base|Get)UtcOffset|getTimezoneOffset|fixed_offset\(\)'
  - id: risk-fixed-span
    <<: *risk
    fact: takes a day, a month or a year for a fixed length of time
    weight: 55
    about: 'zone|local|daylight|\bdst\b|month|year|annual|same time|their time|(every|each) (day|morning)|daily'
    added: '(?i)\b24 ?\* ?(time\.Hour|60|3600)|\b86_?400|hours(=|\()24|\b24\.hours|(of|Add|From|plus)Hours\(24|\.plus\(\w+, (ChronoUnit\.)?DAYS|\bDAY_MS\b|MS_PER_DAY|(plus|Add|From)Days\((30|365)\)|Duration(\.of|::)Days\(|(days(=|\()|0, 0, )(30|365)\b|\b(30|365)(\.days| days| \* )'
    not: '(?i)ttl|expir|max.?age'
  - id: risk-month-overflow
    <<: *risk
    fact: adds a month in a way that runs past the end of a short one
    weight: 65
    about: 'month'
    added: 'set(UTC)?Month\(|AddDate\(0, [1-9a-z]|(modify|strtotime)\(.*month|->addMonths?\(|replace\(month='
    unless:
      - {match: '(?i)\bmin\(|last.?day|days_?in|monthrange|, 0\)\)?\.get|, 1, 0, 0', where: file}
  - id: guard-anchor-day
    <<: &guard {failure: time, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: keeps the day of the month through a short one
    weight: 45
    about: 'month'
    added: '(?i)anchor|last.?day|days_?in_?month|monthrange|lengthOfMonth|NoOverflow|end_?of_?month'
  - id: risk-closed-range
    <<: *risk
    fact: ends a range on an instant that belongs to the next, or just short of it
    weight: 45
    about: '${ABOUT_DAYS}'
    added: '(?i)23[:,] ?59|\bbetween [?$:%@]|whereBetween|\w+Between\(|__range=|(_at|At|time)\W? <= \S*(end|to|until|[?$])'
  - id: risk-zone-relabelled
    <<: *risk
    fact: labels a time with a zone, and does not convert it
    weight: 50
    about: 'zone|local'
    added: '\.replace\(tzinfo=|SpecifyKind|withZoneSameLocal|tzinfo=pytz|\.and_utc\(\)|\.replace\(tzinfo=None|shiftTimezone'
  - id: risk-server-clock
    <<: *risk
    fact: reads the date or the hour in the zone of the server
    weight: 60
    about: 'zone|local|countr|region|midnight'
    added: '\b(date|datetime)\.(today|now)\(\)|Local(Date|Time|DateTime)\.now\(\)|DateTime\.(Now|Today)\b|\b(Date\.today|Time\.(now|parse))\b|\.(get|set)(Hours|Day|Date)\(|systemDefault|time\.Local\b|Local::now|\b(date|strtotime|mktime)\(|ToLocalTime'
    not: '(?i)utc|zone|\btz\b'
  - id: risk-utc-day
    <<: *risk
    fact: cuts the day where UTC does
    weight: 60
    about: 'zone|local|countr|region|midnight'
    added: 'toISOString\(\)\.(slice|split|substr)|(utcnow\(\)|now\(\S*(utc|UTC)\)|timezone\.now\(\))\.date\(\)|Truncate\(24|UtcNow\.Date|Utc::now\(\)\.date|LocalDate\.(now|ofInstant)\(.*UTC|truncatedTo\(\S*DAYS|(?i:\bdate\(\w*\.?\w+_at\)|_at::date|date_trunc\(.day., [\w.]+\))|getUTC(Day|Hours|Date)|(_at|At)\.(date\(\)|to_date|Date\b|date_naive|toLocalDate|Format\("2006-01-02")|time\.Parse\("2006-01-02'
    not: '(?i)at time zone'
  - id: risk-part-of-span
    <<: *risk
    fact: takes one part of a length of time for the whole
    weight: 75
    added: '\)\.seconds\b|(age|elapsed|delta|diff)\w*\.seconds\b|( - .*\)|elapsed|age|span)\.(Seconds|Minutes|Hours|Milliseconds)\b[^(]|to(Seconds|Minutes|Hours)Part\(|Period\.between.*getDays|->diff\(.*\)->[dhis]\b'
  - id: risk-seconds-and-millis
    <<: *risk
    fact: compares seconds with milliseconds
    weight: 70
    added: '\b(exp|iat|expires_in|timestamp)\b.*(Date\.now|currentTimeMillis)|(Date\.now|currentTimeMillis)\(\).*\b(exp|iat|expires_?[iI]n|\w+_SECONDS|\w+Seconds)\b'
    not: '1_?000|1e3'
  - id: guard-named-zone
    <<: *guard
    fact: works in a named time zone
    weight: 55
    about: 'zone|local|daylight|\bdst\b|countr'
    added: '(?i)ZonedDateTime|atZone\(|atStartOfDay\(\w|ZoneInfo|(in_time_zone|use_zone|astimezone|with_?timezone|setTimezone|setZone|localize|\.tz)\(\S*\w|at time zone|LoadLocation|(?-i:\.In\()|timeZone[:,]|new \\?DateTimeZone|from_local_datetime|(from|to)ZonedTime|tzinfo=\w*(tz|zone)'
  - id: risk-application-zone
    <<: *risk
    fact: takes the zone of the application for that of the customer
    weight: 55
    about: 'zone'
    added: 'in_time_zone($|[^(])|Time\.zone\.|Date\.current|\.(all_day|beginning_of_day)|timezone\.local(date|time)\(\)|__date=|\b(today|now)\(\)->startOf|Carbon::today\(\)|whereDate\('
    unless:
      - {match: '(?i)use_zone|in_time_zone\(|find_zone|TimeZone\[|override\(|activate\(|at time zone', where: file}
  - id: risk-week-year
    <<: *risk
    fact: formats a date with the year of its week, or a 12-hour clock
    weight: 65
    added: '(ofPattern|SimpleDateFormat)\("(YYYY|[^"a]*hh:mm[^"a]*")'
  - id: risk-month-drift
    <<: *risk
    fact: steps from month to month, so that one short month moves all later dates
    weight: 55
    about: 'month'
    added: '\w = \w+\.(plusMonths|AddMonths|next_month|checked_add_months)|\w (\+= (1\.month|relativedelta\(months)|>>= 1)'
  - id: risk-clock-read-once
    <<: *risk
    fact: reads the clock once, when the program starts
    weight: 65
    added: '(def \w+\(.*|default)=\S*\.(now|utcnow|today)\(\)|^[A-Z_]+ = \S*\.(now|utcnow|today)\(|^\s*[A-Z_]+ = .*\.(ago|from_now)|static .* = \w+\.(now\(|(Utc)?Now\b)'
  - id: test-zone
    <<: &test {failure: time, shows: tested, in: [code, strings], kinds: [test]}
    fact: tries another time zone
    demanded: '${gap_test}.*(time.?zones?|\bdst\b|daylight)'
    added: '(America|Europe|Asia|Australia|Pacific)/|(?i:\bdst\b|daylight|midnight)'

define:
  ABOUT_DAYS: '\bda(y|ily|te)|(yester|to)day|night|morning|month|week|schedul|\d ?[ap]m|\d:\d\d|zone|local|hours'
