gaps:
  - id: gap-staleness
    phrase: '${gap_add_cache}|\b(keep\w*|update) (the )?(search )?index\b'
    about: 'cach|index'
    weight: 80
    settled: '\bttl\b|invalidat|evict|expire|${gap_span}'
    decision: how stale an answer may be
    ask: How old may a cached answer be, and which writes must clear it at once?
    failure: stale-cache
    ticket_line: An answer may be <time> old. <Writes> clear it at once.
    acceptance: Read, write, read again; the second read is new.
    fills: '(?i)(ttl|expir|lifetime|max_?age).*?(?P<time>\d+ ?\* ?time\.\w+|\d+\.(second|minute|hour|day)s?|(seconds|minutes|hours|days)=\d+|(of|From)(Seconds|Minutes|Hours|Days)\(\d+\))'
    choices:
      - chose: to clear the cache on a write
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        added: '(?i)(cache|redis)\w*(\.|->|::)(del|remove|evict|clear|forget|pop|incr)|invalidat\w+\(|CacheEvict|cache_clear'
      - chose: to write through the cache
        <<: *program
        added: '(?i:cache)\w*(\[.*\] = |(\.|->|::)(set|put|insert|write)\()'
        with:
          - {match: '${gap_store}|(?i:(store|repo\w*)\.(apply|set|add|remove|write))', where: before}
      - chose: to let answers age out
        against: 'invalidat\w+.*\b(on|when|after)\b'
        <<: *program
        weight: 10
        added: '(?i)ttl|expir|setex|${gap_now}'
        with:
          - {match: '(?i)cache', where: file}
      - chose: to keep an answer for ever
        against: '\bttl\b|invalidat|cach\w+.*(expire|${gap_span})'
        <<: *program
        weight: 60
        added: '@(functools\.)?(lru_)?cache\b|(?i:cache)\w*(\[.*\] = |\.(set|put|insert)\()'
