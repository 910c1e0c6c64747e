define:
  number: '^\W?\d[\d.]*%?\W?$'

rules:
  - id: threshold-lowered
    part: outcome
    topic: what CI proves
    failure: proof
    weight: 70
    mode: request
    kinds: [config, ci, manifest, development, other, test, source]
    ask: What stopped meeting ${lost}, so that this threshold has to go to ${gained}, and when does it go back?
    fact: Line ${line} lets the build pass on less than before.
    answer: The code that falls short, and why it is not fixed in its place.
    follow_up: Does the build pass at the old value?
    trigger: a change that the old threshold would have stopped
    any:
      - changed:
          from: '(?i:fail[-_]?under|min(?:imum)?[-_.]?(?:line_?|branch_?)?cov|coverage[-_.]?(?:min|threshold|target)|coveredratio|minBound|min[-_]?(?:covered[-_]?)?msi|mutation_?threshold|(?:/p:|<)Threshold\b|--(?:lines|branches|min)\b).*'
          lost: '${number}'
          direction: down
      - changed:
          from: '(?i:\b(?:lines?|branch(?:es)?|functions|statements|minimum|minValue|target|total|package|file|break)\b)\W{1,4}\d.*'
          lost: '${number}'
          direction: down
        with: [{match: '(?i:coverage|jacoco|kover|"nyc"|thresholds?\W|check-coverage)', where: file}]
        unless: [{match: '(?i)\.(?:go|py|rb|java|kt|rs|cs|php)$', where: path}]
      - paths: ['phpstan*.neon*', 'phpstan.dist.neon']
        changed: {from: '\blevel: .*', lost: '${number}', direction: down}
      - changed:
          from: '(?i:max[-_]?(?:warnings|issues|errors|allowed_?violations)|errorLevel=|max[-_]complexity).*'
          lost: '${number}'
          direction: up
