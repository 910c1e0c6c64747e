rules:
  - id: setting-removed
    topic: existing settings
    failure: compatibility
    weight: 76
    mode: request
    # Where the whole file goes, so does the feature that the setting steered.
    status: [modified, renamed]
    kinds: [source, view, config]
    change: {kind: setting, is: removed}
    ask: Which deployments set `${NAME}` today, and what changes for them once it is silently ignored?
    fact: Nothing in the repository reads `${NAME}` any more.
    answer: Where it is set today, and the release note or the warning that tells those who set it.
    follow_up: An operator upgrades without reading the notes. What do they notice first?
    trigger: a deployment that still sets the old name
