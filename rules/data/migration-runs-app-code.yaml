rules:
  - id: migration-runs-app-code
    topic: existing data
    failure: rollout
    weight: 58
    mode: request
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: code
    ask: This migration uses the application's own ${class}. What happens on a database that runs it releases later, when that class expects a newer schema?
    fact: "${class} is the live class, with its callbacks and scopes, and not a copy frozen in the migration."
    answer: SQL or a model defined in the migration, or the reason why no database will run it late.
    follow_up: Which callbacks of ${class} run for each row, and what do they send?
    trigger: an installation that upgrades across several releases
    any:
      - languages: [ruby]
        added: '(?:^|[^:\w])(?:[A-Z]\w+::)*(?P<class>[A-Z]\w+)\.(?:find_each|all|where|unscoped|create|find_or_create_by|call|perform_now)\b'
        with:
          - {match: '\.(?:save|update|create|destroy|call|perform_now|find_or_create_by)\b', where: function}
          - elsewhere: {paths: ['**/app/'], text: '^\s*class (?:\w+::)*${class}\b'}
      - languages: [python]
        added: '\b(?P<class>[A-Z]\w+)\.(?:objects|query)\.|\.query\((?P<class>[A-Z]\w+)\)'
        with:
          - {match: '^from [\w.]*\bmodels?\b[\w.]* import .*\b${class}\b', where: file}
      - languages: [php]
        added: '\b(?P<class>[A-Z]\w+)::(?:all|get|where\w*|create|chunk\w*|cursor|firstOrCreate|query)\('
        with:
          - {match: '^use App\\(?:\w+\\)*${class};', where: file}
    unless:
      - {match: '${UNDO}', where: before}
      - {match: '^class ${class}\b|^${class}(?:: \S+)? = ', where: file}
