rules:
  - id: weak-random
    topic: guessable tokens
    failure: secrets
    weight: 82
    kinds: [source]
    in: code
    ask: "${source} is predictable. What could someone do by guessing the value that ${function} makes?"
    fact: Line ${line} uses a generator that is not meant for secrets.
    answer: The system's secure generator, with enough bits.
    follow_up: How many guesses does a caller get?
    trigger: a caller who predicts the next value
    added: '(?P<source>Math\.random|\brandom\.(?:choices?|randint|random|getrandbits|sample)|\brand\.(?:Int[nN]|Int63)|new Random|ThreadLocalRandom\.current|\bRandom\.next\w+|\b(?:mt_rand|uniqid|str_shuffle)|(?:^|[ (])rand)\('
    with:
      - {match: '(?i:token|secret|passw|\botp|_otp|nonce|api_?key|session_?id|(?:reset|verification|invite|auth)_?code)', within: 4, in: code}
    unless: ['(?i:jitter|sleep|delay|backoff)']
