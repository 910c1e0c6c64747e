controls:
  - id: guard-unique-key
    in: [code, strings]
    kinds: [source, migration]
    failure: duplicates
    shows: guarded
    fact: declares a unique key
    weight: 30
    added: '(?i)\bunique\b ?([(,:=]|index|key|not|$)|IsUnique|@@?unique'
