controls:
  - id: guard-time-limit
    <<: &guard {failure: timeouts, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: limits how long it waits
    weight: 60
    added: '${TIME_LIMIT}'
  - id: guard-work-stopped
    <<: *guard
    fact: stops the work that it gave up on
    weight: 35
    about: '${ABOUT_WAITING}'
    added: '(?i)\.abort\(|\.cancel\w*\(|kill|destroy|terminate|WithContext\(|CommandContext|signal'
  - id: risk-connect-limit-only
    <<: &risk {failure: timeouts, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: limits the time to connect, and not the wait for an answer
    weight: 80
    added: '(?i)connect(ion)?_?time_?out|open_timeout|Dialer\{|TLSHandshakeTimeout|ResponseHeaderTimeout|timeout=\(\S+, None'
    unless:
      - {match: '(?i)(read|request|response|call|socket|total)_?time_?out|(\.|->|\W)timeout\W{0,2}(\(|=>)|CURLOPT_TIMEOUT|With(Timeout|Deadline)|Client\{.*Timeout|orTimeout', where: file, not: 'None|Dialer'}
  - id: risk-wait-without-limit
    <<: *risk
    fact: waits for another system with no limit
    weight: 32
    about: '${ABOUT_WAITING}'
    added: '\b((requests|session)\.(get|post|put)|urlopen|http\.(Get|Post|DefaultClient\.Do)|(await|return) fetch|axios\.\w+|subprocess\.run|reqwest::(get|Client::new)|newHttpClient|Net::HTTP\.\w+|RestTemplate)\(|&http\.Client\{\}'
    unless:
      - {match: '${TIME_LIMIT}|signal|WithContext', where: function}
  - id: risk-context-dropped
    <<: *risk
    fact: does not hand its deadline on to the call
    weight: 55
    about: '${ABOUT_WAITING}'
    any:
      - added: 'context\.(Background|TODO)\(\)|CancellationToken\.None|http\.(NewRequest|Get|Post)\(|\.(Query|QueryRow|Exec)\("|exec\.Command\('
        with:
          - {match: '\bctx\b|CancellationToken \w|r \*http\.Request', where: function}
        unless:
          - {match: 'WithContext\(|\(ctx, "', where: function}
      - added: '(?P<limit>\w+) = new (AbortController|CancellationTokenSource)'
        unless:
          - {match: '\b${limit}\.(signal|Token)\b|= ${limit};', where: after}
  - id: risk-limit-per-attempt
    <<: *risk
    fact: gives each attempt the whole time limit
    weight: 60
    about: 'whole|overall|total|in all|budget|within|deadline'
    added: '${TIME_LIMIT}'
    not: '(?i)remaining|deadline|left|except|catch|rescue|setTimeout\(r'
    with:
      - {match: '^(for|while|repeat|loop)\b|\.times do', where: around}
    unless:
      - {match: '(?i)remaining|deadline|budget|elapsed', where: function}
  - id: risk-wait-before-limit
    <<: *risk
    fact: waits with no limit before it reaches the wait that has one
    weight: 60
    about: '${ABOUT_WAITING}'
    added: '(?i)\.(readAllBytes|readText|readLine|ReadToEnd|read|read_to_string)\('
    not: '(?i)async|thread'
    with:
      - {match: '(?i)\.(waitFor|WaitForExit|wait)\(\w', where: after}
  - id: risk-future-without-limit
    <<: *risk
    fact: waits for a result with no limit
    weight: 55
    about: '${ABOUT_WAITING}'
    added: '(?i:async|future|submit)\w*(\(.*\))?\.(get|join|result)\(\)|\.waitFor\(\)|\.WaitForExit\(\)|\.communicate\(\)'
    unless:
      - {match: '(?i)(or|on|with)timeout|wait_for', where: function}
  - id: risk-work-runs-on
    <<: *risk
    fact: stops waiting, but leaves the work running or waits for it after all
    weight: 60
    about: '${ABOUT_WAITING}'
    any:
      - added: 'Promise\.race|Task\.WhenAny|time\.After\(|\.get\(\w+, TimeUnit|Timeout\.timeout'
        unless:
          - {match: '(?i)abort|cancel|kill|destroy|ctx\.Done', where: function}
      - added: '\.result\(timeout'
        with:
          - {match: '^with .*Executor', where: around}
      - languages: [kotlin]
        added: 'withTimeout\w*\('
        with:
          - {match: '\.execute\(\)|Thread\.sleep|\.readText\(|\.get\(\)', where: inside}
        unless:
          - {match: 'runInterruptible', where: function}
      - added: 'clearTimeout\('
        with:
          - {match: 'await \w+\.(json|text|arrayBuffer)\(|return \w+\.(json|text)\(', where: after}
  - id: risk-limit-ignored
    <<: *risk
    fact: sets a time limit that the client does not read
    weight: 80
    added: '(?i)session\.timeout = |\bfetch\(.*\btimeout: '

define:
  ABOUT_WAITING: 'time.?out|times out|hang|slow|deadline|within|second|\d ?m?s\b|stuck|block|unresponsive|cancel|outage|unavailable|unreliable|flaky|\bdown\b|third.party|external'
  TIME_LIMIT: '(?i:time_?out|deadline|CancelAfter|wait_for|AbortSignal|AbortController|new CancellationTokenSource\(\w|TimeUnit\.\w+\))'
