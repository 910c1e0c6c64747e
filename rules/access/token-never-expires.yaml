rules:
  - id: token-never-expires
    topic: a token's lifetime
    failure: access
    weight: 76
    kinds: [source]
    in: code
    ask: If a token from ${function} leaks, when does it stop working?
    fact: Line ${line} issues a token, and the file shows no expiry.
    answer: An expiry that is set here and checked on use, and a way to revoke it.
    follow_up: Does it still work after a change of password?
    trigger: an old token that has leaked
    any:
      - added: '(?i:\bjwt(?:\.|::)(?:sign|encode|NewWithClaims|create))\(|Jwts\.builder|new (?:JwtSecurityToken|SignJWT)\('
      - added: '(?i:token\b ?:?=.*(?:random|secrets\.|uuid|generate|guid))'
        with: ['(?i:reset|invit|magic)']
    unless:
      - {match: '(?i:\bexp?\b|setex|expir|ttl|max_?age|valid_?(?:until|for)|(?:sent|created)_?at)', where: file}
