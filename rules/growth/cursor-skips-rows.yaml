rules:
  - id: cursor-skips-rows
    topic: paging
    failure: ordering
    weight: 66
    kinds: [source]
    in: [code, strings]
    answer: A cursor taken from the last row read, with the id as a tie-breaker, or an overlap that is safe to repeat.
    follow_up: A slow transaction commits a row with an earlier time. Which run sees it?
    trigger: rows written at the moment of the cut
    any:
      - added: '(?P<field>\w+_at|\w+[a-z]At|\btimestamp)(?:\W? [<>]=? |__[gl]te?=|: \{ [gl]te?: )[^<>]{0,70}?(?i:since\).*limit|cursor|watermark|checkpoint|last_?(?:sync|seen|run|poll|processed))'
        ask: When several rows share the `${field}` at which one read stopped, which of them does the next read skip or repeat?
        fact: The position is kept as `${field}` alone.
        unless: [{match: '(?i:\bid\)? [<>]|, id\)|id__[gl]t|\bid: \{)', where: statement}]
      - added: '(?P<mark>(?i:watermark|checkpoint|last_?(?:sync|run|poll))\w*)\W{0,2} = .*(?i:now\b|Time\.current|new Date\(\))'
        ask: Which run picks up a row that changes after the read but before `${mark}` is set?
        fact: "`${mark}` is set from the clock after the rows were read."
        with: [{match: '(?:[>(,=] ?|since )[\w.$>-]*${mark}', where: before}]
