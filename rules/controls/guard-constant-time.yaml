controls:
  - id: guard-constant-time
    in: [code, strings]
    kinds: [source, migration]
    failure: secrets
    shows: guarded
    fact: compares secrets in constant time
    added: '(?i)compare_digest|timingSafeEqual|ConstantTime|hmac\.Equal|secure_compare|hash_equals|MessageDigest\.isEqual|FixedTimeEquals|ct_eq|verify_slice'
