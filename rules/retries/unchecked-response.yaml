rules:
  - id: unchecked-response
    topic: hidden failures
    failure: swallowed-errors
    weight: 55
    kinds: [source]
    in: code
    ask: When the server answers ${call} with a 429 or a 500, what does ${function} make of that body?
    fact: This client does not raise on an error status, and the function never looks at it.
    answer: A check of the status before the body is used, and what the caller gets then.
    follow_up: The error body is valid JSON without the expected field. Where does that surface?
    trigger: an error status from the other service
    any:
      - languages: [python]
        added: '(?:= |return )(?P<call>(?:requests|httpx)\.(?:get|post|put|patch|request))\('
        with: ['\.json\(\)|json\.loads\(\w+\.(?:text|content)']
      - languages: [typescript, javascript]
        added: '= await (?P<call>fetch)\('
        with: ['\.json\(\)']
      - languages: [go]
        added: ':?= (?P<call>http\.(?:Get|Post|PostForm)|[\w.]*[cC]lient\.Do)\('
        with: ['NewDecoder\(|Unmarshal\(']
    unless:
      - '(?i:status|\.ok\b|\.error\b|["'']error|success)'
