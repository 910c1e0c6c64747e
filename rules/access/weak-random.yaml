define:
  secret: '(?i:token|secret|passw(?:or)?d|\botp|_otp|nonce|api_?key|session_?id|(?:reset|verification|invite|auth|login|recovery)_?code)|[a-z]Otp'

rules:
  - id: weak-random
    topic: guessable tokens
    failure: secrets
    weight: 82
    kinds: [source]
    ask: ${SOURCE} is predictable. What could someone do by guessing the ${NAME} that it goes into?
    fact: Line ${line} uses a generator that is not meant for secrets.
    answer: The system's secure generator, with enough bits.
    follow_up: How many guesses does a caller get?
    trigger: a caller who predicts the next value
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        any: [{matches: a-call}, {regex: '^new Random\(\)$'}]
        regex: '^(?P<SOURCE>Math\.random|random\.(?:choices?|randint|randrange|random|getrandbits|sample)|rand\.(?:Int[nN]|Int63n?|Int31n?)|(?:new )?Random|Random\.(?:rand|next\w+|Shared\.Next)|ThreadLocalRandom\.current|RandomStringUtils\.random\w*|mt_rand|uniqid|str_shuffle|rand|fastrand::\w+)\('
        inside:
          stopBy: {matches: a-function}
          any:
            - regex: '^[\w$@.> -]*?(?P<NAME>\w*${secret})(?::| :?=) '
            - {matches: a-function, has: {field: name, regex: '^(?P<NAME>(?i:gen|new|create|make|issue|random)\w*${secret})$'}}
    unless:
      - {match: '(?i:jitter|sleep|delay|backoff)', where: statement}
