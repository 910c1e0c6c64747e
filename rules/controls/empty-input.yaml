controls:
  - id: guard-empty
    <<: &guard {failure: empty-input, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: treats empty input apart
    weight: 50
    about: '${ABOUT_NOTHING}'
    added: '${gap_empty}'
  - id: risk-divide-by-count
    <<: &risk {failure: empty-input, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: divides by a count that can be zero
    weight: 70
    in: [code]
    added: '(?i) //? \(?(\w+\()?(len\(|count\(|[\w.$]+\.(length|size|count|len)\b|\$?\w*(count|total)\b)'
    unless:
      - {match: '${gap_empty}|(?i:nullif|\bmax\(|\b[1-9]\.\.|count < )', where: function}
  - id: risk-first-of-none
    <<: *risk
    fact: takes the first, last or greatest of what may be nothing
    weight: 50
    in: [code]
    about: '${ABOUT_NOTHING}'
    added: '\w\[(0|-1|\^1)\]|\[(len\(\w+\)|\w+\.length) ?- ?1\]|\.get\(0\)|\.(First|Last|Average|Max|Min|first|last|average)\(\)|\b(max|min|mean|median)\([^,]*\)$|Math\.(max|min)\(\.\.\.|\.(max|min|first|last)\w*\(.*\)\.(unwrap|get)\(\)|\.getAsDouble|\.reduce\(\(\w+, \w+\) => [^,]*\);?$'
    not: '(?i)fetchone|rows\[0\]|split|default|->|query|filter'
    unless:
      - {match: '${gap_empty}', where: function}
  - id: risk-empty-matches-all
    <<: *risk
    fact: removes everything when the list to keep is empty
    weight: 70
    about: 'empty|sync|feed|remov|delet|deactivat|prune|missing|no longer'
    added: '(?i)\bnot in ?\(|not_?in\b|NotIn\w*\(|where\.not\(|exclude\(.*__in|\$nin|(<>|!=) ?all\(|!\S+\.(contains|has|includes)\(|\bnot in \w+'
    with:
      - {match: '(?i)delete|destroy|deactivat|remove|update|archiv', where: function}
    unless:
      - {match: '${gap_empty}', where: function}
  - id: risk-empty-drops-filter
    <<: *risk
    fact: drops a filter when its list is empty
    weight: 55
    about: 'empty|select|bulk|\bids\b|none|\bno \w+'
    added: '(?i)\bif \(?(len\(\w+\) > 0|[\w.?]+\.length( > 0)?\b|\w*ids:|!empty\(|!\S+\.is_?empty|\S+\.(any\(\)|isNotEmpty|Count > 0))|\bif \S*ids\.(any|present)\?|->when\(\$\w*ids|ids\.(takeIf|presence|length( > 0)? \? )'
    not: '=== 0|== 0'
    with:
      - {match: '(?i)where|filter|\bin\b|inList', where: block}
  - id: risk-all-of-none
    <<: *risk
    fact: holds that all items pass when there are none
    weight: 55
    about: 'empty|\b(no|zero|without) \w+|none|at least one|approv|\ball\b'
    added: '\.(every|allMatch|All|all)(\?|\(\w* ?[|(]?\w+[|)]? ?(=>|->)|\(\|| \{|\(\w+::)|\ball\(.* for '
    not: 'Promise'
    unless:
      - {match: '${gap_empty}', where: function}
  - id: risk-empty-in
    <<: *risk
    fact: builds IN () from a list that may be empty
    weight: 55
    added: '(?i)\bin \((\{|\$\{|%s|" ?[+.]|#\{|\$[a-z])'
    unless:
      - {match: '${gap_empty}', where: function}
  - id: risk-zero-is-absent
    <<: *risk
    fact: takes zero, false or "" for not given
    weight: 55
    about: 'zero|\b0\b|optional|omit|default|clear|partial|patch'
    languages: [python, javascript, typescript, php]
    added: '(?i)(quantity|qty|limit|price|discount|count|amount|threshold|percent|retries|stock|days|enabled|rate)\w*["'')\]]* (\|\||or|\?:) [\w$]|\bif \(?!?(empty\()?[\w$]+(\.|\[.|\.get\(.)\w*(quantity|price|discount|amount|threshold|percent|stock|limit)\w*["'')\]]*(:|\) )|array_filter\(\$\w+\)'
    not: '(\|\||or) 0\b|[<>=]= '
  - id: risk-emptied-after-check
    <<: *risk
    fact: checks for nothing before it filters, and not after
    weight: 60
    about: 'average|mean\b|median|rate|ratio|percent|highest|lowest|latest'
    added: '(?i)filter|\.(reject|select|where)\b| for \w+ in .* if '
    with:
      - {match: '${gap_empty}|=== \[\]', where: before}
      - {match: '(?i) / |\b(average|max|min|first|mean|median)\(|\[0\]', where: after}
    unless:
      - {match: '${gap_empty}', where: after}
  - id: risk-null-never-matches
    <<: *risk
    fact: uses NOT IN over a column that can be null, which then matches nothing
    weight: 55
    added: '(?i)\bnot in ?\((select|$)'
    unless:
      - {match: '(?i)is not null', where: file}
  - id: test-empty
    <<: &test {failure: empty-input, shows: tested, in: [code, strings], kinds: [test]}
    fact: tries empty input
    weight: 30
    demanded: '${gap_test}.*\b(empty|blank)\b'
    added: '(?i)(test|it\b|should|void|fn|fun).*(empty|blank|\bno_|_no_|without)'
    not: '(?i)assert|expect'

define:
  ABOUT_NOTHING: 'empty|blank|\b(no|zero) \w+|none|nothing|optional|missing|average|mean\b|\bnew (user|account|customer|shop)'
