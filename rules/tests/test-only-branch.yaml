define:
  under_test:
    - '(?:NODE_ENV|APP_ENV|\bENV|[eE]nv(?:ironment)?(?:Name)?|MODE)\W{0,4} ===? ["'']test(?:ing)?["'']|JEST_WORKER_ID|env\.VITEST|Rails\.env\.test\?'
    - 'PYTEST_CURRENT_TEST|["''](?:pytest|test|unittest)["''] in sys\.(?:modules|argv)|settings\.TESTING|config\W{1,7}TESTING|(?i:getenv|environ\.get)\(["'']TEST(?:ING)?["'']\)'
    - 'testing\.Testing\(\)|flag\.Lookup\("test\.v"\)|cfg!\(test\)|runningUnitTests\(\)|(?i:(?:is)?environment)\(["''][tT]est(?:ing)?["'']\)|PHPUNIT_\w+'
    - '"test"\.equals\(|(?i:profiles\W{1,4}(?:contains|of)|acceptsProfiles)\("test"\)|getProperty\("[\w.]+"\) == "test"|\b(?i:(?:is_?)?(?:running_?(?:in|under)_?tests?|under_?test|test_?env(?:ironment)?))\b'

rules:
  - id: test-only-branch
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 70
    mode: request
    kinds: [source, view]
    paths: ['**', '!config/', '!settings/', '!settings.py', '!Program.cs', '!Startup.cs']
    ask: Under test, ${function} takes a path of its own. Which test runs the path that production takes?
    fact: Line ${line} makes production code ask whether it is being tested.
    answer: A test of the real path, with the difference passed in from outside.
    follow_up: What does this code do if a deployed environment ever looks like a test?
    trigger: the path that only production takes
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        matches: an-if
        has: {field: condition, regex: '${under_test}', not: {regex: '(?i:develop|\bdev\b|local|debug)'}}
    unless:
      # The branch was there, and asked in another way.
      - {match: '(?i:test)', where: file, lines: removed}
      - {match: '${under_test}', where: other_files, kinds: [source, view], lines: removed}
      # Keeping the output of tests quiet changes no result.
      - {match: '(?i:\blog|console\.|sentry|telemetry|metrics|listen\()', where: block}
