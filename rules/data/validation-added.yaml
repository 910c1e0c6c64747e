rules:
  - id: validation-added
    topic: existing data
    failure: compatibility
    weight: 66
    mode: request
    kinds: [source]
    status: [modified]
    ask: Which stored records break the new rule on ${name}, and what happens when they are next saved for another reason?
    fact: "${name} is not new, and gains a validation on line ${line}."
    answer: A count of the rows that fail it, and a clean-up for them.
    follow_up: What does a user see on editing another field?
    trigger: an old record that fails the new validation
    any:
      - added: '^\s*validates(?:_\w+_of)? :(?P<name>\w+)'
        paths: ['**/models/']
        unless:
          - {match: 'validates.* :${name}\b', where: change, lines: removed}
          - {match: '^def ${name}\b', where: file, lines: added}
      - added: '^\s*validate :(?P<name>\w+)'
        paths: ['**/models/']
        ask: Which stored records fail ${name}, and what happens when they are next saved for another reason?
        fact: The existing model gains the validation ${name}, which runs on every save.
        unless:
          # It is an old check under a new name, or looks only at what is being edited.
          - {match: '^validate\b', where: change, lines: removed}
          - {match: '_changed\?|\bchanged\b|will_save_change|new_record\?|persisted\?|_was\b', where: file, lines: added}
          # A migration brings the column that it is about, or repairs the rows.
          - {match: '\w', where: change, kinds: [migration], lines: added}
      - changed: {to: '^\s*validates :(?P<name>\w+).*', lost: '^$', gained: '\b(?:presence|uniqueness|length|format|numericality|inclusion):'}
        unless:
          # Two lines were merged.
          - {match: 'validates.* :${name}\b', where: file, lines: removed, count: 2}
      - added: '\bvalidators=[\[(]'
        in: code
        path_words: [model]
        with:
          - {match: '^(?P<name>\w+) = models\.', where: statement, lines: unchanged}
        unless:
          - {match: 'validators', where: statement, lines: old}
      - changed:
          from: '\b(?:max_length=|maximum: )(?P<old>\d+)'
          to: '\b(?:max_length=|maximum: )(?P<new>\d+)'
          direction: down
        path_words: [model]
        with:
          - {match: '^(?:validates\w* :(?P<name>\w+)|(?P<name>\w+) = models\.)', where: statement}
        ask: Which stored records hold more than ${new} in ${name}, and what happens to them?
        fact: The limit of ${name} falls from ${old} to ${new}.
      - find:
          typescript:
            kind: decorator
            regex: '^@(?:Max|Min|MaxLength|MinLength|Length|Matches|IsEmail|IsUrl|IsPositive|IsIn)\('
            inside: {kind: public_field_definition, has: {field: name, regex: '(?P<name>\w+)'}}
          java:
            kind: [annotation, marker_annotation]
            regex: '^@(?:Size|Pattern|Max|Min|Email|URL)\b'
            inside: {inside: {kind: field_declaration, has: {field: declarator, regex: '^(?P<name>\w+)'}}}
          csharp:
            kind: attribute
            regex: '^(?:StringLength|MaxLength|Range|RegularExpression|EmailAddress|Url)\b'
            inside: {inside: {kind: property_declaration, has: {field: name, regex: '(?P<name>\w+)'}}}
          php:
            kind: attribute
            regex: '^Assert\\(?:Length|Range|Regex|Email|Url|NotBlank)'
            inside: {kind: property_declaration, stopBy: end, has: {kind: property_element, regex: '^\$(?P<name>\w+)'}}
        ask: Which stored records or existing callers break the new rule on ${name}, and what happens when they next save?
        unless:
          # The field is new, or one rule stands in for another.
          - {match: '\b${name}\b', where: file, lines: added, in: code}
          - {match: '^[@#\[]', where: hunk, lines: removed}
          # The database has had this limit all along.
          - {match: '\b255\b', where: line}
    unless:
      # It holds only for some records, or is no rule, or the database may enforce it already.
      - {match: '\b(?:on|if|unless): |presence: false|^validates :\w+, uniqueness: (?:true|\{[^}]*\})$|^validates_uniq', where: statement}
      - {match: '(?i:\badd)\w* ${name|any_case} (?i:field|column)', where: title}
      # A new feature's rules are about its new values, and a rule that moves is not new.
      - {match: '(?i:^(?:\[.*\] ?)?feat|\b(?:revert|refactor|extract|move|add back)\b)', where: title}
      # The database mostly refuses null for a flag already.
      - {match: '\[(?:nil|true, false)\]', where: statement}
      # The field is new, or its rows are repaired.
      - {match: '\b${name}(?:_id)?\b', not: 'AlterField', where: change, kinds: [migration], lines: added}
      - {match: '^(?:attr\w+|belongs_to|has_\w+) :?${name}\b', where: file, lines: added}
