rules:
  - id: field-not-copied
    topic: a missed sibling
    failure: compatibility
    weight: 78
    mode: request
    kinds: [source]
    status: [modified]
    ask: "${related} fills ${owner} field by field, and leaves out the new ${name}. Is it meant to stay empty there?"
    fact: "${name} is added to ${owner} and to another type, and code that copies ${third}, ${second} and ${before} does not copy it."
    answer: The line that copies it, or the reason why that path needs none.
    follow_up: Which reader takes the empty value for a real one?
    trigger: a value that passes through the copy
    find:
      go, python, csharp, typescript, kotlin, java:
        matches: field
        regex: '${FIELD_NAME}(?P<name>\w+)${NAME_ENDS}'
        inside: {stopBy: end, matches: type, regex: '^(?:[^{(]*?\b(?:class|interface|record) )?(?P<owner>\w+)'}
        follows:
          stopBy: {matches: field}
          matches: field
          regex: '${FIELD_NAME}(?P<before>\w+)${NAME_ENDS}'
          follows:
            stopBy: {matches: field}
            matches: field
            regex: '${FIELD_NAME}(?P<second>\w+)${NAME_ENDS}'
            follows: {stopBy: {matches: field}, matches: field, regex: '${FIELD_NAME}(?P<third>\w+)${NAME_ENDS}'}
        counterpart: {regex: '\b${before}\b', not: {regex: '\b${name}\b'}}
    with:
      - elsewhere:
          in: untouched
          kinds: [source]
          # From the opening bracket, so that the link leads to the start of the copy.
          text: '[{(](?:[^(){}]|\n|${BRACKETS})*?\b(?:set)?${before~}${TAKES}[\w.]+\.(?:get)?${before~}\b'
          paths: ['*.go', '*.py', '*.cs', '*.ts', '*.kt', '*.java']
          find:
            go, python, csharp, typescript, kotlin, java:
              matches: construction
              all:
                - regex: '\b(?:set)?${second~}${TAKES}(?P<source>[\w.]+)\.(?:get)?${second~}\b'
                - regex: '\b(?:set)?${third~}${TAKES}${source}\.(?:get)?${third~}\b'
              # The function may set it in a later statement.
              not: {any: [{regex: '\b(?:set)?${name~}\b|\.\.\.|\*\*'}, {inside: {stopBy: end, matches: function, regex: '\b${name~}\b'}}]}
      - # The other end of the copy has it too.
        elsewhere:
          in: added
          kinds: [source]
          text: '\b${name~}\b'
          paths: ['*.go', '*.py', '*.cs', '*.ts', '*.kt', '*.java']
          find:
            go, python, csharp, typescript, kotlin, java: {matches: field, inside: {regex: '\b${before~}\b'}}

define:
  FIELD_NAME: '^(?:(?s:[@\[].*?[\])\n])\s*)*(?:(?:public|private|protected|internal) (?:(?:required|virtual|override|static|final) )*[\w.]+(?:<[^=;{]*>)?[?\[\]]* |va[lr] |readonly )?'
  TAKES: '\s*[:=(]\s*'
  BRACKETS: '\((?:[^()]|\([^()]*\))*\)'
  NAME_ENDS: '[\s?!:;]'

utils:
  go:
    field: {kind: field_declaration}
    type: {kind: type_spec}
    function: {kind: [function_declaration, method_declaration]}
    construction: {kind: composite_literal, regex: '^(?:\w+\.)?${owner}\{'}
  python:
    field: {kind: expression_statement, regex: '^\w+: ', inside: {inside: {kind: class_definition}}}
    type: {kind: class_definition}
    function: {kind: function_definition}
    construction: {kind: call, regex: '^(?:\w+\.)?${owner}\('}
  csharp:
    field: {kind: property_declaration}
    type: {kind: [class_declaration, record_declaration]}
    function: {kind: method_declaration}
    construction: {kind: object_creation_expression, regex: '^new (?:\w+\.)*${owner}\b'}
  typescript:
    field: {kind: property_signature}
    type: {kind: interface_declaration}
    function: {kind: [function_declaration, method_definition]}
    construction: {kind: object, inside: {kind: return_statement, inside: {inside: {has: {field: return_type, regex: '^: ${owner}$'}}}}}
  kotlin:
    field: {kind: class_parameter}
    type: {kind: class_declaration}
    function: {kind: function_declaration}
    construction: {kind: call_expression, regex: '^${owner}\('}
  java:
    field: {kind: field_declaration}
    type: {kind: class_declaration}
    function: {kind: method_declaration}
    construction: {kind: method_declaration, regex: '\bnew ${owner}\(\)|\b${owner}\.builder\('}
