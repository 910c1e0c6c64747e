rules:
  - id: endpoint-added
    topic: who may call this
    failure: access
    weight: 44
    mode: request
    replaces: [area-api, area-auth]
    fact: "`${NAME}` is new."
    any:
      - change: {kind: endpoint, is: added, name: '(?P<word>[a-zA-Z][\w-]*)(?:/[{:<\[*][^/]*)*/?$', values: {guard: '^$', open: '^$'}}
        ask: Has `${NAME}` been tried by a caller who should be refused, and what came back?
        unless:
          # The change itself decides who is let in.
          - elsewhere: {in: added, kinds: [source], text: '${ACCESS_WORD}|${CHECKS_CALLER}'}
          # It was served before, in a way that is not followed.
          - elsewhere: {in: removed, kinds: [source], text: '["''/^]${word}["''/$]'}
      - change: {kind: endpoint, is: added, name: '/[{:<\[]', values: {guard: .}}
        weight: 42
        ask: Has `${NAME}` been tried with another account's id by someone whom `${GUARD}` lets in, and what came back?
        unless:
          - elsewhere: {in: added, kinds: [source], text: '${WHO}|${OWNER_KEY}|(?i:forbid|polic(?:y|ies)|[.>]user\b|\buser\.|\bauth(?:\(\)|::)|\bcurrent[_.]?(?:account|member|person)|principal)'}
    with:
      # Else it is another name for a handler that was there.
      - elsewhere: {in: added, kinds: [source], text: '\b(?:def|func|function|fn|fun|class)\b|^\s*(?:public|async) [^=]*\(|=>\s*\{|^\s*\w+\(.*\{$'}
    unless:
      - {match: '^[@\[#]+[\w.]*(?i:route|mapping|get|post|put|patch|delete)\b', where: decorators, lines: unchanged}
      - {match: '(?i:\balias|\brenam)', where: title}
      # A route is only written in another way.
      - {match: '\b(?:re_path|url|path)\(', where: hunk, lines: removed}
      # An old route has another path or verb.
      - {match: '^[@\[#]+[\w.]*(?i:route|mapping|get|post|put|patch|delete)\b|(?:\.|::)(?i:(?:map)?(?:get|post|put|patch|delete)|route|handle(?:func)?)\(\s*["''`]/', where: hunk, within: 3, lines: removed}
      # It is not served in production.
      - {match: '^[@\[#].*(?:(?i:\b|_)(?i:dev(?:elopment)?|debug)|Dev(?:elopment)?|Debug)(?:\b|[A-Z_])', in: code, where: decorators}
      - {match: '(?i:\b(?:dev(?:elopment)?|debug)[ -](?:only|mode)\b)', where: title}
      # It is meant for anyone.
      - {match: '(?i:cors|cross.origin|\banyone\b|\bpublicly\b)', where: hunk, lines: added, in: [code, strings, comments]}
      - {match: '${OPEN_BY_NATURE}|(?i:redirect)', where: line}
      - {match: '(?i:public|anonymous|unauthenticated)', where: title}
      - elsewhere: {in: added, kinds: [test], text: '(?i:forbid|unauthori[sz]ed|\b40[13]\b|denied|not_?(?:authori[sz]ed|permitted))'}
    answer: Who is let in and who is refused, the line that decides, and a test with a caller who is refused.
    follow_up: A signed-in user of another account calls it with your ids. What do they get?
    invariant: Each caller gets only what is theirs.

define:
  CHECKS_CALLER: '(?i:secret|token|session|identity|signature|login|\b40[13]\b|\buser\b|user_?id|current_?user|\bheaders: \w*Headers)'
  OPEN_BY_NATURE: '(?i:health|\bping\b|alive|ready|well-known|robots|log_?-?(?:in|out)|sign_?-?(?:in|up))'
