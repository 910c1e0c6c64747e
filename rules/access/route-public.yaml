rules:
  - id: route-public
    topic: who may do this
    failure: access
    weight: 78
    kinds: [source]
    in: [code, strings]
    ask: With ${mark} here, what can a caller who has not signed in read or trigger, and how often?
    fact: Line ${line} opens this code to callers who have not signed in.
    answer: What it gives away or changes, and the token, signature or rate limit that stands in for signing in.
    follow_up: Someone calls it in a loop with guessed ids. What do they learn?
    trigger: a request with no credentials
    added: '(?P<mark>\bAllowAnonymous\b|\bAllowAny\b|\b[pP]ermitAll\b|@Public\(\)|skip_before_action :(?:authenticate|authorize|require_)\w*|withoutMiddleware\(\W+auth|\bauth: false|login_not_required|(?:permission|authentication)_classes = (?:\[\]|\(\)))'
    not: '^\s*(?:import|from|using)\b'
    unless: [{match: '(?i:health|log_?in|sign_?(?:in|up)|register|/static)', where: decorators}]
