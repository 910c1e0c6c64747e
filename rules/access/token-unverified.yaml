rules:
  - id: token-unverified
    topic: trust in a token
    failure: access
    weight: 86
    kinds: [source]
    in: [code, strings]
    ask: What refuses a forged or expired token before its claims are used here?
    fact: "${match} reads a token without checking all of it."
    answer: The call that checks signature and expiry first, or why the claims are not trusted.
    follow_up: What does a token with an edited subject get?
    trigger: a forged or expired token
    any:
      - added: '(?i:verify_(?:signature|exp)\W+false|ignoreExpiration: true|Validate(?:Lifetime|IssuerSigningKey) = false)|ParseUnverified|get_unverified_claims|insecure_d(?:ecode|isable)\w*|parseClaimsJwt|ReadJwtToken|JWT\.decode\(\w+, nil, false|jwt\.decode\(.*verify=False'
      - added: '\b(?:jwt|JWT)\.decode\([\w.]+\)|\b(?:jwtDecode|decodeJwt)\('
    unless: ['\b(?:[vV]erify\w*|ValidateToken|ParseWithClaims)\(']
