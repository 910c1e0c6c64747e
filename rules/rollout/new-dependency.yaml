rules:
  - id: new-dependency
    part: decision
    topic: a new dependency
    failure: rollout
    weight: 48
    kinds: [manifest]
    status: [modified]
    ask: Why take on ${name} for this, rather than the standard library, a package already here or a few lines of your own?
    fact: The change adds ${name} to ${file} and uses it in source.
    answer: The need, the option that lost and why, and the package's upkeep and licence.
    follow_up: If it is abandoned next year, how much code has to change?
    trigger: a fault or a breaking release in the new package
    added:
      - '^\s*"(?:(?P<name>@[\w./-]+)|(?:[\w-]+/)?(?P<name>[\w.-]+))": "[~^]?\d'
      - '^(?:require)?\s+(?P<name>\w+\.\S+?)(?:/v\d+)? v\d\S*$'
      - '^\s*"?(?P<name>[a-zA-Z][\w-]+)(?:\[.*\])?(?:[=~>]=\d|$| = (?:"[~^>=]*\d|\{ version))'
      - '(?:^gem ["'']|Reference Include="|<artifactId>|(?:implementation|api)[ (]+["''][\w.-]+:)(?P<name>[\w.]+)'
    # Companions and small helpers of what is there already are no decision.
    not: '(?i:util|macro|derive|types|plugin|icon|extension|runtime|cfg|once|lazy|polyfill|bundle|sdk|-api|test|mock|lint|psr/|kotlin|golang\.org|"version"|^version|optional)'
    any:
      - with: [{match: '(?i:redis|memcache|queue|kafka|amqp|rabbit|sqs|nats|bull|celery|sidekiq|elastic|meili|mongo|clickhouse)', where: line}]
        weight: 56
        ask: What happens to requests when the service behind ${name} is down, and which simpler option was rejected?
      - with: [{match: '(?i:retry|tenacity|polly|backoff|resilience|cache|caffeine|moka|\blru|axios|httpx|requests|faraday|guzzle|moment|dayjs|lodash|money|decimal|limit)', where: line}]
        max_lines: 60
      # Any other package is asked about only where little code uses it; in Rust, small crates are the custom.
      - max_lines: 40
        unless:
          - {match: 'Cargo', where: path}
          - {match: '\w', where: hunk, lines: added, in: comments}
          - {match: '\w', kinds: [source], lines: added, count: 20}
    with:
      - {match: ['^(?:import|from|use|using|require|const)\b.*\b${name|any_case}\b', '"${name}[/"]', '\b${name|any_case}(?:::|\.\w+\()'], kinds: [source], lines: added}
    unless:
      - {match: '(?i:dev.?dependencies|require-dev)', where: parent}
      - {match: '\b${name}\b', where: file, lines: old}
      - {match: '\b${name|any_case}\b', kinds: [source, view, manifest], lines: old}
      - {match: '^[^\[{}]+$', where: file, lines: removed, not: '(?i:version)'}
