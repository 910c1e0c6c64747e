rules:
  - id: field-now-required
    topic: old callers
    failure: compatibility
    weight: 78
    replaces: [area-api]
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {from: '^\s*(?:\w+ :|["''])?(?P<name>\w+)\W.*${OPTIONAL}', to: '\b${name}\b.*'}
        unless: [{match: '${OPTIONAL}|default', where: statement}]
      - changed: {to: '^\s*(?P<name>\w+)(?:\s.*(?:binding|validate):"required| = serializers.*required=True|: .*\.required\(\))', gained: '[rR]equired'}
        unless: [{match: 'required', where: line, lines: old}]
      - changed: {from: '\brequired"?: \[.*', lost: '^$', gained: '^["'']?(?P<name>\w+)'}
        unless: [{match: '(?i:response|reply|error)', where: statement}]
      - changed: {from: '${NULLABLE}', to: '\b${name}: [^?=]*$'}
        with: [{match: '${INPUT}|BaseModel|\wBase\)|derive\(.*Deserialize', where: parent}]
        unless:
          - {match: 'Option|None|null', where: line}
          - {match: 'Response|View\b|Read\b|Queryable|Insertable', where: parent}
          - {match: 'serde\(default', where: hunk}
      - changed: {from: 'val (?P<name>\w+): \S+\?', to: 'val ${name}: [^?=]*$'}
        with: [{match: '${INPUT}', where: statement}]
      - added: '^\s*(?:\[Required\b|@Not(?:Null|Blank|Empty)\b)'
        with:
          - {match: '${INPUT}|Dto', where: parent}
          - {match: '(?P<name>\w+)(?: \{ get|;)', where: decorators, lines: unchanged}
    ask: Which callers or stored records lack ${name} today, and what do they get now that it is required?
    fact: "${name} was optional, and is now required."
    answer: Evidence that every caller sends it, or a default.
    follow_up: What happens when an old record without it is saved again?
    trigger: a request or record without the field

define:
  INPUT: '(?:class|interface|type|record|struct|input) \w*(?:Request|Input|Body|Create|Update|Params|JobData|[a-z]In)(?:Model|Dto|Schema)?\b|(?:struct|class) (?:Create|Edit|Update)[A-Z][a-z]+(?:Dto)?\b'
  OPTIONAL: '(?i:required\W{1,4}false|(?:optional|blank|allow_nil|allow_null)\W{1,3}true|\bz\..*\.(?:optional|nullish)\(\)|["''|]nullable\b[^:=])'
  NULLABLE: '(?P<name>\w+)(?:\?: |: Option(?:al)?[<\[]|: [\w<>.]+(?:\?| \| (?:None|null)))|(?:int|long|bool|decimal|Guid|Time)\? (?P<name>\w+) \{ get'
