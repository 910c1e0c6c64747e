rules:
  - id: validation-added
    topic: existing data
    failure: compatibility
    weight: 66
    kinds: [source]
    status: [modified]
    in: [code, strings]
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
          - {match: 'on: :\w+|_changed\?|will_save_change|new_record', where: statement}
      - changed: {to: '^\s*validates :(?P<name>\w+).*', lost: '^$', gained: '\b(?:presence|uniqueness|length|format|numericality|inclusion):'}
      - added: '\bvalidators=[\[(]'
        path_words: [model]
        with:
          - {match: '^(?P<name>\w+) = models\.', where: statement, lines: old}
        unless:
          - {match: 'validators', where: statement, lines: old}
      - added: '^\s*(?:\* )?(?:\[(?:StringLength|MaxLength|Range|RegularExpression|EmailAddress|Url)\b|@(?:Size|Pattern|Max|Min|Email|MaxLength|Length|Matches|IsEmail|IsUrl)\b|(?:#\[|@)Assert\\(?:Length|Range|Regex|Email|Url|NotBlank))'
        with:
          - {match: '(?P<name>\w+)(?: \{ get|;|\??: | = )', in: code, where: decorators, lines: unchanged}
        unless:
          - {match: '^[@#\[]', where: hunk, lines: removed}
        ask: Which stored records or existing callers break the new rule on ${name}, and what happens when they next save?
    unless:
      # The field is new, or its rows are repaired.
      - {match: '\b${name}(?:_id)?\b', not: 'AlterField', where: change, kinds: [migration], lines: added}
      - {match: '^(?:attr\w+|belongs_to|has_\w+|def) :?${name}\b', where: file, lines: added}
