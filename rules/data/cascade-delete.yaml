rules:
  - id: cascade-delete
    topic: existing data
    failure: compatibility
    weight: 62
    mode: request
    kinds: [source]
    in: [code, strings]
    ask: Deleting a parent now deletes rows through ${relation} that it used to keep or refuse. Who still needs those rows afterwards?
    fact: The existing relation ${relation} gains a cascading delete.
    answer: Which code deletes the parent, and why nothing needs these rows afterwards.
    follow_up: A parent is deleted by mistake. What can be restored?
    trigger: the deletion of a parent with children
    changed:
      to: '(?i:on_?delete\W+(?:\w+\.)*cascade)|dependent: :de\w+|CascadeType\.(?:REMOVE|ALL)|cascade=\W.*delete'
      gained: '(?i:cascade)|destroy|delete'
    with:
      - {match: '^(?:has_\w+ :)?(?P<relation>\w+)', where: statement}
    unless:
      - {match: '(?i:cascade)|dependent: :de', where: line, lines: old}
      - {match: '(?i:delet|cascad|destroy|remov)', where: title}
