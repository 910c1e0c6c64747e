define:
  key: '${OWNER_KEY}|(?:author|creator|merchant|seller|shop|store|member|patient|clinic)_?[iI]d|createdBy\w*'
  caller: '(?:\w+\??\.)*(?i:session|\w*user|auth|actor|viewer|claims|token|membership|tenant)\b'
  queries: '\.(?:find(?:Many|First\w*|One\w*|AndCount\w*|By)?|(?:update|delete)Many|count(?:By)?|exists?(?:By)?|aggregate|groupBy)$'
  # How ROOT comes to be undefined.
  optional:
    - '(?:const|let) ${ROOT}(?:: [\w |]+)? = (?:\(await [^\n]*\)|[\w.]+)\?\.[\w.?]+(?: as \w+)?(?:;|\n)'
    - '(?:const|let) ${ROOT} = [^\n]*(?:(?:\?\?|\|\||:) undefined|\| undefined|req\.(?:headers|query|cookies|session|get\(|header\())'
    - '\b${ROOT}\b[^;{}()]*\} = (?:[^\n]*(?:\?\?|\|\|) \{\}|req\.(?:query|session))'
    - '^[^{]*\b${ROOT}(?:\?: |: \w+ \| undefined)'

utils:
  javascript, typescript:
    maybe-owner:
      any:
        - regex: '^(?P<OWNER>${key}): (?P<VALUE>(?P<ROOT>\w+)[\w.]*\?\.[\w.?]+)(?: as \w+| (?:\?\?|\|\|) undefined|!)?$'
        - regex: '^(?P<OWNER>${key}): (?P<VALUE>(?P<ROOT>\w+)[\w.]*) (?:\?\?|\|\|) undefined$'
        - all: [{regex: '^\w+: (?:\{ id: )?${caller}'}, {regex: '^(?P<OWNER>\w+Id|owner|user|tenant): (?:\{ id: )?(?P<VALUE>(?P<ROOT>\w+)[\w.]*\?\.[\w.?]+)(?: \})?$'}]
        - all:
            - regex: ['^(?P<OWNER>(?P<VALUE>(?P<ROOT>${key})))$', '^(?P<OWNER>${key}): (?P<VALUE>(?:\w+\.)*(?P<ROOT>\w+))$']
            - any:
                - inside: {stopBy: end, regex: '${optional}', matches: a-function}
                # A field of the request's context that its type calls optional.
                - inside: {stopBy: end, kind: program, regex: '(?:interface|type) \w*(?:Context|Session|Actor|Claims|User|Principal)\b[^{}]*\{[^{}]*\b${ROOT}\?: '}

rules:
  - id: owner-may-be-undefined
    topic: other people's records
    failure: access
    weight: 86
    mode: request
    kinds: [source, view]
    ask: When ${VALUE} is undefined, the ORM leaves ${OWNER} out of the filter. Whose rows does ${function} reach then?
    fact: Line ${line} filters by a value that may be undefined, and nothing before it refuses that.
    answer: A refusal before the query, or a value that matches no row.
    follow_up: What does a request with no session get?
    trigger: a request without that value
    invariant: A caller reaches only their own records.
    any:
      - find:
          javascript, typescript:
            kind: [pair, shorthand_property_identifier]
            all:
              - matches: maybe-owner
              - inside:
                  kind: object
                  inside:
                    any:
                      - {kind: pair, regex: '^where:', inside: {kind: call_expression, stopBy: end, has: {field: function, regex: '${queries}'}}}
                      - {kind: variable_declarator, regex: '^where\b'}
                      - {kind: arguments, inside: {has: {field: function, regex: '\.(?:find(?:One)?|count|exists)By(?:OrFail)?$'}}}
                  # Another owner in the same filter still holds.
                  not: {has: {regex: '^${OWNER_KEY}(?:: [\w.]+)?$', not: {regex: '^${OWNER}\b'}}}
      # A query builder that is told to skip what is undefined, or is handed it.
      - find:
          javascript, typescript:
            kind: [call_expression, ternary_expression]
            regex:
              - '(?s)skipUndefined\(\).*\.(?:andW|w)here\(["''](?P<OWNER>\w+(?:Id|_id))["''], (?P<VALUE>(?P<ROOT>\w+)[\w.]*\?\.[\w.?]+)\)$'
              - '^(?P<VALUE>(?P<ROOT>${caller})[\w.?]*)\s+\? eq\(\w+\.(?P<OWNER>${key}), [^\n]*\)\s+: undefined$'
            inside: {stopBy: end, regex: '\bwhere\b', matches: a-call}
    unless:
      - {match: '\b(?:if|assert\w*|invariant) ?\(.*\b${ROOT}\b', where: before}
