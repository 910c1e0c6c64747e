rules:
  - id: default-changed
    topic: changed defaults
    failure: compatibility
    weight: 68
    mode: request
    any:
      - change: {kind: setting, differs: default, values: {default: '${PLAIN}', old_default: '${PLAIN}'}}
        ask: Which deployments leave `${NAME}` unset, and what changes for them when it goes from `${OLD}` to `${NEW}`?
      # A value that could be a secret is not shown.
      - change: {kind: setting, differs: default, name: '(?i:secret|passw|api_?key|salt)'}
        weight: 67
        ask: Which deployments leave `${NAME}` unset, and what changes for them with its new default?
    unless:
      - {match: '(?i:default|revert|${NAME|any_word})', where: title}
      - elsewhere: {in: added, kinds: [docs], text: '\b${SHORT~}\b'}
    fact: The default of `${NAME}` changes.
    answer: Who relies on the old default, and how they learn of the new one.
    follow_up: An operator upgrades and changes nothing. What do they notice first?
    trigger: a deployment that never set it

define:
  # One value, and no table of them.
  PLAIN: '^[^{}\[\n]+$'
