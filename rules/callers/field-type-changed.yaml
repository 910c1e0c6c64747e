rules:
  - id: field-type-changed
    topic: old callers
    failure: compatibility
    weight: 72
    mode: request
    replaces: [area-api]
    kinds: [source]
    # Elsewhere a request may be a message that never leaves the process.
    path_words: [api, controller, handler, route, resource, dto, schema, serializer]
    ask: What do clients that send or read ${name} as ${OLD_type} do when it becomes ${type}?
    fact: The serialised field ${name} changes its type in ${file}.
    answer: Its readers and writers, and how each copes with the other form.
    follow_up: Old and new code exchange this field. Which direction fails?
    trigger: an old client that meets the new type
    when: changed
    differs: [type]
    find:
      go, csharp, java, kotlin, rust, python, typescript: {matches: payload-field}
    # Only a move between text, number, truth and list shows in JSON.
    any:
      - with:
          - {match: '${TEXT}', where: line, lines: old}
          - {match: '${NUMBER}|${TRUTH}|${LIST}', where: line}
        unless: [{match: '${LIST}', where: line, lines: old}]
      - with:
          - {match: '${NUMBER}|${TRUTH}', where: line, lines: old}
          - {match: '${TEXT}|${LIST}', where: line}
        unless: [{match: '${LIST}', where: line, lines: old}]

define:
  TEXT: '\b(?:[sS]tring|str|CharField)\b'
  NUMBER: '\b(?:u?int\d*|Int(?:eger)?(?:Field)?|[iuf](?:32|64)|[lL]ong|float\d*|[dD]ouble|number)\b'
  TRUTH: '\b[bB]ool(?:ean)?(?:Field)?\b'
  LIST: '\[\]|\b(?:I?List|list|Vec|Set|IEnumerable)[<\[]'
