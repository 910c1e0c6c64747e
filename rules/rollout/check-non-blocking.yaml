define:
  check: '(?i:\b(?:\w*tests?|\w*lint|audit|(?:type-?)?check|rspec|rubocop|phpunit|phpstan|mypy|ruff|tsc|jest|clippy|vet|verify|e2e)\b)'

rules:
  - id: check-non-blocking
    part: outcome
    topic: what CI proves
    failure: proof
    weight: 68
    mode: request
    kinds: [ci, manifest, config, other, development, source]
    status: [modified]
    ask: With ${mark}, who notices when this check fails, and what stops the merge?
    fact: Line ${line} lets the pipeline pass when a check that it had fails.
    answer: The failure that led to this, and when the check blocks again.
    follow_up: Does it pass today?
    trigger: a change that fails the check
    any:
      - kinds: [ci]
        added: '(?P<mark>(?:continue-on-error|allow_failure|continueOnError|soft_fail): true|\bif: (?:\$\{\{ )?false)'
        with:
          - {match: '\w', where: parent, lines: unchanged, as: step}
          - {match: '${check}', where: block, of: step, lines: unchanged}
        unless:
          - {match: '(?i:upload|download|coveralls|codecov|notif|report|comment)', where: block, of: step}
          # A later step acts on the result.
          - {match: '\.outcome\b', where: file}
      - changed: {to: '${check}.*(?P<mark>\|\| (?:true|exit 0|echo|:)|--exit-zero|--issues-exit-code[= ]0|; exit 0)', gained: '^(?:\|\| |--exit-zero|--issues-exit|; exit)', lost: '^$'}
      - kinds: [ci]
        removed: '^\s*(?:- )?(?:run|script): (?P<mark>(?:npm|yarn|pnpm|make|go|cargo|dotnet|bundle exec|pytest|mypy|ruff)\b[\w :./-]{0,40})$'
        with: [{match: '${check}|pytest', where: line}]
        max_lines: 60
        unless: [{match: '\w', where: change, kinds: [ci], lines: added}]
        ask: Where does ${mark} run now that this step is gone, and does it pass today?
        fact: The change takes a check out of the pipeline, and adds none.
      - paths: ['pom.xml', '*codecov.y*ml']
        added: '(?P<mark><testFailureIgnore>true|informational: true)'
