rules:
  - id: owner-may-be-undefined
    topic: other people's records
    failure: access
    weight: 86
    kinds: [source, view]
    ask: When ${VALUE} is undefined, the ORM leaves ${OWNER} out of the filter. Whose rows does ${function} reach then?
    fact: Line ${line} filters by a value that may be undefined, and nothing before it refuses that.
    answer: A refusal before the query, or a value that matches no row.
    follow_up: What does a request with no session get?
    trigger: a request without that value
    invariant: A caller reaches only their own records.
    find:
      javascript, typescript:
        kind: [pair, shorthand_property_identifier]
        any:
          - regex: '^(?P<OWNER>${OWNER_KEY}|authorId|creatorId|createdBy\w*): (?P<VALUE>(?P<ROOT>\w+)[\w.]*\?\.[\w.?]+)(?: as \w+| (?:\?\?|\|\|) undefined|!)?$'
          - regex: '^(?P<OWNER>${OWNER_KEY}|authorId|creatorId|createdBy\w*): (?P<VALUE>(?P<ROOT>\w+)[\w.]*) (?:\?\?|\|\|) undefined$'
          - regex: '^(?P<OWNER>(?P<VALUE>(?P<ROOT>${OWNER_KEY})))$'
            inside:
              stopBy: end
              follows: {stopBy: end, regex: '^(?:const|let) ${ROOT} = [\w.]+\?\.[\w.?]+;?$'}
        inside:
          kind: object
          inside:
            kind: pair
            regex: '^where:'
            inside: {kind: call_expression, stopBy: end, has: {field: function, regex: '\.(?:find(?:Many|First\w*|One)?|(?:update|delete)Many|count|aggregate|groupBy)$'}}
          # Another owner in the same filter still holds.
          not: {has: {regex: '^${OWNER_KEY}(?:: [\w.]+)?$', not: {regex: '^${OWNER}\b'}}}
    unless:
      - {match: '\b(?:if|assert\w*|invariant) ?\(.*\b${ROOT}\b', where: before}
