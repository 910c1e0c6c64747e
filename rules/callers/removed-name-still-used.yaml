rules:
  - id: removed-name-still-used
    topic: removed names
    failure: compatibility
    weight: 80
    status: [modified]
    only_new: false
    any:
      - removed: '^(?:export |pub |async )*(?:(?:def|func|function|fn|fun) (?P<name>[A-Za-z][a-z]+[A-Z_]\w+)|(?:const )?(?P<name>[A-Z]+_[A-Z_]+)(?:: \w+)? = )'
        kinds: [source]
        with: [{match: '\b${name}\b', where: other_files, in: code, kinds: [source], as: use}]
      - removed: '^[\s-]*(?P<name>[A-Z]+_[A-Z_]+)[=:]'
        kinds: [config]
        with: [{match: '(?i:env)\w*\W+(?:get\W+)?${name}["''\s;]', not: ',|\|\||\?\?', where: other_files, kinds: [source], as: use}]
    unless:
      - {match: '(?:def|func|function|fn|fun|as|async|private|public|static) ${name}\b|\b${name}(?:: \w+| ?=[^=])|^(?:func \(.*\) )?${name}\(.*\{$', where: change, lines: new}
      - {match: '\b${name}\b', where: file, lines: new}
    ask: What does the remaining use of ${name} reach, now that it is gone from ${file}?
    fact: "${name} is removed here, and another changed file still uses it on line ${use_line}."
    answer: The definition that it now finds, or an edit that removes the use.
    follow_up: Which code outside this change still uses it?
    trigger: a run of the remaining use
