rules:
  - id: new-required-field
    topic: old callers
    failure: compatibility
    weight: 76
    replaces: [area-api]
    kinds: [source]
    status: [modified]
    in: [code, strings]
    any:
      - added: '^\s*argument :(?P<name>\w+), [^,]+(?:, required: true.*)?$|^\s+(?P<name>\w+)\s.*(?:binding|validate):"required|^\s+(?P<name>\w+) = (?:serializers|forms|fields)\..*required=True|^\s*["''](?P<name>\w+)["''] => \[?["'']required\b|public required \S+ (?P<name>\w+)'
      - added: '^\s+(?P<name>\w+): (?:z\.|Joi\..*required)'
        with: [{match: '\.object\(', where: statement, lines: unchanged}]
        not: 'optional|nullish|default|[^,]$'
      - added: '^\s*(?:\[Required\b|@Not(?:Null|Blank|Empty)\b|@IsNotEmpty)'
        with:
          - {match: '${INPUT}|Dto', where: parent}
          - {match: '(?P<name>\w+)(?: \{ get|;|: )', not: 'public (?:bool|int) ', where: decorators, lines: added}
      - added: '^\s+(?:pub )?(?P<name>[a-z]\w*): (?:[^=?(]+$|.* = Field\(\.\.\.)'
        languages: [python, typescript, rust]
        path_words: [model, schema, dto, request, api, type, payload, route, router, handler, job, main]
        not: 'Option|None|Any'
        with: [{match: '${INPUT}', where: parent}]
        unless: [{match: 'declare module', where: around}, {match: 'serde\(default|Optional', where: decorators}, {match: '^[^=]*\(', where: statement}]
      - added: '^\s+(?:val (?P<name>\w+): [^=?]+$|@Not\w+ \S+ (?P<name>\w+),?$)'
        with: [{match: '${INPUT}', where: statement, lines: unchanged}]
      - added: '^  (?P<name>\w+): \S+!$'
        languages: [graphql]
        with: [{match: '^input ', where: parent}]
      - changed: {to: '(?:def \w+\(|public ).*', lost: '^$', gained: '^(?:(?P<name>\w+): (?:str|int|bool)(?: = (?:Query|Header)\(\.\.\..*)?|@Request(?:Param|Header)\S* \w+ (?P<name>\w+))$'}
        with: [{match: '@(?:\w+\.(?:get|post|put|patch|delete)|\w+Mapping)\b', not: '\{${name}\}', where: decorators, lines: unchanged}]
    with: [{match: '\w', where: hunk, lines: unchanged, within: 3}]
    unless:
      - {match: '(?i:response|reply)', where: statement}
      - {match: '\w', where: parent, lines: added}
      - {match: '\b${name}\b', where: file, lines: removed}
      - {match: '/Services/', where: path}
      - {match: ': \w*(?:Connection|Logger|Client|Storage|Service|Span|Signal)\b', where: line}
    ask: What do existing clients get when they leave out ${name}, which they have never had to send?
    fact: "${name} is added as required to an existing input in ${file}."
    answer: A default for old callers, or an order of release.
    follow_up: Which client can't be updated with the server?
    trigger: a request without the new field

define:
  INPUT: '(?:class|interface|type|record|struct|input) \w*(?:Request|Input|Body|Create|Update|Params|JobData|[a-z]In)(?:Model|Dto|Schema)?\b|(?:struct|class) (?:Create|Edit|Update)[A-Z][a-z]+(?:Dto)?\b'
