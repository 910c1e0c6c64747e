rules:
  - id: route-removed
    topic: old callers
    failure: compatibility
    weight: 78
    mode: request
    replaces: [area-api, contract-changed]
    # A description of the API may lose a path that the code still serves.
    kinds: [source]
    paths: ['*', '!frontend/']
    any:
      - change: {kind: endpoint, is: removed, name: '${API_ROUTE}(?:.*/)?${LAST_WORD}'}
      - change: {kind: endpoint, is: removed, name: '[/.]${LAST_WORD}'}
        languages: [protobuf, graphql]
      - change: {kind: endpoint, is: removed, name: '/${LAST_WORD}'}
        path_words: [api]
        with:
          # Else only a prefix was followed on one side and not on the other.
          - {match: '(?i:${word}|\b(?:http)?${METHOD})', where: line, lines: removed}
    with:
      # The path as the line spells it, if it does.
      - {match: '^(?:[^"'']*["''](?P<spelt>[^"'']+)["''])?', where: line}
    unless:
      - {match: '${BREAK_ANNOUNCED}|(?i:${word|any_word})', where: title}
      - {match: '${NO_PROMISE}', where: path}
      - {match: '${NO_PROMISE}', where: line}
      # A notice went with it, or comes with the change, so its callers are told.
      - {match: '(?i)deprecated|obsolete', where: hunk, lines: removed, within: 12, in: [code, strings, comments]}
      - elsewhere: {in: added, kinds: [docs], text: '${BREAK_NOTED}'}
      # It is declared anew, in a way that is not followed.
      - elsewhere: {in: added, kinds: [source], text: '["''](?:${PATH}|${spelt})["'']'}
      - {match: '\brpc ${word}\b', where: file, lines: new}
      # It served only the tests, and moves in with them.
      - elsewhere: {in: added, kinds: [test], text: '\bclass \w+Controller\b|\[(?:Route|Http[A-Z]\w+)[(\]]|@\w+Mapping\b|@(?:app|router)\.\w+\('}
      - elsewhere: {in: added, kinds: [source, config, other], text: '${REWRITES}'}
      # Its caller is the product's own front end, and goes too.
      - elsewhere: {in: removed, kinds: [source, view], paths: ['*.js', '*.jsx', '*.ts', '*.tsx', '*.vue', '*.svelte', '*.html'], text: '${FETCHES}[^\n]*/${word}\b'}
    ask: Which clients, links or scripts still call `${NAME}`, and what do they get after this ships?
    fact: "`${NAME}` is no longer served."
    answer: Evidence that nothing calls it, or an alias for old callers.
    follow_up: Last year's client calls it tomorrow. Who finds out?
    trigger: a request to the old route
    invariant: A request that worked before still gets an answer that its caller understands.

define:
  LAST_WORD: '(?P<word>[a-zA-Z][\w-]*)(?:/[{:<\[*][^/]*)*/?$'
  FETCHES: '(?:fetch\w*|axios|ajax|[hH]ttp\w*|[cC]lient|\bapi\w*|url|URL|href|action)\b'
  # Old paths are led to new ones.
  REWRITES: '(?i:rewrite(?:r|s|_?rules?|options|path)?\b|\bredirects\b|AddRedirect|permanent_?redirect|redirect_?permanent)'
