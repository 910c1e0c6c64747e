controls:
  - id: guard-constant-time
    <<: &guard {failure: secrets, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: compares secrets in constant time
    added: '(?i)compare_digest|timingSafeEqual|ConstantTime|constant_time|hmac\.Equal|secure_compare|hash_equals|MessageDigest\.isEqual|FixedTimeEquals|ct_eq|verify_slice'
  - id: guard-hashed-token
    <<: *guard
    fact: stores only a hash
    weight: 40
    about: '${ABOUT_SECRETS}'
    added: '(?i)sha-?256|bcrypt|argon2|scrypt|pbkdf2|password_hash|Hash::make|digest'
    unless:
      - {match: '(?i)hmac', where: file}
  - id: guard-replay-window
    <<: *guard
    fact: refuses a signed request that is too old
    weight: 55
    about: 'signature|signed|hmac|replay'
    added: '(?i)tolerance|max_?(age|skew)|\bskew|\babs\(|\.abs\b|replay|nonce'
  - id: guard-algorithm
    <<: *guard
    fact: fixes the algorithm that a token may use
    weight: 35
    about: 'jwt|token'
    added: '(?i)algorithms?\W+[\[(\w]|ValidMethods|SigningMethod\w+\)|ValidAlgorithms|Algorithm(::|\.)|verifyWith'
  - id: guard-few-guesses
    <<: *guard
    fact: limits the guesses
    weight: 45
    about: 'otp|digit|\bpin\b|guess|brute'
    added: '(?i)attempts|\btries\b|throttle|rate_?limit'
  - id: risk-secret-compared
    <<: &risk {failure: secrets, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: compares a secret in a way whose timing, or loose typing, gives it away
    weight: 65
    about: '${ABOUT_SECRETS}'
    added: '(?i)(hmac|digest|signature)\w*(\(.*\))?( [!=]==? |\.equals\()[$\w]| [!=]==? \S*(hmac|hexdigest|signature)'
    not: '(?i)null|nil|none|undefined|\blen'
    unless:
      - {match: '(?i)compare_digest|timingSafe|ConstantTime|hmac\.Equal|secure_compare|hash_equals|isEqual|FixedTime', where: function}
  - id: risk-signature-optional
    <<: *risk
    fact: checks a signature only when one is sent
    weight: 75
    about: '${ABOUT_SECRETS}'
    added: '(?i)\bif \(?\$?\w*(signature|sig|token|secret)\w*( (!==?|is not) \S+)? (&&|and) (!|not |\S+ !=)'
  - id: risk-expiry-unsigned
    <<: *risk
    fact: takes a time from the caller that the signature does not cover
    weight: 70
    about: 'expir|replay|hour|minute|stop working|\bold\b'
    added: '(?i)hmac'
    not: '(?i)^\s*(import|use|using|require)|Equal|compare'
    with:
      - {match: '(?i)expir|timestamp', where: function}
    unless:
      - {match: '(?i)(mac|sign|payload|message|msg|data|update|write|base)\w*\b[^&]*[(=,].*(expir|timestamp|\bexp\b|\bts\b)', where: file, not: '(?i)\b(def|func|function|fn|fun|public|private)\b|^if '}
  - id: risk-body-rewritten
    <<: *risk
    fact: checks a signature over a body that it parsed and wrote again
    weight: 55
    about: 'verif|incoming|receiv'
    added: '(?i)(hmac|update|digest|sign)\w*\(.*(JSON\.stringify|json\.dumps|json_encode|to_json)'
  - id: risk-expiry-unread
    <<: *risk
    fact: sets an expiry that nothing checks
    weight: 70
    about: 'expir|valid for|minutes|hours|reset|link|token'
    added: '(?i)expires?_?(at|on)\W* ?(=>?|:) '
    with:
      - {match: '(?i)verif|redeem|consume|confirm|accept|validate|reset', where: file}
    unless:
      - {match: '${gap_expiry}', where: change, kinds: [source]}
  - id: risk-guessable
    <<: *risk
    fact: draws a secret from a source that can be predicted
    weight: 70
    about: 'token|secret|password|\botp\b|\bcode\b|invit|link|api key'
    added: 'Math\.random|\brandom\.(choices?|randint|randrange|sample|getrandbits)\(|new Random\(|Random\.(Shared|next)|ThreadLocalRandom|\b(mt_rand|uniqid|str_shuffle|rand)\(|rand\.Intn|"math/rand'
    not: '(?i)jitter|sleep|delay|backoff'

define:
  ABOUT_SECRETS: 'token|secret|signature|signed|\bkeys?\b|password|hmac|otp|\bcode\b|link|jwt|session'
