rules:
  - id: secret-compared
    topic: comparing secrets
    failure: secrets
    weight: 68
    kinds: [source]
    in: [code, strings]
    ask: This comparison stops at the first wrong byte. What keeps a caller from learning ${secret} by timing many guesses?
    fact: Line ${line} compares ${secret} with ordinary equality.
    answer: A constant-time comparison, and a refusal when the expected value is empty.
    follow_up: What passes when the secret is not configured?
    trigger: many timed guesses
    any:
      - added: '(?P<secret>[\w.]*(?i:signature|hmac|secret|api_?key|(?:admin|auth|api|reset|csrf|stored|webhook)_?token))(?:["''][\])])?(?: [!=]==? |\.[eE]quals\()[$a-zA-Z]'
      - added: '(?: [!=]==? |\.[eE]quals\()\$?(?P<secret>[\w.>-]*(?i:signature|hmac|secret|api_?key|(?:admin|auth|api|reset|csrf|stored|webhook)_?token|expected_?(?:sig|token)|hexdigest))\b'
    not: '[!=]= (?:nil|null|None|undefined|true|false)\b|=>|(?i:type|\.len|oauth)'
    with: ['(?i:header|hmac|\breq(?:uest)?\b|params|verif|authenticat)']
