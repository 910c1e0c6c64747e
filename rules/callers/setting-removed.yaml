rules:
  - id: setting-removed
    topic: existing settings
    failure: compatibility
    weight: 76
    mode: request
    kinds: [source, view, config]
    paths: ['*', '!.env*', '!*.env']
    change: {kind: setting, is: removed}
    fact: Nothing in the repository reads `${NAME}` any more.
    any:
      - with:
          - elsewhere: {in: untouched, kinds: [docs, config, development], paths: ['*', '!*[Cc]hange*', '!CHANGE*', '!*[Rr]elease*', '!RELEASE*', '!*[Uu]pgrad*', '!UPGRAD*', '!blog/'], text: '\b${NAME}\b'}
        weight: 78
        ask: "${related} still offers `${NAME}`. What changes for the deployments that set it, once it is silently ignored?"
      # Where the whole file goes, so does the feature that the setting steered.
      - status: [modified, renamed]
        ask: Which deployments set `${NAME}` today, and what changes for them once it is silently ignored?
        with:
          # Operators were told of it.
          - elsewhere: {in: removed, kinds: [docs, config, development], text: '\b${NAME}\b'}
        unless:
          - {match: '${BREAK_ANNOUNCED}', where: title}
    unless:
      # The change speaks of it, or sets it for a reader outside the repository, such as the framework.
      - elsewhere: {in: added, kinds: [docs, source, config, ci, manifest, other], text: '\b${NAME}\b'}
      - {match: '\b(?:throw|raise|panic)\b|(?:Error|Exception|Errorf)\(', not: '\?\?|\|\||\bor\b|\b(?:if|unless)\b|(?i:orElse|or_else)', where: statement}
      # The build of an image reads it.
      - elsewhere: {in: visible, kinds: [config, ci, manifest, development, other], text: '^\s*ARG ${NAME}\b'}
      # The author says that the settings go with their feature, or that nobody has this one.
      - elsewhere: {in: added, kinds: [docs], text: '(?i:\b(?:settings?|variables?|env vars?|knobs?)\b.*\b(?:removed|dropped|deleted|gone|go(?:es)? (?:with|away))\b|\b(?:remov|drop|delet)\w* .*\b(?:settings?|variables?|env vars?|knobs?)\b)'}
      - {match: '(?i:\b(?:no (?:\w+ )?(?:deployment|environment|one)|nobody|never (?:set|used)|not (?:set|used)|unused)\b)', where: hunk, lines: removed, in: comments, within: 8}
      - {match: '(?i:deprecat)', where: hunk, lines: old, in: [code, strings, comments], within: 6}
      # The line gave the variable a value, or read the switch of a trial.
      - {match: '(?i:with_?env)|EXPERIMENT|FEATURE_|_BETA|ROLLOUT', where: line}
    answer: Where it is set today, and the release note or the warning that tells those who set it.
    follow_up: An operator upgrades without reading the notes. What do they notice first?
    trigger: a deployment that still sets the old name
