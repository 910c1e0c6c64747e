define:
  secret: '(?i:token|secret|passw(?:or)?d|\botp|_otp|nonce|api_?key|session_?id|(?:reset|verif\w+|invit\w+|auth|login|recovery|confirm\w*|access|backup|sms|mfa|security|activation)_?(?:code|key)|passcode|\bsalt)|[a-z]Otp'
  weak: 'Math\.random|random\.(?:choices?|randint|randrange|random|getrandbits|sample|randbytes)|rand\.(?:Int[nN]|Int63n?|Int31n?|Uint64|NewSource|NewPCG)|(?:new )?Random|Random\.(?:rand|new|next\w+|Shared\.Next\w*)|ThreadLocalRandom\.current|RandomStringUtils\.random\w*|mt_rand|uniqid|str_shuffle|array_rand|rand|fastrand::\w+|SmallRng::\w+|\w+Rng::seed_from_u64|_\.(?:random|sampleSize)'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    weak-source:
      any: [{matches: a-call}, {regex: '^new Random\(\)$'}]
      all:
        - any:
            - regex: '^(?P<SOURCE>${weak})\('
            # A generator that the file made before.
            - regex: '^(?:this\.)?(?P<SOURCE>(?P<RNG>\w+)\.[nN]ext\w*)\('
              inside: {stopBy: end, regex: '\b${RNG} = (?:new )?Random\(|\bRandom ${RNG} = new\('}
            - regex: '^(?P<SOURCE>rand\.Read)\('
              inside: {stopBy: end, regex: '\n\s*(?:import )?"math/rand"'}
            - {regex: '^(?:(?i:\w*(?:chars|alphabet|charset|pool|letters))|\(\d[^\n]*\))(?:\.to_a)?(?P<SOURCE>\.(?:sample|random))(?:\(\d*\))?$'}

rules:
  - id: weak-random
    topic: guessable tokens
    failure: secrets
    weight: 82
    mode: request
    kinds: [source]
    ask: ${SOURCE} is predictable. What could someone do by guessing the ${NAME} that it goes into?
    fact: Line ${line} uses a generator that is not meant for secrets.
    answer: The system's secure generator, with enough bits.
    follow_up: How many guesses does a caller get?
    trigger: a caller who predicts the next value
    any:
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all:
              - matches: weak-source
              - any:
                  - inside:
                      stopBy: {matches: a-function, has: {field: name, regex: '^\w'}}
                      regex: '^[\w$@.> -]*?(?P<NAME>\w*${secret})(?:["'']?:| ?:?=| \|\|=) ?[^=]|^["''](?P<NAME>\w*${secret})["''](?::| =>) |^[\w$.>-]*\bset(?P<NAME>\w*${secret})\('
                      not: {regex: '\n(?s:.*)\n'}
                  - inside:
                      stopBy: end
                      matches: a-function
                      has: {field: name, regex: '^_?(?P<NAME>(?i:gen|new|create|make|issue|random|build)\w*${secret})!?$'}
      # A helper whose result becomes a secret.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all:
              - matches: weak-source
              - inside: {stopBy: end, matches: a-function, has: {field: name, regex: '^(?P<HELPER>_?(?i:gen|new|make|rand)\w*)$'}}
        with: [{match: '(?P<NAME>\w*${secret})["'']?(?::| ?:?=| =>) ?(?:[\w$]+(?:\.|->|::))?${HELPER}\b', where: file, as: use}]
      # A code, key or id, in a file that is about signing in.
      - path_words: [session, otp, mfa, totp, password, reset, invite, invitation, verification, auth, login, token]
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all:
              - matches: weak-source
              - inside:
                  stopBy: end
                  any:
                    - regex: '^(?:\w+ )*[$@]?(?:\w+\.)?(?P<NAME>code|pin|key|sid) :?= '
                    - {matches: a-function, has: {field: name, regex: '^_?(?P<NAME>(?i:(?:gen|generate|new|make|random)_?(?:id|code|pin|key|string)))$'}}
    unless:
      - {match: '(?i:jitter|sleep|delay|backoff)', where: statement}
      # The account is made disabled, so its password opens nothing.
      - {match: '(?i:(?:set_?)(?:enabled|active)\(false\)|set_?disabled\(true\))', where: statement}
      # A secure generator makes the value, and this one only its length.
      - 'Str::random|random_bytes|SecureRandom|\bsecrets\.|randomBytes|RandomNumberGenerator'
