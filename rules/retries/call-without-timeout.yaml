rules:
  - id: call-without-timeout
    topic: slow dependencies
    failure: timeouts
    weight: 56
    kinds: [source]
    in: code
    ask: If the server behind ${call} accepts the connection and never answers, how long does ${function} wait?
    fact: The call sets no time-out, and this client has none by default.
    answer: A time-out shorter than the caller's own, and what the caller gets when it runs out.
    follow_up: The other service hangs for five minutes. How many workers are left for other requests?
    trigger: a server that accepts the connection and never answers
    any:
      - languages: [python]
        added: '\b(?P<call>requests\.(?:get|post|put|patch|delete|request)|urlopen)\('
        unless:
          - {match: '\*\*\w', where: statement}
      - languages: [go]
        added: '\b(?P<call>http\.(?:Get|Post|PostForm|Head|DefaultClient\.Do))\(|(?P<call>http\.Client)\{\}'
        unless:
          - 'WithContext|WithDeadline'
      - languages: [typescript, javascript]
        added: '\bawait (?P<call>fetch|axios(?:\.(?:get|post|put|patch|delete))?)\('
        fact: The call sets no time-out or abort signal.
        weight: 50
        unless:
          - {match: ['\(\s*["''`]/', 'signal|\.\.\.\w|, \w+\)'], where: statement}
          - {match: '(?i:\b(?:window|document|localStorage)\.|react|\bvue\b|svelte)', where: file}
          - {match: '(?i:(?:^|/)(?:scripts?|static|public|client|frontend|web|ui|assets|wwwroot)/)', where: path}
      - languages: [java, kotlin, rust]
        added: '(?P<call>HttpClient\.newHttpClient|new RestTemplate|\.openConnection|reqwest::(?:get|Client::new))\('
        unless:
          - {match: '(?i:timeout)', where: file}
    unless:
      - '(?i:timeout)'
      - {match: '(?:^|/)(?:tools|scripts?|bin|examples?)/', where: path}
      - {match: '^import fetch\b', where: file}
