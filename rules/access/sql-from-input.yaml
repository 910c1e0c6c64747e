define:
  # The place of a value in SQL.
  slot: '(?i:(?:^\W{1,4}|\b(?:where|and|or|set|having)\s+)[\w."`()]+\s*(?:[=<>!]+|\s(?:not )?(?:i?like|in))\s*\(?|\border\s+by\s+|\bvalues\s*\([^)]*?|\w\('')''?%*'
  value: '(?P<VALUE>(?P<ROOT>[a-z_]\w*)(?:(?:\??\.|->)\w+(?:\(\))?|\[[''":\w]+\])*)'
  blank: '(?:%[sv]|\{\d?\})'
  quoted: '''%*(?:[$#]?\{|\$|%[sv]|"\s*[+.])'
  statement: '(?is:^[^"''`]{0,16}\W+(?:select\s.+\sfrom|update\s+\S+\s+set|delete\s+from|insert\s+into)\s)'
  clause: '\b(?:SELECT|WHERE|(?:ORDER|GROUP) BY|HAVING|JOIN|I?LIKE|LIMIT)\s|["''`]\s?(?:AND|OR)\s+(?:[\w.(]+ ?(?:[=<>]|IN\b)|[$#]?\{)|\w IN \([$#]?\{|["''`] (?:order by|where \w+ ?=)'
  takes_sql: '(?:^|\.|->|::)(?:(?:and|or)?[wW]here(?:\.not)?|(?:re)?[oO]rder|(?:add)?[oO]rderBy|[hH]aving|[jJ]oins|group|pluck|\w*Raw(?:Unsafe)?|raw|RawSQL|literal|Arel\.sql|\w+_by_sql)\(\s*(?:[f$]?["`]|''[^'']*'' [+.]|fmt\.)(?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)$'
  # A message, or a call that binds the values.
  not_run: '^(?i:[\w.$>-]*log\w*(?:\.|->|::)|print|console\.|raise |throw )|^[\w.]*(?:Interpolated|(?:From|Execute)Sql|SqlQuery)(?:Async|<\w+>)?\('

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    concatenated: {matches: joined-text, regex: '${slot}["''`]\s*[+.]\s*(?:str\(|&|\$)?${value}(?:[^\w(.]|$)'}
    # The id that a procedure's middleware is named for, as projectId in projectProcedure.
    vetted-id:
      regex: '\b(?P<SCOPE>[a-z]+)Id\b'
      inside: {stopBy: end, regex: '^\w*(?i:${SCOPE})\w*Procedure\b'}
    formatted:
      any: [{matches: a-call, regex: '^(?:fmt\.Sprintf|[sS]tring\.[fF]ormat|format!|sprintf)\(|^"[^\n]*\.format(?:ted)?\('}, {matches: joined-text}]
      all:
        - any:
            # Its blank is the last, or the first.
            - regex: '${slot}${blank}(?:[^%{]|%%)*["`](?:\s*%\s*\(?|\.format(?:ted)?\(|,\s*)(?:[\w$.&]+,\s*)*[&$]?${value}[,\s]*\)?$'
            - regex: '^[^%{]*?${slot}${blank}[^"`]*["`](?:\s*%\s*\(?|\.format(?:ted)?\(|,\s*)[&$]?${value}[,)]'
  go:
    joined-text: {kind: binary_expression}
    interpolated: {matches: concatenated}
  java:
    joined-text: {kind: binary_expression}
    interpolated: {matches: concatenated}
  python:
    joined-text: {kind: binary_operator}
    interpolated: {kind: string, has: {kind: interpolation}, regex: '${slot}\{${value}\}'}
  javascript, typescript:
    joined-text: {kind: binary_expression}
    interpolated: {kind: template_string, regex: '${slot}\$\{${value}\}', matches: a-template}
  kotlin:
    joined-text: {kind: binary_expression}
    interpolated: {kind: [string_literal, multiline_string_literal], regex: '${slot}\$\{?${value}'}
  ruby:
    joined-text: {kind: binary}
    interpolated:
      kind: [string, heredoc_body]
      any:
        - regex: '${slot}#\{@?${value}\}'
        - {regex: '^"#\{${value}\}', inside: {inside: {kind: call, has: {field: method, regex: '^(?:re)?order$'}}}}
  rust:
    joined-text: {kind: [binary_expression, macro_invocation]}
    interpolated: {kind: macro_invocation, regex: '(?s)^format!.*${slot}\{${value}\}'}
  csharp:
    joined-text: {kind: binary_expression}
    interpolated:
      kind: interpolated_string_expression
      regex: '${slot}\{${value}\}'
      # These bind the values.
      not: {inside: {kind: argument, inside: {inside: {has: {field: function, regex: '(?:Interpolated|(?:From|Execute)Sql|SqlQuery)(?:Async|<\w+>)?$'}}}}}
  php:
    joined-text: {kind: binary_expression}
    interpolated: {kind: [encapsed_string, heredoc], regex: '${slot}\{?\$${value}'}

rules:
  - id: sql-from-input
    topic: input in a query
    failure: injection
    weight: 86
    kinds: [source, view]
    paths: ['**', '!*[mM]igration*', '!scripts/']
    ask: Can a caller influence ${VALUE}, and what does this query do if it holds a quote or more SQL?
    fact: Line ${line} builds ${VALUE} into the text of a query.
    answer: A bound parameter, or a fixed list that the value must be in.
    follow_up: Which test sends a value with a quote in it?
    trigger: a value that holds a quote
    any:
      # What the request holds, wherever in the query it goes.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all:
              - matches: built-text
              - any:
                  - regex: '${statement}|${clause}'
                  - {matches: first-argument, inside: {matches: a-call, stopBy: {matches: a-call}, regex: '${takes_sql}'}}
                  - {regex: '\w ?(?:[<>!]?=|(?i: like| in)) ?\(?${quoted}', inside: {matches: a-scope, stopBy: end, regex: '(?i:\bselect\s.+\sfrom\s|\bwhere\b)'}}
              - matches: holds-input
            not: {any: [{matches: vetted-id}, {inside: {stopBy: {matches: a-function}, regex: '${not_run}'}}]}
      # A parameter, in the place of a value.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all:
              - any: [{matches: interpolated}, {matches: concatenated}, {matches: formatted}]
              # It is SQL.
              - any:
                  - regex: '${statement}'
                  - regex: '\b(?:WHERE|ORDER BY)\s|"\s(?:AND|OR)\s'
                  - inside: {matches: a-call, stopBy: {matches: a-call}, regex: '(?:\.|->|::)(?:[wW]here|(?:re)?order|having|\w+Raw)\(\s*(?:f?["`]|fmt\.)'}
              # It is text from outside the function.
              - any:
                  - {regex: '${quoted}', not: {inside: {matches: a-function, stopBy: end}}}
                  - inside: {matches: takes-text, stopBy: end}
                  # A variable that is read from the request, or is tidied text.
                  - inside:
                      matches: a-function
                      stopBy: end
                      regex: '\b${ROOT}\b[\w, }]*(?:: \w+)? :?= .*(?:${REQUEST_INPUT}|(?i:\.(?:trim|strip|(?:to)?lower|downcase)|\w(?:\.get\(|\[)["'':]))'
                  # A parameter's field, between quotes.
                  - {regex: '''%*(?:[$#]?\{|["`] *\+ *)${ROOT}\.', inside: {matches: a-function, stopBy: end, has: {regex: '^\([^;]*\b${ROOT}\b'}}}
            not:
              any:
                - matches: vetted-id
                - regex: '(?i:placeholder|quoted|escaped|sanitized|safe_?\w)'
                - inside: {matches: a-call, stopBy: {matches: a-call}, regex: '^(?i:\w*log\w*\.|print|console\.)'}
        unless:
          # It is a number, or was checked or made safe.
          - match:
              - '\b${VALUE}\b\??:? (?:u?int\d*|number|[iu]\d+|Int|Long|UUID|Uuid|bool\w*)\b|\b(?:int|long|Long|Integer|Guid|UUID) \$?${VALUE}\b'
              - '\b${ROOT}\b(?:, \w+)? :?= (?:.*(?i:quote|escape|saniti[sz]e|\bint\(|parseInt|Number\(|Atoi|to_i\b|\(int\)|replace)|.*\? ["'']|["''][^"'']*["''](?:;?$| if ))'
              - '(?i:allow(?:ed|list)|whitelist|sortable|valid)\w*.*\b${ROOT}\b|\b${ROOT} (?:not )?in \W?[A-Z"'']'
    unless:
      # Code that runs at start-up or by hand has no caller from outside.
      - {match: '(?:^|/)config/initializers/|\.rake$', where: path}
      # The change holds the value against one that the server knows, as a middleware does.
      - match: ['\.\w*(?i:id) [=!]==? [\w$.?>-]*\b${VALUE|longest_name}\b', '\b${VALUE|longest_name} [=!]==? [\w$.?>-]+\.\w*(?i:id)\b']
        in: code
        where: change
        kinds: [source]
        lines: added
