rules:
  - id: new-column-empty
    enabled: false
    topic: existing data
    failure: empty-input
    weight: 52
    replaces: [area-data]
    kinds: [migration]
    in: [code, strings]
    answer: What that value means to each reader, or a backfill.
    follow_up: Which filter or sum silently gets those rows wrong?
    trigger: a row written before this change
    added: '(?i:\badd[_ ]?(?:column|reference)\b|AddColumn<|\bAddField\(|alter table \S+ add |^\s*add \[)|\$table->.*nullable\(\)'
    any:
      - ask: Every existing row gets `${value}` in `${column}`. For which old rows is that wrong, and what corrects them?
        fact: "`${column}` is added with a default that also fills old rows; the change shows no backfill."
        with:
          - {match: '${COLUMN}', where: statement}
          - match: '(?i:default(?:Value)?[:= (]+\W?(?P<value>true|now\(\)|current_timestamp)|(?:amount|cents|count|total|status|type|role|verified)\w{0,6}[^\w:=].*default(?:Value)?[:= (]+\W?(?P<value>0|false)\b)'
            not: '(?i:add.*add )|updated|feature|account'
            where: statement
      - ask: Rows written before this change have no `${column}`. What does the new code that reads it do for them?
        fact: "`${column}` is added with no default or backfill."
        with:
          - {match: '${COLUMN}', not: '(?i:default(?:[^ ]| [^n])|not null|null(?:able)?[:=] ?false|constraint|generated|ManyToMany|deleted|ed_?by)', where: statement}
          - {match: '^(?:.*?(?i:(?P<key>\b\w*(?:_id|version|_type|status|role|currency|zone))\b))?', where: line}
          # Any use of a key counts; of another column, only one that null would break.
          - match: '(?:\.|->)(?:${key|any_case}\b|${column|any_case}(?:\.\w|->| ?[<>*+/] ))|(?:[<>*+/] |\[)[\w.]+\.${column|any_case}\b'
            not: '\.(?:clone|as_\w+|map)\('
            where: other_files
            kinds: [source]
            lines: added
            in: code
        unless:
          - {match: '\b(?:if|unless)\b.*\b${column|any_case}\b(?:[):]|$| [{&a])|${column|any_case}\W{0,2}(?:[?&]\.|\?\?|\|\||[!=]=+ ?n[ui]l|(?i:is.(?:not )?(?:null|none|some))|nil\?|present\?|blank\?|HasValue|or |unwrap_or)', where: change, lines: added, kinds: [source]}
    unless:
      - {match: 'migrations\..*migrations\.', where: statement}
      - {match: '(?i:\bupdate\b.*\bset\b[^@]*$|update_all|\.update\(|RunPython|backfill)', where: change, kinds: [migration]}
      - {match: '${DOWN}', where: before, in: [code, comments]}
      - {match: '${DOWN_FILE}', where: path}
      - {match: '${CREATE}', where: around}

define:
  NAME: '(?i:if (?:not )?exists |only )*(?:(?:\{\{.*?\}\}|[^\s(]+)\.)?[^\w\s(]{0,2}'
  CREATE: '(?i:create[_ ]?(?:temp\w* |materialized )?(?:table|model|view)|Schema::create)'
  DOWN: '\b(?:[dD]own(?:grade)?\s*(?:[(:={]|do\b|$)|rollback[>:]|(?i:def (?:reverse|backward)))'
  DOWN_FILE: '(?i:(?:\b|_)(?:down|rollback|undo|revert)\b|/U\d+__)'
  COLUMN: '^(?:.*?(?:\b(?:name|columnName)[:=] ?\W|\bColumn\( ?\W|(?i:column|null|reference)s?[( ]+\W\w+\W?, *[:"'']|(?i:\badd(?: column)?|alter column|modify(?: column)?) +${NAME}|(?:table->|table\.|\bt\.)\w+[( ]\W)(?P<column>\w+))?'
