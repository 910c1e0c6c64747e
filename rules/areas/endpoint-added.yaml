rules:
  - id: endpoint-added
    topic: who may call this
    failure: access
    weight: 44
    mode: request
    replaces: [area-api, area-auth]
    fact: "`${NAME}` is new."
    any:
      - change: {kind: endpoint, is: added, values: {open: .}}
        weight: 46
        ask: Who is expected to call `${NAME}`, which needs no sign-in, and how often may a stranger do so?
      - change: {kind: endpoint, is: added, name: '(?P<word>[a-zA-Z][\w-]*)(?:/[{:<\[*][^/]*)*/?$', values: {guard: '^$', open: '^$'}}
        ask: Who may call `${NAME}`, and has it been tried with a caller who may not?
        unless:
          # The change itself decides who is let in.
          - elsewhere: {in: added, kinds: [source], text: '${ACCESS_WORD}|${CHECKS_CALLER}'}
          # It was served before, in a way that is not followed.
          - elsewhere: {in: removed, kinds: [source], text: '["''/]${word}["''/]'}
      - change: {kind: endpoint, is: added, name: '/[{:<\[]', values: {guard: .}}
        weight: 42
        ask: Who may call `${NAME}`, and has it been tried with another account's id by someone whom `${GUARD}` lets in?
        unless:
          - elsewhere: {in: added, kinds: [source], text: '${WHO}|${OWNER_KEY}|(?i:forbid|polic(?:y|ies)|[.>]user\b)'}
    unless:
      - {match: '${OPEN_BY_NATURE}|(?i:redirect)', where: line}
      - {match: '(?i:public|anonymous|unauthenticated)', where: title}
      - elsewhere: {in: added, kinds: [test], text: '(?i:forbid|unauthori[sz]ed|\b40[13]\b|denied|not_?(?:authori[sz]ed|permitted))'}
    answer: Who is let in and who is refused, the line that decides, and a test with a caller who is refused.
    follow_up: A signed-in user of another account calls it with your ids. What do they get?
    invariant: Each caller gets only what is theirs.

define:
  CHECKS_CALLER: '(?i:secret|token|session|identity|signature|login|\b40[13]\b|\buser\b|user_?id|current_?user|\bheaders: \w*Headers)'
  OPEN_BY_NATURE: '(?i:health|\bping\b|alive|ready|well-known|robots|log_?-?(?:in|out)|sign_?-?(?:in|up))'
