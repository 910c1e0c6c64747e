controls:
  - id: guard-keyset
    in: [code, strings]
    kinds: [source, migration]
    failure: ordering
    shows: guarded
    fact: continues from the last row seen
    added: '(?i)\(\S+, \S+\) [<>] ?\(|\bor \(?\S+ = \S+ and \S+ [<>] |\bid [<>] [?$:%@]|search_?after'
