define:
  holder: '(?i:owner|tenant|org|organi[sz]ation|account|user|team|workspace|company|customer|author|creator|created_?by|merchant|seller|shop)'
  key: '\b(?P<OWNER>${holder}(?i:_{0,2}(?:id|uuid)|\.id)?)'
  signed_in: '(?:(?:self\.)?request\.user|current_user|req\.user|(?:ctx\.)?session\.user|ctx\.user|auth\(\)->|Auth::|\$request->user\(\))'
  # A column of the owner as it stands in a filter.
  owner:
    - '${key}(?:=[a-z@]|: ?[a-z@]| ===? | eq |\.eq\(|["''](?:,| =>|:) | = [?:@$])'
    - '\b(?P<OWNER>${OWNER_KEY})(?:,\s|\s*\}|:[,)])|(?:eq\(\w+\.|== \w+\.)(?P<OWNER>${OWNER_KEY})'
    - '\b(?P<OWNER>\w+)(?:=|: |["''], | == )${signed_in}'
  filters: '(?:(?:\.|->|::)(?i:(?:and|delete)?where|filter(?:_by)?|find(?:_by|One\w*|Many|First\w*|Unique\w*|All|By)?|objects\.get|(?:first|single|any|count)(?:OrDefault)?(?:Async)?|(?:update|delete)(?:Many|One))!?|_or_404)\s*[({]'
  brackets: '\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)'
  # The earlier calls of the node's own chain.
  chain: '^(?:[^(){;]|${brackets})*?'
  # The model or table that a chain of calls starts from.
  subject: '^(?:(?:get_\w+_or_404|(?:\w+\.)*(?:select|query))\((?P<QUERY>[A-Z]\w+)|(?:[\w$@]+(?:\.|->|::))*?[$@]?(?P<QUERY>\w+)(?:\.objects|\.query|::table)?\s*(?:\.|->|::)\w+!?\s*[({])'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    owner-call:
      matches: a-call
      regex:
        - '${chain}${filters}(?:[^;)]|${brackets})*?${owner}'
        - '${chain}\.(?:find|get|delete|count|exists)\w*?(?:By|And)(?P<OWNER>${holder}(?:_?Id)?)(?:And|OrderBy|\()'
        - '${chain}(?:\.|->|::)(?P<OWNER>(?i:(?:for|owned_?by|visible_?to|accessible_?by)_?${holder}?|whereBelongsTo))\('
    owner-query:
      any:
        - all: [{matches: owner-call}, {regex: '${subject}'}]
        - regex: '(?s)^(?:[rf@$]#?)?(?:["''`]|<<<|\s).*?\b(?i:from|update)\s+"?(?P<QUERY>\w+).*?\b(?i:where|and)\s+\(?(?:\w+\.)?"?${key}"? ?='
      matches: in-lasting-code
      not: {regex: '${OWNER}(?:: |=)(?:nil|None|null|true)\b'}

rules:
  - id: owner-filter-removed
    topic: other people's records
    failure: access
    weight: 88
    kinds: [source]
    ask: Without ${OWNER} in this query, what keeps ${function} from reaching someone else's rows?
    fact: The query stays, and no longer mentions ${OWNER}.
    answer: Where the owner or tenant is enforced now, and a test with a second one's rows.
    follow_up: Two tenants hold a record with the same key. Which one comes back?
    trigger: a record that belongs to another user or tenant
    when: removed
    # In a larger change the query has most likely been rebuilt elsewhere.
    max_lines: 150
    any:
      # The query is written anew.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php: {matches: owner-query}
        with: [{match: '\b${QUERY}\b', where: hunk, within: 6, lines: added}]
      # It only loses or changes a later line.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: owner-query
            counterpart: {regex: '\b${QUERY}\b'}
        unless: [{match: '\b${QUERY}\b', where: hunk, within: 6, lines: removed}]
      # The caller's own records give way to all of the model's.
      - find:
          python, ruby, php:
            regex:
              - '^(?P<OWNER>[cC]urrent[_.](?:user|organi[sz]ation|account|tenant|company|team|workspace)|(?:self\.)?request\.user|\$request->user\(\)|auth\(\)->user\(\)|Auth::user\(\)|\$user)\s*(?:\.|->)(?P<QUERY>\w{3,}?)(?:ies|e?s|_set)(?:\(\))?$'
              - '^(?P<OWNER>policy_scope)\((?P<QUERY>\w+)\)$'
        with: [{match: '\b(?i:${QUERY})(?:y|e|)(?:\.objects|\.query|\.(?:all|find|where|includes|order)|::)', where: hunk, within: 3, lines: added}]
    unless:
      # The owner is named in another way, or the filter is built elsewhere.
      - match: '(?i:${holder}(?:_?(?:id|uuid)s?\b|\b[^.:"'')]|\)$)|\.user\b|current_|holder|scope|policy|check\w*\(|authori[sz]e|access|[a-z]where[,(]|\.\.\.[a-z]|\*\*)'
        not: '^(?:(?:pub|public|private|export|async|suspend|override) )*(?:def|func|fun|fn|function) |^public '
        where: hunk
        within: 10
        lines: added
      # The filter stays, on a line that the new query shares with the old.
      - match: ['(?i:where|filter(?:_by)?|\band)\b.*\b${OWNER}\b', '^["'']?${OWNER}["'']?(?:,|$|: | => |=)']
        within: 6
        lines: new
      - {match: '${filters}.*${OWNER|any_case}', where: change, kinds: [source], lines: added}
      - {match: '\w', where: hunk, lines: added, count: 12}
      - {match: '\w', where: hunk, lines: removed, count: 8}
