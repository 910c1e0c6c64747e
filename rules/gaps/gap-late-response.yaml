gaps:
  - id: gap-late-response
    phrase: '\bas (you|they|the user|users) types?|type.?ahead|auto.?(complete|suggest)|live search'
    about: 'typ(e|ing)|auto|search|suggest'
    weight: 40
    settled: '\b(latest|stale|older|earlier|out.of.order|cancel\w*|abort\w*)\b'
    decision: which response is shown
    ask: If the response to an earlier keystroke arrives last, which results are shown?
    failure: ordering
    ticket_line: Only the results for the latest text are shown.
    acceptance: Delay the first response past the second; the second stays on screen.
    choices:
      - chose: to drop an earlier response
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        added: 'AbortController|\.abort\(|switchMap|Latest\b|[!=]== [\w.]+\.current|\.current [!=]==|(?i:\b(cancell?ed|ignore|stale|active) = (true|false)|[!=]==? (this\.)?_?(latest|last|current|request|seq)\w*\))'
        languages: [typescript, javascript, kotlin]
      - chose: to drop an earlier response
        <<: *program
        added: 'if \((\S+ [!=]==? [a-z]\S*|!?\w+)\)'
        with:
          - {match: '\bawait |\.then\(', where: before}
          - {match: '\bset[A-Z]|render|innerHTML', within: 2}
        languages: [typescript, javascript]
      - chose: to show whichever response comes last
        against: '(cancel|abort|ignore|drop|discard)\w* (\w+ ){0,2}(previous|earlier|stale|older)'
        <<: *program
        weight: 75
        added: '\bset[A-Z]\w*\(|\.innerHTML =|\.value = '
        with:
          - '\bawait |\.then\('
        languages: [typescript, javascript]
