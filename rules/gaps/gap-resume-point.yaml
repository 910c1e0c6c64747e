gaps:
  - id: gap-resume-point
    phrase: '\b(incremental\w*|since the (last|previous)|where it (left off|stopped)|(sync|load|cop[yi]|fetch|pull|export|import|process|ingest)\w* (\w+ ){0,3}new (and|or) (changed|updated|modified)|resumable|only (the )?new (rows|records|events))|\bif (it|the job) (crashes|is interrupted|restarts)|\blate(.arriving)? (data|events|records|rows)\b'
    about: 'increment|since|left off|stopped|resum|new |sync|pipeline|checkpoint|restart|warehouse|crash|interrupt|late|export|batch|job|etl|ingest|consum|import'
    weight: 80
    settled: 'watermark|high.water|checkpoint|cursor|look.?back|offset|from the (start|beginning)|late\b.*${gap_span}|(max\w*|highest|newest|latest) \W?(updated|id\b|timestamp)'
    decision: where the next run starts
    ask: What marks where the next run starts, and what of rows that change during a run or share a timestamp?
    failure: partial-failure
    ticket_line: The next run starts from the newest row stored, less <overlap>. That mark is saved after the rows.
    acceptance: Add a row during a run, and crash another run halfway; the next run loses nothing.
    choices:
      - chose: to move the mark before the rows are stored
        against: '(checkpoint|watermark|cursor|offset).*\b(after|once)\b'
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        not: '\b(def|func|function|fn|fun|void|Task)\b'
        weight: 85
        added: '(?i)(save|set|store|write|update|advance|commit|put)\w*\W?\w*${MARK}\w*(\(| set)|${MARK}\w*(\.|->)(save|set|store|write|update|advance|put)\w*[(!]'
        with:
          - {match: '${gap_write}|(?i:\b(insert|upsert|load|write|flush|merge|send|publish|process|index)\w*\()', not: '${MARK}|(?i:log)', where: after, as: write}
        unless:
          - '${gap_tx}'
          - {match: '(?i)\b(insert|upsert|write|flush|merge|send|publish|process)\w*[( ]', not: '${MARK}|\b(def|func|function|fn|fun|void)\b', where: before}
      - chose: the clock at the end of the run as the next start
        <<: *program
        not: '(?i)log|print|(synced|loaded|updated|created|imported)_?at\W* ?[:=]|elapsed|duration'
        weight: 80
        added: '${gap_now}'
        with:
          - {match: '${MARK}|(?i:update \w+ set|\.(set|save|write|put))', where: statement}
          - {match: '${gap_write}|\b(for|while|each)\b', where: before}
        unless:
          - '${NEWEST}'
      - chose: a mark that a unique column completes
        <<: *program
        added: '(?i)\(\S+, \S+\) > ?\(|\bor \(?\S+ = \S+ and \S+ > |\bid > [?$:%@]'
      - chose: to read a little before the mark again
        <<: *program
        added: '(?i)(_at|dAt|time|stamp|modified) >= |look_?back|overlap|safety_?(lag|margin|window)|(since|after)\w*\(\S+ - '
      - chose: to skip rows that share the mark's timestamp
        <<: *program
        weight: 60
        added: '(?i)(_at|At|time|stamp|modified)\W? > [?$:%@]'
      - chose: the newest row as the next start
        <<: *program
        added: '${NEWEST}'
        with:
          - {match: '${MARK}|since', where: function}

define:
  MARK: '(?i:checkpoint|watermark|cursor|offset|last_?(run|sync|seen|id|processed)|position|progress|\bstate\b)'
  NEWEST: '(?i:\bmax(_?by\w*|OrNull|Of\w*)?\b|\[-1\]|\.last\b|getLast|(len\(\w+\)|length|size\(\)|count) ?- ?1\b|at\(-1\)|\[\^1\]|\bend\(|\.(is)?After\()'
