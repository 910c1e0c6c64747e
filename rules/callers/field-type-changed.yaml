rules:
  - id: field-type-changed
    topic: old callers
    failure: compatibility
    weight: 72
    replaces: [area-api]
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {from: '(?:public|private) (?P<was>${PLAIN})\?? (?P<name>\w+)(?: \{ get|;)', to: '(?P<now>${PLAIN})\?? ${name}\b'}
      - changed: {from: '(?P<name>\w+)\??: (?:Option(?:al)?[<\[])?(?P<was>${PLAIN})', to: '\b${name}\??: (?:Option(?:al)?[<\[])?(?P<now>${PLAIN})'}
      - changed: {from: '(?P<was>(?:\[\])?[\w.]*${PLAIN})\s+`json:"(?P<name>\w+)', to: '(?P<now>(?:\[\])?[\w.]*${PLAIN})\s+`json:"${name}'}
    with:
      - {match: '${CONTRACT}|json:"', where: hunk}
    unless:
      - {match: '(?:^|[\s<\[*])${was}\W+(?:json:")?${name}\b|${name}\W+(?:Option(?:al)?\W)?${was}\b', where: line}
      - {match: '\b(?:def|fn|fun|function)\b', where: statement}
    ask: What do clients and stored payloads that have ${name} as ${was} do when it becomes ${now}?
    fact: The serialised field ${name} changes its type in ${file}.
    answer: Its readers and writers, and how each copes with the other form.
    follow_up: Old and new code exchange this field. Which direction fails?
    trigger: an old client that meets the new type

define:
  CONTRACT: '(?:class|interface|type|record|struct) \w*(?:Request|Response|Dto|DTO|Payload|Input|Body|JobData)(?:Model)?\b|class \w+\(.*(?:BaseModel|Schema|\wBase)\)|derive\(.*erialize'
  PLAIN: '\b(?i:str(?:ing)?|u?int(?:\d+|eger)?|[iuf](?:32|64)|long|float\d*|double|(?:big)?decimal|number|bool(?:ean)?|uuid|guid|date(?:time)?|time|instant)\b'
