rules:
  - id: secret-compared
    mode: request
    topic: comparing secrets
    failure: secrets
    weight: 68
    kinds: [source]
    in: code
    ask: This comparison stops at the first wrong byte. What keeps a caller from learning ${secret} by timing many guesses?
    fact: Line ${line} compares ${secret} with ordinary equality.
    answer: A constant-time comparison, and a refusal when the expected value is empty.
    follow_up: What passes when the secret is not configured?
    trigger: many timed guesses
    added:
      - '(?P<secret>[\w.]*(?i:signature|hmac|secret|api_?key|(?:admin|auth|api|webhook)_?token))(?: [!=]==? |\.[eE]quals\()[$a-zA-Z]'
      - '(?: [!=]==? |\.[eE]quals\()\$?(?P<secret>[\w.>-]*(?i:signature|hmac|secret|api_?key|(?:admin|auth|api|webhook)_?token|hexdigest))\b'
    not: '[!=]= (?:nil|null|None|undefined|true|false)\b|=>'
    with: ['(?i:headers?(?:[(\[]|\.)|hmac)']
    unless:
      # The code sends the secret, and checks whether its own copy is still current.
      - '(?i:cache|headers?\.(?:add|set|append|authorization =)|\b(?:fetch|axios|http_?client)\b|expires)'
