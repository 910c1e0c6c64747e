gaps:
  - id: gap-size
    phrase: '\b(export|list|return|load|download) (all|every)\b|\b(large|big|huge) (files?|datasets?|exports?|tables?)|\b(should|must|needs? to) (be (fast|scalable)|scale)\b|\bbackfill\w* .{0,40}\b(all|every|existing)\b'
    within: 2
    about: '\b(all|every|large|big|huge|fast|scal\w+|export|million|import)\b|backfill|thousand|slow'
    weight: 45
    settled: '\d[\d,.]* ?(k|m|[kmg]b|ms|million|rows|records|results|items|per page|seconds)\b|(at most|up to|max\w*|limit\w*)( \w+)? \d|stream|p9\d|batches of'
    decision: how large and how fast
    ask: How many records must this handle, in what time, and what happens past that?
    failure: growth
    ticket_line: It handles <n> records in <time>, and refuses more.
    acceptance: Run with ten times today's data; time and memory stay within the limit.
    choices:
      - chose: to load every row and filter in memory
        against: '\bin (the database|sql)\b'
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        weight: 80
        added: '(?i)(\.|::)((find|get|list)_?)?(all|many)(async)?(\(\)|\.select|\.to_a)'
        with:
          - {match: '(?i)(contains|includes?\??|stripos|indexOf)\(| in \S+\.lower', within: 6}
      - chose: to work in bounded pieces
        <<: *program
        added: '(?i)(batch|chunk|page)_?size|find_each|in_batches|fetchmany|\.iterator\(|chunk(ById)?\(|createReadStream|NewScanner|\b(min|clamp|coerce\w+)\(.*(limit|size|per_?page)'
      - chose: to hold everything in memory
        against: '\bstream(ed|ing)?\b|in (batches|chunks)'
        <<: *program
        weight: 45
        added: '(?i)\.(fetchall|readlines|findAll|read_?all\w*)\(|readFileSync|read_to_string|file_get_contents'
        unless:
          - '(?i)\b(limit|where) '
