rules:
  - id: find-then-create
    topic: overlapping calls to ${function}
    failure: duplicates
    weight: 67
    mode: request
    kinds: [source]
    ask: If two calls to ${function} both find no ${MODEL} here, what keeps them from creating two?
    answer: A unique key, and what the call that loses does with the violation.
    follow_up: Two rows exist after all. Which one does the next look-up return, and who notices?
    trigger: two first calls that arrive together
    invariant: There is at most one such row.
    any:
      - fact: ${HOW} reads and then inserts, and no unique key on ${MODEL} was found.
        find:
          ruby:
            kind: call
            regex: '^(?:\w+::)*(?P<MODEL>[A-Z]\w+)\s*\.(?:where\([^()]*\)\s*\.)?(?P<HOW>find_or_create_by!?|first_or_create!?)'
          python:
            kind: call
            regex: '^(?P<MODEL>[A-Z]\w+)\.objects\.(?P<HOW>(?:get|update)_or_create)\('
          php:
            kind: scoped_call_expression
            regex: '^(?P<MODEL>[A-Z]\w+)::(?P<HOW>(?:first|update)OrCreate)\('
        unless: [{match: '[(\[] ?["'']?(?:id|pk)["'']? ?[:=]', where: statement}]
      - fact: It looks the row up, and creates it on line ${create_line} if there is none. No unique key on ${MODEL} was found.
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: a-branch
            any:
              - has: {field: condition, regex: '^\(?(?:(?:not |! ?)[$@]?(?P<ROW>\w+)|[$@]?(?P<ROW>\w+)(?: is None| is null| ===? (?:null|nil)|\.nil\?))\)?$'}
                follows: {matches: look-up}
                regex: '(?i:create|insert|add)'
              - has: {field: condition, regex: '^\(?[$@]?(?P<ROW>\w+)(?: is not None| !==? (?:null|nil))?\)?$'}
                follows: {matches: look-up}
                regex: '\breturn\b'
              - has: {field: condition, regex: '(?s)^\(?(?:not |! ?)?(?:await )?${STORE}(?:exists|(?:filter|where)\(.*\bexists)'}
        with: [{match: '\b${MODEL}${SUFFIX}(?:\.|::|->)(?:(?i:create|insert|add)(?:Async)?[!(]|save\(new )', where: after, as: create}]
    unless:
      - '${flow_lock}'
      - '${flow_claim}'
      - {match: '${flow_no_server}', where: path}
      - elsewhere:
          in: visible
          kinds: [source, migration, config, generated]
          text:
            - '(?i:unique)[^\n]*\b${MODEL~}\b|\b${MODEL~}\b[^\n]*(?i:unique)(?:[: ]|\(\))'
            # Within the model's class, or its table's block.
            - '^(?:class|model) ${MODEL~}\b[^\n]*\n(?:(?:[ \t][^\n]*|\))?\r?\n)*?[^\n]*(?i:unique|OneToOne|@@id|primary_key=)'
            - '(?:create_table |Entity<)\W?${MODEL~}\b[^\n]*\n(?:[^\n]*\S\r?\n)*?[^\n]*(?i:unique)'
            - 'Schema::\w+\(\W${MODEL~}\b[^}]*unique|(?i:create table )[^(\n]*\b${MODEL~}\b[^;]*(?i:unique)'

define:
  SUFFIX: '(?:_?[rR]epo(?:sitory)?|\.objects)?'
  STORE: '(?:[\w$]+(?:\.|->))*?_?(?P<MODEL>[A-Za-z]\w+?)${SUFFIX}(?:\.|::|->)'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    look-up:
      regex: '^(?:\w+ )?[$@]?(?P<ROW>\w+) = (?:await )?${STORE}(?:findFirst|findOne|find_by|findBy|filter|where|FirstOrDefault)'
