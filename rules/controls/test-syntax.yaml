controls:
  - id: test-syntax
    in: [code, strings]
    kinds: [test]
    failure: injection
    shows: tested
    fact: tries text that means something to the query
    added: '(?i)O.Brien|'' ?or |drop table|\d%["'']|wildcard|injection|\.\./\.\./etc'
