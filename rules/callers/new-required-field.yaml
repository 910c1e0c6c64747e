rules:
  - id: new-required-field
    topic: old callers
    failure: compatibility
    weight: 76
    mode: request
    replaces: [area-api]
    kinds: [source, config, other, docs]
    status: [modified]
    ask: What do existing clients get when they leave out ${name}, which they have never had to send?
    fact: "${name} is added as required to an existing input in ${file}."
    answer: A default for old callers, or an order of release.
    follow_up: Which client can't be updated with the server?
    trigger: a request without the new field
    any:
      - kinds: [source]
        find:
          go, csharp, java, kotlin, python, ruby, php, rust, typescript:
            matches: required-input
            counterpart: {regex: '\w'}
            not: {inside: {stopBy: end, has: {field: name, regex: 'Response(?:Model|Dto|DTO)?$'}}}
      - languages: [graphql]
        changed: {to: '^\s+\w+\(.*', gained: '^[(, ]*(?P<name>\w+): [\w\[\]!]+!(?:[,)]|$)'}
      - languages: [graphql]
        added: '^\s+(?P<name>\w+): \S+!,?$'
        with:
          - {match: '^input |\($', where: parent, lines: unchanged}
      - # A parameter of OpenAPI, under a path or an operation that was there before.
        paths: ['*.yaml', '*.yml']
        added: '^\s+- (?:name|in): .+'
        with:
          - {match: '^required: true', where: inside}
          - {match: '\bin: (?:query|header|cookie)', where: block}
          - {match: '\bname: ["'']?(?P<name>[\w-]+)', where: block}
        unless:
          - {match: '^(?:get|put|post|patch|delete|["'']?/\S*):', where: around, lines: added}
    unless:
      - elsewhere: {in: removed, kinds: [source, config], text: '(?i:\b${name~}\b)'}
      # The value may come out of the path, under another name. Then the URL is new, and has no old callers.
      - elsewhere: {in: removed, kinds: [source, config, other, docs], text: '\bin: path\b|(?i:route|path|mapping|get|post|put|patch|delete)\(? ?["''][^"'' ]*/[{:<]\w'}
      # Its client is a form that the server draws, and follows.
      - elsewhere: {in: added, kinds: [view], paths: ['*.cshtml', '*.razor', '*.blade.php', '*.twig', '*.erb', '*.haml', '*.hbs', '*.html'], text: '\b${name}\b'}

define:
  INPUT: '(?:Request|Input|Body|Params)(?:Model|Dto|DTO)?$|^(?:Create|Update)\w+(?:Dto|DTO)$'

utils:
  go:
    required-input: {kind: field_declaration, regex: 'json:"(?P<name>\w+).*(?:binding|validate):"required[",]'}
  csharp:
    required-input:
      matches: payload-field
      regex: '\[Required\b'
      not: {regex: 'public (?:bool|int|Guid) | = '}
  java:
    required-input: {matches: payload-field, regex: '@Not(?:Null|Blank|Empty)\b[^=]*$'}
  kotlin:
    required-input:
      matches: payload-field
      regex: '^[^=?]*$'
      inside: {stopBy: end, kind: class_declaration, regex: '^[^(]*Request\b'}
  python:
    required-input:
      kind: assignment
      any:
        - regex: '^(?P<name>\w+) = serializers\.\w+\([^)]*required=True'
        - regex: '^(?P<name>[a-z]\w*): (?:str|int|bool|float|UUID)$'
          inside: {inside: {inside: {kind: class_definition, regex: '^class \w*(?:Request|Create|Update|[a-z]In)\(\w*(?:Model|Schema)\)'}}}
  ruby:
    required-input: {kind: call, regex: '^(?:argument :(?P<name>\w+), [^,]+(?:, required: true|$)|requires :(?P<name>\w+))'}
  php:
    required-input: {kind: array_element_initializer, regex: '^\W(?P<name>\w+)\W\s*=> \[?\Wrequired[|''"]'}
  rust:
    required-input:
      kind: field_declaration
      regex: '(?P<name>\w+): (?:String|bool|[iu]\d+|\w*Id)$'
      inside:
        inside:
          has: {field: name, regex: '${INPUT}'}
          follows: {kind: attribute_item, regex: 'Deserialize', stopBy: {kind: [struct_item, function_item]}}
      not: {follows: {kind: attribute_item, regex: 'default|skip'}}
  typescript:
    required-input:
      matches: payload-field
      regex: '^@Is[^?=]*$'
      not: {regex: 'IsOptional|ValidateIf'}
