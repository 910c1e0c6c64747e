gaps:
  - id: gap-time-zone
    phrase: '${gap_digest}|\b(weekly|monthly|scheduled) exports?\b|\bschedul\w+\W+(\w+ ){0,2}(posts?|messages?|publi\w+|e-?mails?|send\w*|reports?|articles?|announcements?|campaigns?)\b|\b(post|message|e-?mail|report) scheduling|\b(send|publish) later\b|\b(daily|nightly) (\w+ )?(report|job|total|export|limit|quota|digest|summary|rollup|run|revenue|sales)|\b(runs?|sends?|sent|resets?|reports?) (\w+ ){0,3}(daily|nightly|at \d\d?(:\d\d)? ?[ap]m)|\b((every|each) (day|night|morning|monday)|midnight|end of (the )?(day|month)|(yesterday|today).s (orders|sales|revenue|totals?|events|data|signups|transactions|usage)|previous day|(totals?|revenue|sales|group\w*) (by|per) day)\b|\b(handle|support|respect|mind)\w* (\w+ )?time.?zones|\bin local time|\b(aggregat|count|sum|bucket)\w* (\w+ ){0,2}(per|by) (day|week|month)|\b(report|total|summary)s? (for|of) (last|this|the previous) (week|month)'
    about: 'remind|digest|\bda(y|ily|te)|(yester|to|mon)day|night|morning|month|week|schedul|\d ?[ap]m|zone|local time'
    weight: 80
    settled: '(\w''s|s''|their|its|own|account|store|server|company|configured|stored|profile|browser) (\w+ )?(time.?zone|local time)|time.?zone( is|:| of| from| stored| set)|\b(utc|gmt|iana|pacific|eastern|[ECMP][SD]?T|CES?T|IST|JST)\b|\b(america|europe|asia|africa|australia)/'
    decision: whose time zone a day is in
    ask: 'In whose time zone do its days and hours count: each user''s, the server''s or UTC?'
    failure: time
    ticket_line: A day runs from midnight to midnight in <zone>.
    acceptance: Add a record at 23:30 local time, on a server in another zone; it counts for that day.
    fills: '\b(?P<zone>(America|Europe|Asia|Africa|Australia)/\w+|\w+\.(time_?[zZ]one|tz))\b'
    choices:
      - chose: days of 24 hours in a zone whose clocks change
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        weight: 55
        added: '24 ?\* ?(time\.Hour|60|3600)|\b86_?400|(?i:hours[=(]24)'
        with:
          - {match: '${ZONE}', where: file}
      - chose: a named time zone
        <<: *program
        added: '${ZONE}'
      - chose: the server's time zone
        against: '(\w''s|s''|their) (own )?(time.?zone|local (time|day|date))|\b(america|europe|asia|australia)/|\b(in|is|are) utc\b'
        <<: *program
        weight: 70
        added: '\b(date|Date(Time)?|datetime)\.([tT]oday|Now|now\(\)\.date|yesterday)\b|datetime\.now\(\)(\.| -)|LocalDate\.now\(\)|systemDefault|\.(setHours|getDate|getDay)\(|time\.Local|Local::now|fromtimestamp\([^,]*$|\bdate\(.Y'
      - chose: UTC
        against: '(\w''s|s''|their) (own )?(time.?zone|local (time|day|date))|\b(america|europe|asia|australia)/'
        <<: *program
        weight: 20
        added: '\b(UTC|utc|Utc)(now|Now)?\b|toISOString\(\)\.s'

define:
  ZONE: '(?i:ZoneInfo|pytz|LoadLocation|with_timezone|tz_convert|ConvertTime|\.In\(loc|ZoneId\.of|(in_time|use|find)_zone|at time zone|chrono_tz|DateTimeZone|(time)?Zone: |(set|get)(Time)?Zone\(|zonedTime|\w(\.|->)(tz|time_?zone|zone(Id)?)\b[,)(])'
