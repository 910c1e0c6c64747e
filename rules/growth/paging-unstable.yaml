rules:
  - id: paging-unstable
    topic: paging
    failure: ordering
    weight: 62
    mode: request
    kinds: [source]
    answer: An order that ends in a unique column, such as the id.
    follow_up: A row is inserted between two pages. What does the reader see?
    trigger: more rows than one page holds
    any:
      - ask: With no order on this query, what stops a row from showing on two pages of ${function}, or on none?
        fact: The query is paged; the function shows no order.
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: paged
            # Only a query that is written out from its start can be seen to have no order.
            regex: '^[^({]*\([^({]*(?i:\bselect\b[^;]*\bfrom\b)|^[\w.]*\.findMany\(\{|^DB::table\('
        unless:
          - '(?i:order|sort)'
          # It was paged before, here or in the file that it comes from.
          - {match: '${paging}', where: change, kinds: [source], lines: removed}
      - ask: When rows share the same ${KEY} across a page boundary, what stops one from being repeated or skipped?
        fact: The paged query is ordered by ${KEY} alone, with no unique tie-breaker.
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: paged
            # The query itself, not a call around it.
            not:
              any:
                - has: {matches: paged, regex: '(?i:order)', stopBy: end}
                # A second key follows, in a list or in another call.
                - regex: ['(?i:order_?by)\W*\[\s*\{[^}]*\},\s*[{.\w]', '(?i:order_?by)\(\s*\[?[\w.]+\([^()]*\),\s*\w', '(?s)(?i:order(?:_?by\w*)?\(.*order(?:_?by\w*)?\()']
            regex: '(?i:\border(?:[_ ]?by\w*)?)\W+(?:\w+ => )?(?:\w+\.)?(?P<KEY>\w*(?i:date|score|priority|count|status|rank))\b["'']?(?:[:, ]+["'':]?(?i:asc|desc)["'']?)?,?\s*(?:[)}]|(?i:limit|offset))'
        unless:
          - '(?i:then_?(?:order_)?by|order\w*\W+(?:\w+\.)?id\b)'
          # It comes from another file.
          - {match: '(?i:order).*${KEY}', where: other_files, kinds: [source], lines: removed}

define:
  paging: '(?:\.|->)(?:[oO]ffset|Skip|page|paginate|simplePaginate)\(\W?[a-zA-Z(]|\bOFFSET [$:?@%{]|\bskip: \(?[a-zA-Z]'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    paged:
      matches: a-call
      regex: '${paging}'
