rules:
  - id: moved-to-background
    topic: new side effects
    failure: ordering
    weight: 62
    kinds: [source]
    status: [modified]
    in: code
    any:
      - changed: {from: 'perform_now|deliver_now|\.call\b', to: '(?P<step>[\w:.]+\.(?:perform_later|deliver_later|perform_async|perform_after_commit))'}
      - changed: {to: '^\s*(?:(?:go|void) (?P<step>[\w.]+)|(?P<step>[\w.]+)\.delay)\(', lost: '^(?:await|)$', gained: '^(?:go|void|\.delay)$'}
    unless: [{match: '\bgo func', where: hunk, lines: removed}]
    ask: "${step} now runs in the background. What expects that work to be done when ${function} returns, and who learns if it fails?"
    fact: Line ${line} no longer waits for the work.
    answer: What is seen before the work has run, and where its failure shows.
    follow_up: The work runs an hour late. What has changed in between?
    trigger: a read that comes before the background work
