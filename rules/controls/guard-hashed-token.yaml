controls:
  - id: guard-hashed-token
    in: [code, strings]
    kinds: [source, migration]
    failure: secrets
    shows: guarded
    fact: stores only a hash
    weight: 35
    added: '(?i)sha-?256|bcrypt|argon2|scrypt|pbkdf2|password_hash'
