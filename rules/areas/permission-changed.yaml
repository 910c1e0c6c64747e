rules:
  - id: permission-changed
    topic: who may do this
    failure: access
    weight: 48
    mode: request
    replaces: [area-auth]
    any:
      - change: {kind: permission, is: removed, values: {subject: .}, name: '^(?:[^s]|s[^k])'}
        weight: 60
        ask: Who can reach `${SUBJECT}` now that `${NAME}` no longer stands before it?
        fact: "`${NAME}` is taken off `${SUBJECT}`."
        unless:
          # Another check may take its place.
          - elsewhere: {in: added, kinds: [source], text: '${ACCESS_WORD}'}
          # Another stays beside it.
          - {match: '^(?:\[|@|#\[)\w*(?i:authori[sz]e|permission|role|admin|guard|granted|secured)', where: hunk, lines: unchanged, within: 2}
      - change: {kind: permission, is: changed, differs: guard, values: {old_guard: '(?P<was>\w+)\W*$'}}
        weight: 55
        ask: Which users and tokens in production pass only one of `${OLD}` and `${NEW}`, and so gain or lose `${SUBJECT}`?
        fact: "`${SUBJECT}` has another guard."
        unless:
          # The guard is renamed or rewritten here, and the change shows what it lets in.
          - elsewhere: {in: added, kinds: [source], text: '${DECLARES}${NEW}\b'}
          # The old guard is still there, under another qualifier or in a list.
          - elsewhere: {in: added, kinds: [source], text: '\b${was}\b'}
          - {match: '\b${was}\b', where: line}
      - change: {kind: permission, is: added, name: '^skip_'}
        weight: 60
        ask: With `${NAME}`, what decides who may use `${SUBJECT}`?
        fact: "`${SUBJECT}` leaves out a check that it inherits."
        unless:
          - {match: '${ACCESS_WORD}|(?i:token|signature|secret)', not: '^\s*skip_', where: file, lines: added}
      - change: {kind: permission, is: added, values: {subject: .}, name: '^(?:[^s]|s[^k])'}
        ask: Who uses `${SUBJECT}` today and will be refused by `${NAME}`?
        fact: "`${SUBJECT}` is now behind `${NAME}`."
        unless:
          # It may only take another check's place.
          - elsewhere: {in: removed, kinds: [source], text: '${ACCESS_WORD}|before_action|(?i:scope|member|\b40[13]\b)'}
          # The class that takes it in may have the same guard.
          - {match: '^trait |ActiveSupport::Concern', where: file}
          # The change shows what it refuses, if anything.
          - elsewhere: {in: added, kinds: [source], text: '${DECLARES}${SHORT}\b'}
          - elsewhere: {in: added, kinds: [source], paths: ['*[pP]olicy.*', '*[vV]oter.*', '[pP]olicies/'], text: '\w'}
    unless:
      # Nothing is served there any more.
      - {match: '(?i:\b404\b|not.?found|no actions)', where: file, lines: added, in: comments}
    answer: Who is let in and who is refused, before and after, and a test with a caller who is refused.
    follow_up: A user loses the role while a token or session is still alive. What can they still do, and for how long?
    invariant: Nobody can do more than before without a check on the server.

define:
  DECLARES: '\b(?:class|def|func|function|fn|const|struct) '
