controls:
  - id: guard-keyset
    <<: &guard {failure: ordering, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: continues from the last row seen
    weight: 55
    about: '${ABOUT_PAGES}'
    added: '(?i)\(\S+, \S+\) [<>] ?\(|\bor \(?\S+ = \S+ and \S+ [<>] |\bid [<>] [?$:%@\w]|search_?after|id__[gl]t|\bid: \{ ?[gl]t|.id., .[<>].|(chunk|lazy)ById|find_each|in_batches|Id(Greater|Less)Than|\bcursor: \{'
  - id: guard-next-page
    <<: *guard
    fact: follows the mark that says there is more
    weight: 50
    added: '(?i)has_?(more|next)|next_?(cursor|page|token|link|url)|continuation|IsTruncated|LastEvaluatedKey|paginator|auto_?paging|rel=.next|[."'']next\b[^(]'
  - id: risk-offset-while-changing
    <<: &risk {failure: ordering, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: counts its way through rows that it is changing
    weight: 75
    about: '${ABOUT_PAGES}'
    added: '(?i)\b(offset|skip|page)\w* ?(\+=|\+\+)|\+\+\$?page|\$offset \+=|->chunk\(|\.next\(\)|nextPageable|\b(offset|page)\w* in (range|count|itertools)'
    with:
      - {match: '${gap_store}|\.commit\(|Execute(Update|Delete)|(?i:\b(mark|archive|delete|expire|deactivate)\w*\()', where: function}
      - {match: '(?i)(where|filter|findBy).*(null|none|nil|false|status|pending|active|expir|<)|(pending|unsent|unprocessed|expired|stale)\w*\(', where: file}
  - id: risk-cursor-ties
    <<: *risk
    fact: continues from a value that several rows can share
    weight: 70
    about: 'pag(e|in)|cursor|scroll|load more|batch|increment'
    added: '(?i)(_at|At|time|stamp|score|date)\W? [<>]=? ([?$:%@]|\S*(cursor|before|after|last|since))|(_at|At)(__[gl]te?=|: \{ ?[gl]te?|., .[<>]=?.,|(Before|After|LessThan|GreaterThan)\w*\()'
    with:
      - {match: '(?i)\b(limit|take|top|first|PageRequest|Pageable)|\[:', where: function}
    unless:
      - {match: '(?i), \S*id\) [<>]|\bid\W? [<>] |id__[gl]t|\bid: \{ ?[gl]t|.id., .[<>]|Id(Greater|Less)Than|Id\.CompareTo', where: file}
  - id: risk-first-page-only
    <<: *risk
    fact: reads one page of a list that can have more
    weight: 55
    added: '(?i)\b(list_?objects\w*|\w+\.list|\.scan|describe_\w+|list_?(users|issues|repos|members|items|invoices|charges))(async|command)?\(|[?&]per_page=|\b(per_?page|maxResults|max_?keys)\W+\d'
    unless:
      - {match: '(?i)paginat|has_?(more|next)|next_?(cursor|page|token|link)|continuation|truncated|LastEvaluated|auto_?pag|cursor|\bwhile\b|\bloop\b|page\w* ?(\+=|\+\+)|\bnext\b', where: file}
  - id: risk-short-page-ends
    <<: *risk
    fact: takes a short or empty page for the last
    weight: 45
    about: 'cursor|token|\bapi\b|fewer|short'
    added: '(?i)\b(if|unless|while|until)\b.*(len\(\S+\)|length|size(\(\))?|count(\(\S*\))?|len\(\)) (<|!==?|===?) \S*(size|limit|per_?page|\d\d)'
    unless:
      - {match: '(?i)\bselect\b|\.where|offset', where: file}
  - id: risk-page-arithmetic
    <<: *risk
    fact: counts pages in a way that loses the first or the last
    weight: 55
    in: [code]
    about: 'pag(e|in)'
    any:
      - added: '(?i)\bpage(_?(num|number|no))? \* \S*(size|limit|per)'
        unless:
          - {match: '(?i)page\w* ?- ?1|page\w* :?= 0', where: file}
      - added: '(?i)(total|count)\w*(\(\))? //? \S*(size|limit|per_?page)'
        not: '(?i)ceil|- 1|\+ 1|-\('
  - id: risk-filter-after-page
    <<: *risk
    fact: filters a page after it was cut, and judges the rest by what is left
    weight: 45
    about: 'pag(e|in)'
    added: '(?i)\.(filter|select|reject|where)\b| for \w+ in .* if '
    not: '(?i)query|objects'
    with:
      - {match: '(?i)\blimit [?$:%\d]|\.(limit|take)\(|\btake:', where: before}
  - id: guard-newer-wins
    <<: *guard
    fact: keeps a late event from overwriting a newer one
    weight: 55
    about: 'out.of.order|any order|not .*in order|arrive|\blate\b|unordered'
    added: '(?i)(version|sequence|\bseq|_at|(?-i:At)|timestamp|created)\w*\W{0,3} [<>]=? |(_at|version|seq\w*)(__[gl]t|: \{ ?[gl]t)|is(After|Before)\(|greatest\('
  - id: test-order
    <<: &test {failure: ordering, shows: tested, in: [code, strings], kinds: [test]}
    fact: tries ties or late arrivals
    demanded: '${gap_test}.*(\bties?\b|out.of.order|same timestamp)'
    added: '(?i)(\b|_)tie[sd]?(\b|_)|(same|equal|identical).?(time|score|rank|created|updated)|out.?of.?order|stale.?(response|event)|between.?pages'

define:
  ABOUT_PAGES: 'pag(e|in)|cursor|batch|chunk|\ball\b|every|scroll|export|sync|backfill'
