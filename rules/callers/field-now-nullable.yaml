rules:
  - id: field-now-nullable
    topic: old callers
    failure: compatibility
    weight: 64
    replaces: [area-api]
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {to: '${NULLABLE}'}
        with: [{match: '${CONTRACT}', where: parent}]
      - changed: {to: 'field :(?P<name>\w+),.*null: true|\s\*[\w.]+\s+`json:"(?P<name>\w+)'}
    with:
      - {match: '${name}(?:[:,"]| \{)', where: line, lines: old}
      - {match: '(?i:response|read\b|view|dto|\bfield :|json:)', where: function, within: 60}
    unless:
      - {match: '\?|Option|None|[nN]ull[^:]|null: true|\*', where: line, lines: old}
      - {match: 'Insertable', where: parent}
      - {match: '${INPUT}|(?i:config|setting)', where: parent}
      - {match: 'pub\(crate\)', where: line}
    ask: Which clients outside this repository assume that ${name} is always there, and what do they do when it is null or missing?
    fact: The serialised field ${name} was always present, and may now be empty.
    answer: When the value is absent, and how each reader copes.
    follow_up: Which client refuses the whole payload over one null?
    trigger: an old reader that meets a null

define:
  CONTRACT: '(?:class|interface|type|record|struct) \w*(?:Request|Response|Dto|DTO|Payload|Input|Body|JobData)(?:Model)?\b|class \w+\(.*(?:BaseModel|Schema|\wBase)\)|derive\(.*erialize'
  INPUT: '(?:class|interface|type|record|struct|input) \w*(?:Request|Input|Body|Create|Update|Params|JobData|[a-z]In)(?:Model|Dto|Schema)?\b|(?:struct|class) (?:Create|Edit|Update)[A-Z][a-z]+(?:Dto)?\b'
  NULLABLE: '(?P<name>\w+)(?:\?: |: Option(?:al)?[<\[]|: [\w<>.]+(?:\?| \| (?:None|null)))|(?:int|long|bool|decimal|Guid|Time)\? (?P<name>\w+) \{ get'
