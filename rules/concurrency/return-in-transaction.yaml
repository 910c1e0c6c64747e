rules:
  - id: return-in-transaction
    topic: transactions
    failure: partial-failure
    weight: 78
    mode: request
    kinds: [source]
    ask: When ${function} returns here, what rolls ${TX} back and frees its locks?
    answer: A rollback that is deferred with no condition, and a test that takes this exit.
    follow_up: A hundred requests take this exit. How many connections are left in the pool?
    trigger: the input or the error that takes this exit
    invariant: Every transaction ends in a commit or a rollback.
    any:
      - fact: The deferred rollback tests the outer `err`, and this return has declared one of its own.
        find:
          go:
            kind: return_statement
            inside:
              stopBy: {matches: a-function}
              any:
                - {kind: if_statement, has: {field: initializer, regex: '^[\w, ]*\berr :='}}
                - follows: {kind: short_var_declaration, regex: '^[\w, ]*\berr :='}
                  inside: {kind: block, inside: {kind: [if_statement, for_statement]}}
            all:
              - inside:
                  stopBy: {matches: a-function}
                  follows: {kind: defer_statement, regex: '(?s)if err != nil \{[^}]*?(?P<TX>\w+)\.Rollback\(', stopBy: end}
            # A return sets a named result, whatever shadows it.
            not: {inside: {matches: a-function, stopBy: {matches: a-function}, has: {field: result, regex: '\berr error'}}}
      - fact: The return comes between the begin and the commit, and no rollback is deferred.
        find:
          go:
            kind: return_statement
            inside:
              stopBy: {matches: a-function}
              all:
                - follows: {kind: short_var_declaration, regex: '^(?P<TX>\w+)(?:, \w+)? := [\w.]+\.Begin(?:Txx?|x)?\(', stopBy: end}
                - precedes: {regex: '\b${TX}\.Commit\(', stopBy: end}
              not:
                any:
                  - follows: {kind: defer_statement, regex: '\b${TX}\b', stopBy: end}
                  # A begin that failed has nothing to end.
                  - follows: {regex: '\.Begin'}
                    regex: '^if [\w.]*[eE]rr(?:or)? != nil'
                  - regex: '(?i:rollback)|Commit\('
