rules:
  - id: validation-added
    topic: old callers
    failure: compatibility
    weight: 66
    kinds: [source]
    status: [modified]
    in: [code, strings]
    any:
      - added: '^\s*validates(?:_\w+_of)? :(?P<name>\w+)'
        unless:
          # The field is new, so no old row has it.
          - {match: ':${name}\b|def ${name}\b', not: '^validates', where: change, kinds: [source, migration], lines: added}
          - {match: 'validates.* :${name}\b', where: file, lines: removed}
      - added: '^\s*(?:\* )?(?:\[(?:StringLength|MaxLength|Range|RegularExpression|EmailAddress|Url)\b|@(?:Size|Pattern|Max|Min|Email|MaxLength|Length|Matches|IsEmail|IsUrl)\b|#\[Assert)'
        with: [{match: '(?P<name>\w+)(?: \{ get|;|: )', where: decorators, lines: unchanged}]
        unless: [{match: '^[@#\[]', where: hunk, lines: removed}]
      - changed: {to: '^\s*["'']?(?P<name>\w+)["'']?(?::| =>?) .*(?:\.(?:max|min|regex|email|uuid|url)\(|m(?:ax|in)_length=|\|max:).*', lost: '^$', gained: '^[.|]?(?:max|min|regex|email|uuid|url)'}
    ask: Which stored records or existing callers break the new rule on ${name}, and what happens when they next save?
    fact: Line ${line} adds a validation to ${name}.
    answer: A count of the rows that fail it, and a clean-up for them.
    follow_up: What does a user see on editing another field?
    trigger: an old record that fails the new validation
