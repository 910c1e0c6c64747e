rules:
  - id: field-removed
    topic: old callers
    failure: compatibility
    weight: 74
    mode: request
    replaces: [area-api]
    kinds: [source]
    status: [modified]
    # The clients of these ship with the server.
    paths: ['*', '!*[aA]dmin*', '!internal-api/', '!*ViewModel*']
    ask: Which clients outside this change still use the field ${name}, and what happens to them once it is gone?
    fact: The serialised field ${name} is removed or renamed in ${file}, and was not marked as deprecated.
    answer: Who uses the field, and a period in which both forms work.
    follow_up: Does an old client fail loudly, or carry on with a missing value?
    trigger: an old client that uses the field
    any:
      - when: removed
        path_words: [api, controller, handler, route, resource, dto, response, schema, serializer, client, web, server]
        find:
          go, csharp, java, kotlin, rust, typescript: {matches: payload-field, counterpart: {not: {regex: '\b${name}\b'}}}
      - when: removed
        find:
          python:
            any: [{matches: payload-field}, {matches: listed-field}]
            counterpart: {not: {regex: '\b${name}\b|__all__|Meta\.fields'}}
          ruby, php, rust, javascript, typescript: {matches: sent-key, counterpart: {not: {regex: '\b${name}["'']?(?::| =>|,)|\bsuper\b|@context'}}}
      - languages: [graphql, protobuf]
        removed: '^  (?P<name>\w+)(?:\(.*\))?: |^\s+[\w. ]+ (?P<name>\w+) = \d+[; ]'
        only_new: false
        path_words: [api, rpc, graphql, schema, service, public]
        with:
          - {match: '^(?:type|input|message) ', where: parent, lines: unchanged}
    unless:
      - {match: '${BREAK_ANNOUNCED}|(?i:\b(?:hide|expos|leak|privacy|secret|casing|case\b|compat)|${name|any_word})', where: title}
      - elsewhere: {in: added, kinds: [docs], text: '\b${name~}\b|${BREAK_NOTED}'}
      - {match: '(?i:deprecated|obsolete)', in: [code, comments], where: hunk, within: 1}
      # It moved to another type, or its client is in this repository and follows.
      - elsewhere: {in: added, kinds: [source], text: '\b${name}\b'}
      - elsewhere: {in: removed, kinds: [view], text: '\b${name~}\b'}

utils:
  python:
    listed-field:
      kind: string
      regex: '^\W(?P<name>\w+)\W$'
      inside:
        inside:
          kind: assignment
          regex: '^fields ='
          inside: {stopBy: end, kind: class_definition, regex: '^class \w*Serializer'}
  ruby:
    sent-key:
      any:
        - kind: pair
          regex: '^"?(?P<name>\w+)(?:: |" +=>)'
          inside: {kind: hash, inside: {stopBy: end, kind: method, regex: '^def (?:serialize|as_json|payload)\b'}}
        - kind: simple_symbol
          regex: '(?P<name>\w+)'
          inside: {inside: {kind: call, regex: '^attributes :', inside: {stopBy: end, kind: class, regex: '^class \S*Serializer'}}}
        - {kind: call, regex: '^json\.(?P<name>\w+) [^d{]'}
  php:
    sent-key:
      kind: array_element_initializer
      regex: '^\W(?P<name>\w+)\W\s*=>'
      inside:
        stopBy: end
        kind: method_declaration
        regex: '^public function (?:transform|toArray|jsonSerialize)\('
        inside: {inside: {has: {field: name, regex: '(?:Transformer|Resource|Response)$'}}}
  rust:
    sent-key:
      kind: string_literal
      regex: '^"(?P<name>\w+)"$'
      inside: {regex: '"${name}":', inside: {stopBy: end, kind: macro_invocation, regex: '^json!'}}
  javascript, typescript:
    sent-key:
      kind: pair
      regex: '^(?P<name>\w+):'
      inside: {inside: {inside: {kind: call_expression, regex: '^res(?:\.status\(20\d\))?\.json\('}}}
