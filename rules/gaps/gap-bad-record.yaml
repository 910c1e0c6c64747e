gaps:
  - id: gap-bad-record
    phrase: '${gap_import}|\b(import|ingest|pars|load|upload)\w* .{0,40}\b(csv|feed|spreadsheet|jsonl)s?\b|\b(bad|messy|dirty) (data|rows|records)|\b(process|parse) (the |an? )?upload\w+ files?'
    not: 'imported from'
    about: 'import|ingest|pars|load|data|rows|records|csv|upload'
    weight: 60
    settled: 'dead.letter|quarantin|(invalid|bad|malformed|fail).*\b(skip|reject|abort|stop|report|aside|logg|written|go(es)? to)|(skip|reject|abort).*(invalid|bad|malformed|fail)|all.or.nothing'
    decision: what a bad record does
    ask: Does one bad record stop the run or get skipped, and who finds out?
    failure: swallowed-errors
    ticket_line: A bad record is set aside with its reason, and counted in the result.
    acceptance: Put one bad record among good ones; it is reported.
    choices:
      - chose: to set a bad record aside
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        added: '(?i)dead_?letter|\bdlq|quarantin|(reject|error|fail|bad|invalid|skipp|problem)\w*(\.(append|push|add)\b| << |\[\] = | = append)'
      - chose: to drop a bad record in silence
        against: '(invalid|bad|malformed|failed) (\w+ )?(row|record|line|item)s?.*\b(report|listed|dead.letter|quarantin|set aside|counted|abort|reject)|(report|list) (\w+ ){0,2}(invalid|bad|malformed|failed)'
        <<: *program
        weight: 70
        any:
          - added: '(?i)on_bad_lines\W+skip|errors\W+(coerce|ignore)|Result::ok|\.ok\(\)\)|rescue nil|catch ?(\(.*\))? ?\{ ?\}'
          - added: '${gap_catch}'
            with:
              - {match: '^\s*(continue|pass|next|return (None|null|nil));?$', where: inside}
            unless:
              - {match: '(?i)append|push|add\(|insert|write|raise|throw|\+\+|\+=| << |reject|dead', where: inside}
