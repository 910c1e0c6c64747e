gaps:
  - id: gap-token-trust
    phrase: '\b(accept|validate|authenticate|read|use|check)\w* .{0,30}\b(jwts?|bearer tokens?|id tokens?)|\b(be|make it) secure\b'
    about: 'token|jwt|link|webhook|\bkey|sign|secret|auth|password|code|otp|session'
    weight: 50
    settled: 'signature|signed|hmac|jwks|[RHE]S256|random|\d+ (bits|bytes)'
    decision: what makes a token hard to forge
    ask: What stops someone from guessing or forging the token?
    failure: secrets
    ticket_line: Tokens hold 128 random bits, or a signature that the server verifies.
    acceptance: Alter or forge a token; it is refused.
    choices:
      - chose: to read a token without checking its signature
        against: '(verif|check|validat)\w* (\w+ ){0,2}signature'
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        weight: 90
        any:
          - added: '(?i)verify(_signature)?\W+false|ParseUnverified|insecure_(disable|decode)|parseClaimsJwt|parseUnsecured|JWT\.decode\(\w+, nil|Validate(IssuerSigningKey) = false'
          - added: '(?i:jwt.?decode|decodeJwt|ReadJwtToken)\([^,]*\)|(?i:split|explode)\(\W{1,4}\.\W'
            with:
              - {match: '(?i)jwt|bearer|claims', where: file}
            unless:
              - {match: '(?i)verify\w*\(|ValidateToken|hmac', where: file}
      - chose: a token that can be guessed
        against: 'cryptographic|unguessable|secure(ly)? random|\d+ random (bits|bytes)'
        <<: *program
        weight: 85
        added: 'Math\.random|\brandom\.(choices?|rand\w+|sample|getrandbits)\(|new Random\(|ThreadLocalRandom|RandomStringUtils|Random\.(Shared|next)|\b(mt_)?rand\(|\brand\.(Intn?|Int63|IntN)\(|uniqid\(|(?i:(md5|sha1|= hash)\W.*(time|now)\()'
        with:
          - '(?i)token|code|otp|secret|(api|reset)_?key'
        unless:
          - {match: '(?i)jitter|sleep|backoff|delay|timeout', within: 2}
          - {match: 'crypto/rand|SecureRandom', where: file}
      - chose: a comparison whose timing gives the secret away
        against: 'constant.time|timing.safe'
        in: [code]
        kinds: [source, view, migration]
        not: '(?i)null|nil|none|undefined|len'
        weight: 60
        added: '(?i)(signature|digest|hmac|secret|api_?key|expected)\w*(\(\))?( [!=]==? [a-z$]|\.equals\()| [!=]==? \S*(signature|digest|hmac|secret|api_?key)\w*\b'
        with:
          - {match: '(?i)hmac|secret|api_?key', where: file}
      - chose: a random or signed token
        <<: *program
        added: '${gap_random}|(?i:jwt\.?verify|jwt\.(decode\(.*,|Parse(WithClaims)?\()|ValidateToken|parse(ClaimsJws|SignedClaims)|hmac|construct_?event|\.verify\(|sign(er|ing)(\.|->)\w+\()'
