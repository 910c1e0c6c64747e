rules:
  - id: default-changed
    topic: changed defaults
    failure: compatibility
    weight: 68
    mode: request
    any:
      - change: {kind: setting, differs: default, values: {default: ., old_default: .}}
        ask: Which deployments leave `${NAME}` unset, and what changes for them when it goes from `${OLD}` to `${NEW}`?
      # A value that could be a secret is not shown.
      - change: {kind: setting, differs: default}
        weight: 67
        ask: Which deployments leave `${NAME}` unset, and what changes for them with its new default?
    fact: The default of `${NAME}` changes.
    answer: Who relies on the old default, and how they learn of the new one.
    follow_up: An operator upgrades and changes nothing. What do they notice first?
    trigger: a deployment that never set it
