rules:
  - id: field-removed
    topic: old callers
    failure: compatibility
    weight: 74
    replaces: [area-api]
    kinds: [source]
    status: [modified]
    in: [code, strings]
    only_new: false
    any:
      - removed: '${WIRE}'
        with: [{match: '\w', where: parent, lines: unchanged}]
      - removed: ['${PROPERTY}', '^\s+pub (?P<name>\w+): ']
        with: [{match: '${CONTRACT}', where: parent}]
      - removed: '${FIELD}'
        path_words: [model, schema, dto, request, response, api, type, payload, event, job]
        with: [{match: '${CONTRACT}', where: parent}]
      - removed: '${FIELD}'
        paths: ['**/api/types.ts', api.ts]
        with: [{match: '^export interface', where: parent}]
      - removed: '^\s+va[lr] (?P<name>\w+): '
        with: [{match: '${CONTRACT}', where: statement, lines: unchanged}]
      - removed: '^  (?P<name>\w+)(?:\(.*\))?: |^\s+[\w. ]+ (?P<name>\w+) = \d+;'
        languages: [graphql, protobuf]
        with: [{match: '^(?:type|input|message) ', where: parent}]
        unless: [{match: 'reserved|@deprecated', where: hunk, lines: new, within: 1}]
      - removed: '^\s*(?:field|argument|attribute|expose) :(?P<name>\w+)|^\s+(?P<name>\w+) = (?:serializers|graphene|fields)\.'
      - removed: '${KEY}'
        path_words: [serializer, presenter, transformer]
        not: ': (?:true|false),'
      - removed: '${KEY}'
        path_words: [api, route, controller, handler, view, resource, model, app, server]
        with: [{match: '${REPLY}', where: statement, lines: unchanged}]
      - removed: '${KEY}'
        path_words: [api, route, resource, model]
        with:
          - {match: '^return [\[{]', where: statement, lines: unchanged}
          - {match: '(?i:to_?(?:dict|array|json)|@(?:router|app)\.)', where: signature}
      - removed: '^\s+(?:@\w+ )*[\w<>?]+ (?P<name>\w+),$'
        path_words: [request, response, dto]
        with: [{match: '\brecord ', where: statement, lines: unchanged}]
      - changed: {from: 'record \w+(?:Request|Response|Dto)\(.*', gained: '^$', lost: '(?P<name>\w+)(?:, \w+)?$'}
      - changed: {from: '${PARAMETER}', to: '${PARAMETER}', lost: '^(?P<name>\w+)$'}
        unless: [{match: '[.:"'']${name}\b', where: function, lines: new}]
        fact: The request parameter ${name} is no longer read here.
      - changed: {from: '(?:^\s*fields = |^\s*attributes :|\.permit\().*', gained: '^$', lost: '^["'':]*(?P<name>\w+)'}
        path_words: [serializer, controller]
      - changed: {from: '${REPLY}.*', lost: '^["'']?(?P<name>\w+)'}
        with: [{match: '[{,\[(]\s*["'']?${name}["'']?(?::| =>) ', where: line, lines: old}]
    unless:
      - {match: '\w', where: parent, lines: removed}
      - {match: 'Insertable', where: parent}
      - {match: '\b(?:${name}|${name|any_case})\??(?:[:(]| [={])|(?:[:"'']|\w )${name|any_case}(?:[,;"'']|$)', where: file, lines: added}
      - {match: '(?:field :|argument :|json:")${name}\b', where: other_files, kinds: [source], lines: added}
      - {match: '(?i:deprecated|obsolete|serde\(skip|JsonIgnore)', in: [code, comments], where: hunk, within: 1}
    ask: Which clients or stored payloads still use the field ${name}, and what happens to them once it is gone?
    fact: The serialised field ${name} is removed or renamed in ${file}.
    answer: Who uses the field, and a period in which both forms work.
    follow_up: Does an old client fail loudly, or carry on with a missing value?
    trigger: an old client that uses the field

define:
  WIRE: '(?:json:"|JsonProperty(?:Name)?\((?:\w+ ?= ?)?"|Seriali[sz]ed?Name\("|SerialName\("|serde\(rename = ")(?P<name>\w[\w.-]*)'
  FIELD: '^\s+(?:pub |va[lr] |readonly )?(?P<name>[a-z]\w*)\??: (?:\w[^=(]*?)\s*(?:[,;]?\s*$|=)'
  PROPERTY: '^\s*(?:public (?:required )?(?:[\w.<>\[\]?, ]+) (?P<name>\w+) \{ get;|private (?:final )?(?:[\w.<>\[\], ]+) (?P<name>\w+);)'
  CONTRACT: '(?:class|interface|type|record|struct) \w*(?:Request|Response|Dto|DTO|Payload|Input|Body|JobData)(?:Model)?\b|class \w+\(.*(?:BaseModel|Schema|\wBase)\)|derive\(.*erialize'
  REPLY: '(?:jsonify\(|\bres(?:ponse)?(?:\(\)|\.status\(\d+\))?(?:\.|->)json\(|json!\(|render json:|gin\.H\{|J(?:son|SON)Response\()'
  PARAMETER: '(?:\breq\.(?:query|body)\.|request\.(?:args|GET|POST|form)(?:\.get\(|\[)["'']|\bparams\[:|\b(?:Query(?:\(\)\.Get)?|FormValue|RequestParam|>input)\(["''])\w+'
  KEY: '^\s+["'']?(?P<name>\w+)["'']?(?::| =>) \S'
