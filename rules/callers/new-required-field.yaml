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
            # Neither is the input new, nor did an old field only gain a mark.
            counterpart: {not: {regex: '\b${name}\b'}}
            not: {inside: {stopBy: end, has: {field: name, regex: 'Response(?:Model|Dto|DTO)?$'}}}
      # Only a published API has callers that are not deployed with it.
      - kinds: [source]
        paths: ['**/public-api/**', '**/api/public/**', '**/api/v[0-9]*/**']
        find:
          typescript:
            kind: pair
            regex: '^(?P<name>\w+): z\s*\.'
            not: {regex: 'optional|nullish|default\(|\b(?:any|unknown)\('}
            inside: {inside: {inside: {inside: {stopBy: {kind: object}, kind: variable_declarator, regex: '^(?P<owner>\w*(?:Body|Request|Input|Query|Mutation)(?:Schema|V\d)?) ='}}}}
            counterpart: {regex: '\b${owner}\b'}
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
      # Refusing such requests is the purpose.
      - {match: '(?i:\brequir|mandator)', where: title}
      # It was there before, in another form.
      - {match: '(?i:\b${name|any_case}\b)', where: file, lines: removed}
      # The class gets another parent, and may have inherited the field.
      - {match: '\bclass \w+ ?(?:[:<(]|extends)', where: file, lines: removed}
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
      any:
        - {matches: payload-field, regex: '\[Required\b', not: {regex: 'public (?:bool|int|Guid) | = '}}
        - {matches: payload-field, regex: '\bpublic required ', inside: {inside: {has: {field: name, regex: 'Request(?:Model|Body|Dto)$'}}}}
        - {kind: parameter, regex: '^\[From(?:Query|Header|Form), Required\] \S+ (?P<name>\w+)$'}
  java:
    required-input:
      any:
        - {matches: payload-field, regex: '@Not(?:Null|Blank|Empty)\b[^=]*$'}
        - kind: formal_parameter
          has: {field: name, regex: '(?P<name>.+)'}
          any:
            - {regex: '@Not(?:Null|Blank|Empty)\b', inside: {inside: {kind: record_declaration, has: {field: name, regex: '${INPUT}'}}}}
            - all: [{regex: '@(?:Query|Header|Form)Param\b'}, {regex: '@Not(?:Null|Blank|Empty)\b'}]
            - regex: '@Request(?:Param|Header)\b'
          not: {regex: 'required ?= ?false|[dD]efaultValue|Optional<|Map<|Nullable'}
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
        # A serializer's field is required unless it says otherwise.
        - regex: '^(?P<name>\w+) = serializers\.(?:Char|Integer|Boolean|Choice|Email|UUID|URL|Date\w*|Decimal|List|PrimaryKeyRelated)Field\('
          inside: {inside: {inside: {kind: class_definition, regex: '^class \w*(?:Request|Input|Create|Update|Write)\w*\('}}}
          not: {regex: 'required=|default=|read_only='}
        - regex: '^(?P<name>[a-z]\w*): (?:str|int|bool|float|UUID)$'
          inside: {inside: {inside: {kind: class_definition, regex: '^class \w*(?:Request|Create|Update|[a-z]In)\(\w*(?:Model|Schema)\)'}}}
  ruby:
    required-input: {kind: call, regex: '^(?:argument :(?P<name>\w+), [^,]+(?:, required: true|$)|requires :(?P<name>\w+))'}
  php:
    required-input: {kind: array_element_initializer, regex: '^\W(?P<name>\w+)\W\s*=> \[?\Wrequired[|''"]'}
  rust:
    required-input:
      kind: field_declaration
      regex: '(?P<name>\w+): (?:String|bool|[iu]\d+|\w*Id|Uuid|Vec<\w+>)$'
      inside:
        inside:
          regex: '\bstruct (?P<owner>\w+)'
          follows: {kind: attribute_item, regex: 'Deserialize', stopBy: {kind: [struct_item, function_item]}}
          any:
            - has: {field: name, regex: '${INPUT}'}
            # A handler takes it.
            - elsewhere: {in: visible, text: ': (?:web::)?(?:Json|Form|Query)<${owner}>'}
      not: {follows: {kind: attribute_item, regex: 'default|skip'}}
  typescript:
    required-input:
      matches: payload-field
      regex: '(?s)@(?:Is|Validate)[A-Z].*\s\w+!?: [^=]*$'
      not: {regex: '(?i:optional)|ValidateIf'}
