rules:
  - id: check-non-blocking
    part: outcome
    topic: what CI proves
    failure: proof
    weight: 64
    kinds: [ci]
    status: [modified]
    ask: With ${match}, who notices when this check fails, and what stops the merge?
    fact: Line ${line} lets the pipeline pass when a step fails.
    answer: The failure that led to this, and when the check blocks again.
    follow_up: Does it pass today?
    trigger: a change that fails the check
    added: ['(?:continue-on-error|allow_failure|continueOnError): true', '(?:test|lint|audit|check|rspec).*\|\| true']
    with: [{match: '(?i:test|lint|audit|check|scan|rspec)', where: hunk}]
    unless: [{match: '(?i:upload|coveralls|codecov|fail-on-error|notif)', where: hunk}]
