gaps:
  - id: gap-page-order
    phrase: '\b(paginat\w+|paging|page (through|the results)|infinite scroll|load more)|\b(sort|order|rank)\w* (\w+ ){0,2}by relevance|\b(most relevant|best match\w*) (results|first)'
    within: 3
    about: 'pag(e|in)|scroll|load more|search|relevan|best match|batch|backfill|chunk|a lot'
    weight: 45
    settled: '\btie|\b(then|and) (by )?\W?id\b|cursor|keyset|stable|deterministic'
    decision: the order of pages
    ask: How many rows does a page hold, in which order, and may one repeat or go missing when data changes between pages?
    failure: ordering
    ticket_line: Order by <column>, then id. No row repeats or goes missing between pages.
    acceptance: Page through rows that tie, changing one midway; each appears once.
    fills: '(?i)order(_| )?by\W+(?P<column>[\w.]+)'
    choices:
      - chose: to count its way through rows that it is changing
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        weight: 75
        added: '(?i)\b(offset|skip|page)\w* ?(\+=|\+\+)'
        with:
          - '(?i)(where|filter).*(null|none|false|status|pending)'
          - '${gap_store}|\.commit\('
      - chose: an order that a unique column completes
        <<: *program
        added: '(?i)order by ([^;"]*, ?)?(\w+\.)?\w*id\b|order_?by\(.*, ?\S*id\b|\.order\(.*\bid\b|ThenBy|thenCompar|then_with|order_?by\w*\(\W*(\w+\W+)?id\b|\{ ?id: .(asc|desc)|Sort\.by\(.*"id"|search_?after|\.id\b.*(localeCompare| [<>-] ).*\.id\b'
      - chose: pages over an order that can tie
        against: 'keyset|cursor.(based|pagination)|(with|use) a cursor|\bthen (by )?id\b'
        <<: *program
        weight: 70
        added: '(?i)\b(offset|limit) [?$:%@{]|(\.|->)(offset|skip|paginate)\(|\bskip:|PageRequest'
