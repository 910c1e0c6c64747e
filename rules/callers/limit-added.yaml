rules:
  - id: limit-added
    enabled: false
    topic: changed limits
    failure: compatibility
    weight: 54
    kinds: [source]
    status: [modified]
    in: code
    any:
      - added: '(?:^\s*|(?:const|static|final|val)(?: \w+)? )(?P<name>(?:\w+_)?MAX_\w+|[mM]ax[A-Z]\w+|\w+(?:_LIMIT|Limit))(?:: \w+)?(?: =|:) (?P<now>${AMOUNT})'
      - added: '(?:^\s*\.?|(?:const|static|final|readonly)(?: \w+)? )(?P<name>\w*(?i:timeout)\w*)${SET_TO}(?P<now>${AMOUNT}\)?)'
        not: '(?i:settimeout|idle|keep|socket|lock|cache|shutdown)'
        ask: Which legitimate call takes longer than the new ${name} today, and what state is left when it is cut off?
    unless:
      - {match: '(?i:retr|attempt|concurren|width|height|visible|depth|length: |\W0\b)', where: line}
      - {match: '${name|any_case}', where: change, lines: removed}
      - {match: '(?i:max|limit|timeout)|\b${now}\b', where: file, lines: removed}
      - {match: '\w', where: parent, lines: added}
      - {match: '${ASSETS}', where: path}
      - {match: '(?i:cache)', where: line}
    ask: How often does production go beyond ${now} today, and what do those callers do once ${name} applies?
    fact: "${name} is new in ${file}, and is set to ${now}."
    answer: The largest real value, and what happens above the limit.
    follow_up: How would you learn that it is reached?
    trigger: real use above the new limit

define:
  ASSETS: '(?:^|/)(?:static|assets|wwwroot|public|components|editor|playwright|scripts)/'
  SET_TO: '["'']?(?::? [\w.<>]+)?\s*(?::=|=>|[:=(])\s*(?:[\w.:]+\()?'
  AMOUNT: '\d[\w.]*(?: ?(?:\*|<<) ?[\w.]+)*|["'']\d+ ?[a-zA-Z]{1,2}["'']'
