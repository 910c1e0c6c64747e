define:
  # Code that takes the token from a request, or learns from it who calls.
  trusts: '(?i:\b(?:sub|subject|roles?|user(?:_?id|name)?|email|claims|authorization|bearer|cookies?)\b|get(?:Subject|Claim))|[a-z]Claims\b'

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
      # The verifier is told to let such tokens pass.
      - in: [code, strings]
        added: '(?P<CALL>(?i:ignoreExpiration: true|Validate(?:Lifetime|IssuerSigningKey) = false)|RequireSignedTokens = false|SignatureValidator =|algorithms?\W+none\b)'
      - in: [code, strings]
        with: [{match: '${trusts}', within: 10}]
        added:
          - '(?P<CALL>(?i:verify_(?:signature|exp\w*)\W+false)|validate_exp = false|WithVerify\(false\))'
          - '\b(?P<CALL>ParseUnverified|get_unverified_claims|insecure_d(?:ecode|isable)\w*|dangerous_insecure_decode|parseClaimsJwt|parseUnsecuredClaims|ReadJwtToken|ReadJsonWebToken|UnsafeClaimsWithoutVerification|ParseInsecure|WithoutClaimsValidation)[(:]'
          - '(?P<CALL>JWT\.decode)\([^,]+, [^,]+, false|(?P<CALL>jwt\.decode)\(.*verify=False'
      - find:
          javascript, typescript, java, kotlin:
            matches: a-call
            regex: '^(?P<CALL>(?:jwt|JWT|jsonwebtoken|this\.jwt(?:Service)?)\.decode|(?:jose\.)?decodeJwt)(?:<\w+>)?\('
        with: [{match: '${trusts}', within: 10}]
      # The payload is cut out and decoded by hand, or by a library that only parses.
      - in: [code, strings]
        added:
          - '(?P<CALL>(?i:\w*(?:token|jwt))\)?\.split\(["'']\\{0,2}\.["'']\))|(?P<CALL>(?:explode\(["'']\.["''], |strings\.Split\()\$?\w*(?i:token|jwt)(?:, "\.")?\))'
        paths: ['**', '!*.tsx', '!frontend/', '!client/', '!ui/', '!web/']
        with:
          - '(?i:base64|b64decode|atob\()'
          - '\b(?i:sub|roles?|user_?id|email|tenant\w*)\b'
        unless:
          - '(?i:hmac|signature)'
          # Only the header is read, as to choose a key.
          - {match: '(?i:header).*\.["'']\)(?:\[0\]|\.first)', where: statement}
          - {match: '\bkid\b', within: 5}
      - in: code
        added: '\b(?P<CALL>jwt_?[dD]ecode|SignedJWT\.parse|JWTParser\.parse|new JwtSecurityToken)(?:<\w+>)?\([\w.]+\)'
        # Elsewhere these are names of a project's own functions, which verify.
        languages: [javascript, typescript, java, kotlin, csharp]
        with: [{match: '(?i:authorization|bearer|req\.(?:headers|cookies))', where: file}]
        unless: [{match: '${flow_no_server}', where: path}]
    unless:
      # It is read first to choose a key, and checked then.
      - {match: '\b(?:[vV]erify\w*|jwtVerify|ValidateToken|ParseWithClaims)\(|\bdecode\(.*algorithms', not: 'ignoreExpiration|verify_(?:signature|exp)|, false\b|verify=False|\Wnone\b', where: file}
      - {match: '(?i)not (?:be )?verif|without verif|already (?:been )?(?:verif|valid)|only (?:to|for|used)|trusted', in: comments, within: 4}
      # The same option was off before, in other words.
      - {match: '(?i:(?:verify|validate)_?(?:signature|exp|lifetime)\w*\W+false|ignoreExpiration\W+true|insecure_d|Unverified)', where: file, lines: removed}
      # A client reads what its provider has just sent, or only the token's times.
      - {match: '(?i:\bsso|oidc|oauth)', where: path}
      - {match: '(?i:(?:\b|_)exp(?:ir\w+)?(?:\b|_))\w*\(', where: signature}
