rules:
  - id: validation-removed
    topic: checks on input
    failure: compatibility
    weight: 70
    kinds: [source]
    ask: With ${CHECK} gone from ${function}, what stops the values that it used to refuse?
    fact: The change removes ${CHECK} here, and adds it nowhere else.
    answer: The line that refuses those values now, or why they do no harm.
    follow_up: What do later readers do with such a value, once it is stored?
    trigger: a value that the old check refused
    any:
      - when: removed
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all:
              - matches: a-call
              - regex: '^(?:[\w$@]+(?:\.|->|::))*(?P<CHECK>_?(?i:validate|verify|ensure_?valid|assert_?valid|check_?\w*(?:valid|limit|length|size|quota)|is_?valid|full_clean)\w*)[!?]?(?:\(|$)'
            counterpart: {matches: a-function}
        unless:
          - {match: '${CHECK}', where: change, kinds: [source], lines: added}
          - {match: '(?i:valid|verif|check|ensure|assert)', where: file, lines: added}
          - {match: '\w', where: hunk, lines: added, within: 4}
      # A declared check, on a field that stays.
      - in: [code, strings]
        removed: '^\s*(?P<CHECK>${DECLARED})\s*$'
        status: [modified]
        unless:
          - {match: '\w', where: hunk, lines: added, within: 3}
          - {match: '^(?:public|private|protected|val|var) |^\w+[?!]?: ', where: hunk, lines: removed, within: 3}
        ask: With ${CHECK} gone from this field, what do its readers do with the values that used to be refused?
      - in: [code, strings]
        languages: [ruby]
        removed: '^\s*(?P<CHECK>validates? :(?P<field>\w+).{0,70})$'
        status: [modified]
        unless:
          - {match: '${field}', where: change, kinds: [source, migration], lines: added}
          - {match: '\bvalidates?\b|\binclude ', where: file, lines: added}
        ask: With ${CHECK} gone, what do readers of this record do with the values that used to be refused?
      # One limit of a schema or a model.
      - in: [code, strings]
        changed: {from: '(?:\bz\.|\b[yY]up\.|\bJoi\.|\bvalidates |Field\().*', gained: '^$', lost: '^[.,]? ?(?P<CHECK>${LIMIT})[.,]?$'}
        ask: With ${CHECK} gone from this field, what do its readers do with the values that used to be refused?
    unless:
      - {match: ['${edit_meant}', '${CHECK|any_word}'], where: title}

define:
  DECLARED: '@(?:NotNull|NotBlank|NotEmpty|Valid|Size|Min|Max|Pattern|Email|Is[A-Z]\w+|M(?:in|ax)Length|Matches)\b(?:\(.{0,50}\))?|#?\[(?:Required|StringLength|MaxLength|Range|EmailAddress|RegularExpression|Assert\\\w+)\b.{0,50}\]'
  LIMIT: '(?:min|max|email|url|uuid|regex|int|positive|nonnegative|nonempty)\([^()]*\)|(?:presence|uniqueness|numericality|inclusion|format|length): .{1,50}|(?:validators|min_value|max_value|min_length|ge|gt|le|lt)=.{1,50}'
