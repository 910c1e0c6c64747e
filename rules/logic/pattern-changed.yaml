rules:
  - id: pattern-changed
    topic: old data
    failure: compatibility
    weight: 58
    kinds: [source]
    in: [code, strings]
    ask: Which values that are stored or sent today matched the old ${name} and fail the new one, or the other way round?
    fact: The regular expression on line ${line} is edited.
    answer: The two patterns run over real values, and what happens to those on which they differ.
    follow_up: Which input makes the new pattern slow?
    trigger: a real value on which the two patterns differ
    changed: {from: '(?P<name>\w*(?i:regex|pattern|_re\b)\w*)[^=(]{0,40}=.*.*[\[\\].*', lost: '[\\\[\]|^$+*?]|^$'}
    with: [{match: '${lost}|${gained}', where: line, in: strings}]
