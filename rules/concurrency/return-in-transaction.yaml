rules:
  - id: return-in-transaction
    topic: transactions
    failure: partial-failure
    weight: 72
    kinds: [source]
    in: code
    ask: When ${function} returns here, are the writes that the transaction has made so far committed or rolled back?
    fact: The return is inside the transaction that opens on line ${open_line}.
    answer: Which of the two is meant, and a test that takes this exit and then reads the rows.
    follow_up: What does the caller believe was stored after this exit?
    trigger: the input that takes this early exit
    any:
      - languages: [ruby]
        added: '^\s*return\b'
        with:
          - {match: '\b(?:transaction|with_lock)\b.* do\b', where: around, as: open}
          - {match: '\.(?:save|update|update_all|destroy|create|discard)!?(?:\(|$)|Service\.call', not: '^return', where: before, within: 40, as: write}
          - {match: '\b(?:transaction|with_lock)\b.* do\b', where: around, of: write}
        unless:
          - {match: '\w', in: comments, where: line}
      - languages: [go]
        added: '^\s*return\b'
        ask: When ${function} returns here, what ends the transaction and frees its locks?
        fact: The return comes between the begin on line ${open_line} and the commit, and no rollback is deferred.
        with:
          - {match: '^(?P<tx>\w+), \w+ :?= .*\.Begin(?:Tx|x)?\(', where: before, as: open}
          - {match: '\b${tx}\.Commit\(', where: after}
        unless:
          - '^defer\b.*(?:func|[rR]ollback)'
          - {match: '[rR]ollback', where: before, within: 4}
          # The return for a failed begin has nothing to end.
          - {match: ', err :?= .*\.Begin', where: before, within: 2}
      - languages: [typescript, javascript, python, java, kotlin, csharp, php]
        added: '\breturn\b'
        ask: When ${function} returns here, what ends the transaction and frees its locks?
        fact: The return comes between the begin on line ${open_line} and the commit, with no rollback before it.
        with:
          - {match: ['\(["''`]BEGIN\b', '(?:::|->|\.)(?:beginTransaction|startTransaction)\(', 'setAutoCommit\(false'], where: before, as: open}
          - {match: '(?i:\bcommit)', where: after}
        unless:
          - {match: '(?i:rollback|commit)', where: before, within: 3}
          - {match: '(?i:rollback)', where: statement}
