gaps:
  - id: gap-query-syntax
    phrase: '${gap_add_search}|\b(search\w*|filter\w*|sort\w*) (\w+ ){0,2}by (name|title|keyword|text|email|any)|free.text|partial match\w*|\b(fuzzy|with typos|typo.toleran\w+)'
    within: 3
    about: 'search|filter|sort|text|match|autocomplete|fuzzy|typo'
    not: '${gap_wider_search}'
    weight: 55
    settled: 'literal|escap|special char|wildcard|parameteri[sz]|plain text|allow.?list|case.(in)?sensitive|substring|prefix|edit distance|trigram|levenshtein'
    decision: how the typed text is matched
    ask: Does the text match whole words only, any part of one, or near misses too, and are quotes and % taken literally?
    failure: injection
    ticket_line: The text is matched literally, in any letter case.
    acceptance: Search for O'Brien and for 100%; each finds only itself.
    choices:
      - chose: to paste the text into the query
        against: 'parameteri[sz]ed|bound param|prepared statement|\bliteral'
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        weight: 90
        any:
          - added: '(?i)\b(i?like|match|(where|and|or) \S+ ?=|\w*tsquery\() ?''%*(\{|\$\{|#\{|\$[a-z]|" ?[+.]|%s)'
          - added: '(?i)["`].*\w (=|i?like) ''%*(\{|\$\{?[a-z]|#\{|" ?[+.]|%s)'
            with:
              - {match: '(?i)\bselect\b|\bwhere\b', where: file}
          - added: '(?i)order by (\{|\$\{|#\{|\$[a-z]|" ?[+.]|%s)'
            unless:
              - {match: '(?i)allow|white|sortable|\b(switch|match|when|enum)\b|in_array|includes?\??\(|contains|\bin [A-Z_(\[{]|_(columns|fields|sorts?)\b|map\[|[A-Z_]{4}(\[|\.get)', where: file}
              - {match: '= ["'']\w+["''];?$', count: 2}
          - added: '(new RegExp|re\.compile|Pattern\.compile|Regexp?(\.|::)new|MustCompile)\([a-z]\w*[,)]|\$regex\W+[a-z]\w*\b'
            unless:
              - {match: '(?i)escape|quote|\\\$&', where: file}
      - chose: to match the text literally
        <<: *program
        added: '(?i)\bescape ''|escape_?(like|regex)|(sanitize_sql|esc)_like|(re|regexp?)\.escape|QuoteMeta|Pattern\.quote|addcslashes|autoescape|(replace|gsub).*\\\\?%|\[[\\%_]{2,}\]|(plain|websearch_)to_tsquery'
      - chose: bound parameters, in which % and _ stay wildcards
        against: '(%|wildcard).*(\bliteral|escape)|escape.*(%|wildcard)'
        <<: *program
        weight: 25
        added: '(?i)\bi?like [?$:%@]'
