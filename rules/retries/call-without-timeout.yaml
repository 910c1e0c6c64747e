rules:
  - id: call-without-timeout
    topic: slow dependencies
    failure: timeouts
    weight: 56
    mode: request
    kinds: [source]
    ask: If the server behind ${CALL} accepts the connection and never answers, how long does ${function} wait, and what is held up meanwhile?
    fact: No time-out is set, and this client has none by default.
    answer: A time-out shorter than the caller's own, and what the caller gets when it runs out.
    follow_up: The other service hangs for five minutes. How many workers are left for other requests?
    trigger: a server that accepts the connection and never answers
    habit: 6
    any:
      - find:
          python:
            matches: named-call
            regex: '^(?:requests\.(?:get|post|put|patch|delete|head|request)|(?:urllib\.request\.)?urlopen)\('
            not:
              has:
                field: arguments
                has:
                  any:
                    - {kind: keyword_argument, regex: '^timeout', not: {regex: 'None$'}}
                    - kind: dictionary_splat
      - find:
          go:
            any:
              - {matches: named-call, regex: '^http\.(?:Get|Post|PostForm|Head|DefaultClient\.Do)\('}
              - {kind: composite_literal, regex: '^(?P<CALL>http\.Client)\{\}'}
          java, kotlin:
            matches: named-call
            regex: '^HttpClient\.newHttpClient\(\)$'
          rust:
            matches: named-call
            regex: '^reqwest::(?:get|Client::new)\([^()]*\)$'
          javascript, typescript:
            matches: named-call
            regex: '^axios\.(?:get|post|put|patch|delete)\('
        unless: [{match: '(?i:timeout|deadline|WithContext|signal)', where: file}]
      - fact: The call sets no time-out and no abort signal.
        habit: 12
        find:
          javascript, typescript:
            matches: named-call
            # Options that are not written out may hold a signal, and a relative address is a browser's.
            regex: '^fetch\(\s*(?:[\w.]+|["''`](?:https?:|\$\{)[^\n]*["''`]),\s*\{'
            not: {regex: '\bsignal\b|\.\.\.\w+,?\s*\}\s*\)|credentials:'}
        unless: [{match: '\b(?:window|document|localStorage)\.|["''](?:react|vue|svelte|@angular)', where: file}]
    unless:
      - {match: '${flow_no_server}', where: path}
