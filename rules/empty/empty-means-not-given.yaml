rules:
  - id: empty-means-not-given
    topic: empty values
    failure: empty-input
    weight: 66
    kinds: [source]
    in: [code, strings]
    ask: How does a caller of ${function} clear `${field}`, when an empty value is treated as not given?
    fact: "`${field}` is written only when the new value is not empty."
    answer: A test for absence rather than emptiness, or the reason why the field can never be cleared.
    follow_up: A caller sends an empty value and is told that it worked. What is stored?
    trigger: an update with an empty string, zero or false
    any:
      - added: '\bif \(?(?:\S+ != null && )?(?:!empty\(|!string\.IsNullOr\w+\(|\S+\.(?:hasText|isNot\w+)\()?(?:\$?[\w.]+(?:\.get\(?|\.|->|\[))?[:$"'']{0,2}(?P<field>\w+)["''\])]*${BLANK}(?:\)*:?\s*\{?$|\) \w)|\bif .*!\w+\.(?:get)?(?P<field>\w+)(?:\(\))?\.is_?(?:NullOr)?(?i:empty|blank)\(\)'
        with:
          - {match: '(?:\.|->|\[\W)${field|any_case}\W{0,2} = \S*${field|any_case}\b\S*$|setattr\(.*, ${field}\)|[sS]et${field|any_case}\((?:\w+, )?\S*${field|any_case}\b', where: block}
          - {match: '${UPDATE}', where: signature}
        unless: [{match: '(?i:password|email|filter|id\b)', where: line}]
      - added: '(?P<field>\w+)(?: =|:|=) ?\S+(?: or | \|\| | \?: )\$?\w+(?:\.|->)\w+'
        languages: [javascript, typescript, python, php]
        with:
          - {match: '${field}\W*(?: or | \|\| | \?: )\S+(?:\.|->)${field}\b', where: line}
          - {match: '${UPDATE}', where: signature}
      - added: '\.(?P<field>\w+) = (?:params|args)\[.* if (?:params|args)\[:\w+\](?:\.present\?)?$'
      - added: '(?P<field>\w*(?i:quantity|qty|discount|amount|price|rate|threshold|priority|percent)\w*)["'')\]]*(?: \|\| | or )(?P<default>[1-9][\d_.]*|0\.\d*[1-9]|DEFAULT_\w+)\s*(?:[,;)]|$)'
        languages: [javascript, typescript, python]
        ask: If `${field}` is 0 on purpose, it becomes `${default}` here. How does anyone ask for zero?
        fact: The fallback applies to zero as well as to a missing value.

define:
  UPDATE: '^(?:func \(.*?\))?[^(]*(?i:update|patch|edit|modify|\bput\b|apply|merge)'
  BLANK: '(?:\.(?:present\?|isNotEmpty\(\)|isNotBlank\(\))| != (?:""|0)| > 0)?'
