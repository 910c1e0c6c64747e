rules:
  - id: token-unverified
    topic: trust in a token
    failure: access
    weight: 86
    kinds: [source]
    ask: What refuses a forged or expired token before ${function} uses its claims?
    fact: ${CALL} reads a token without checking all of it.
    answer: The call that checks signature and expiry first, or why the claims are not trusted.
    follow_up: What does a token with an edited subject get?
    trigger: a forged or expired token
    any:
      - in: [code, strings]
        added:
          - '(?P<CALL>(?i:verify_(?:signature|exp\w*)\W+false|ignoreExpiration: true|Validate(?:Lifetime|IssuerSigningKey) = false|validate_exp = false))'
          - '\b(?P<CALL>ParseUnverified|get_unverified_claims|insecure_d(?:ecode|isable)\w*|dangerous_insecure_decode|parseClaimsJwt|parseUnsecuredClaims|ReadJwtToken)[(:]'
          - '(?P<CALL>JWT\.decode)\(\w+, nil, false|(?P<CALL>jwt\.decode)\(.*verify=False'
      - find:
          javascript, typescript, java, kotlin:
            matches: a-call
            regex: '^(?P<CALL>(?:jwt|JWT|this\.jwtService)\.decode|(?:jose\.)?decodeJwt)(?:<\w+>)?\('
    unless:
      # It is read first to choose a key, and checked then.
      - {match: '\b(?:[vV]erify\w*|jwtVerify|ValidateToken|ParseWithClaims)\(|\bdecode\(.*algorithms', not: 'ignoreExpiration|verify_(?:signature|exp)', where: file}
      - {match: '(?i)not (?:be )?verif|without verif|already (?:been )?(?:verif|valid)|only|trusted', in: comments, within: 4}
