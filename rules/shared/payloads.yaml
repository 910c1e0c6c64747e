# The fields of what a service sends and takes. Each util captures `name`, and `type` where the field declares one.
define:
  PAYLOAD_TYPE: '(?:Response|Request|Dto|DTO|Payload|Claims|Body)(?:Model)?$'
  # A title that announces a break, so that asking who notices would read it back.
  BREAK_ANNOUNCED: '(?i:\b(?:remov|delet|drop|deprecat|revert|unused|clean|breaking|renam|retir|sunset|get rid))|!:'
  # A line of release notes or of the manual that does so.
  BREAK_NOTED: '(?i:\b(?:removed|dropped|deprecated|renamed|breaking|no longer)\b)'
  # The route of an API that others build on: versioned, or under /api. A browser's own pages are not.
  API_ROUTE: '/(?:v\d[\d.]*|api|rest)/'
  # What says that an API makes no promise.
  NO_PROMISE: '(?i:internal|private|alpha|beta|experimental|unstable|preview|debug|\btest)'

utils:
  go:
    payload-field:
      kind: field_declaration
      all:
        - has: {field: tag, regex: 'json:"(?P<name>\w+)'}
        - has: {field: type, regex: '^\*?(?P<type>.+)'}
      inside:
        stopBy: end
        kind: type_spec
        any:
          - has: {field: name, regex: '^[A-Z]\w*(?:${PAYLOAD_TYPE}|Params$)'}
          - inside: {follows: {kind: comment, regex: 'swagger:model'}}
  csharp:
    payload-field:
      kind: property_declaration
      regex: '\bpublic '
      all:
        - has: {field: name, regex: '(?P<name>.+)'}
        - has: {field: type, regex: '(?P<type>[^?]+)'}
      inside: {inside: {has: {field: name, regex: '${PAYLOAD_TYPE}'}}}
  java:
    payload-field:
      kind: field_declaration
      all:
        - has: {field: declarator, regex: '^(?P<name>[a-z]\w*)'}
        - has: {field: type, regex: '(?P<type>.+)'}
      inside: {inside: {has: {field: name, regex: '${PAYLOAD_TYPE}'}}}
      not: {regex: '\b(?:static|transient|JsonIgnore)\b'}
  kotlin:
    payload-field:
      kind: class_parameter
      regex: '\bva[lr] (?P<name>\w+): (?P<type>[\w.<>]+)'
      inside: {stopBy: end, kind: class_declaration, regex: '^[^(]*class \w*(?:Response|Request|Dto|Payload)\b'}
  rust:
    payload-field:
      kind: field_declaration
      regex: '(?P<name>\w+): (?:Option<)?(?P<type>[^>]+)'
      inside:
        inside:
          has: {field: name, regex: '${PAYLOAD_TYPE}'}
          follows: {kind: attribute_item, regex: 'erialize', stopBy: {kind: [struct_item, function_item]}}
  python:
    payload-field:
      kind: assignment
      regex: '^(?P<name>[a-z]\w*)(?:: (?:Optional\[)?(?P<type>\w+)| = (?:serializers|fields)\.(?P<type>\w+))'
      inside: {inside: {inside: {kind: class_definition, regex: '^class \w*(?:Response|Request|Payload|Out|Serializer)\('}}}
  typescript:
    payload-field:
      kind: public_field_definition
      all:
        - has: {field: name, regex: '(?P<name>.+)'}
        - has: {field: type, regex: ': (?P<type>\w+(?:\[\])?)'}
      inside: {inside: {has: {field: name, regex: '${PAYLOAD_TYPE}'}}}
