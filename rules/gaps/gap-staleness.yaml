gaps:
  - id: gap-staleness
    phrase: '${gap_add_cache}|\b(keep\w*|update) (the )?(search )?index\b'
    about: 'cach|index'
    settled: '\bttl\b|invalidat|evict|expire|${gap_span}'
    decision: how stale an answer may be
    ask: How old may a cached answer be, and which writes must clear it at once?
    failure: stale-cache
    ticket_line: An answer may be <time> old. <Writes> clear it at once.
    acceptance: Read, write, read again; the second read is new.
    choices:
      - chose: to clear the cache on a write
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        added: '(?i)(cache|redis)\w*(\.|->|::)(del|remove|evict|clear|forget|pop|incr)|invalidat\w+\(|CacheEvict|cache_clear'
      - chose: to let answers age out
        <<: *program
        weight: 10
        added: '(?i)ttl|expir|setex|${gap_now}'
        with:
          - {match: '(?i)cache', where: file}
      - chose: to keep an answer for ever
        <<: *program
        weight: 60
        added: '@(functools\.)?(lru_)?cache\b|(?i:cache)\w*(\[.*\] = |\.(set|put|insert)\()'
