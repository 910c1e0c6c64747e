rules:
  - id: missing-record
    topic: empty results
    failure: empty-input
    weight: 60
    kinds: [source]
    in: code
    ask: What does ${function} do when `${call}` finds nothing?
    fact: "`${call}` fails when there is no match; the function shows nothing that handles that."
    answer: Why the record always exists, or the answer that the caller gets without it.
    follow_up: Which kind of user or old record has none?
    trigger: a record that was deleted or never made
    any:
      - added: '\b(?P<call>find_by|(?:\w+(?:::|\.))?find(?:One(?:By)?|Unique|First|ByPk|ById)?|(?:First|Single)OrDefault(?:Async)?|one_or_none|first|fetchone|(?:Get|Find)(?:[A-Z][a-z]+)?By(?:Id|Email|Name)\w*|FindAsync|get_by_\w+|(?:\w+service|session|db)\.get)\('
        languages: [python, ruby, typescript, javascript, csharp, php]
        ask: When `${call}` finds nothing, line ${use_line} still uses `${record}`. Who can hit that, and what do they get?
        fact: "`${record}` is used with no check that the look-up found one."
        with:
          - {match: '^(?:\w+ )?(?P<record>\$?\w+) = (?:[^=]|=[^>])*${call}\((?:[^()]|\([^()]*\))*\);?$', not: 'Ids|GetMany|_or_[dcr]| find\(|>find\(''|\w\.find\((?:[^=]|=[^>])*$', where: statement}
          - {match: '(?:^|[^\w.])${record}(?:\.|->)\w', where: after, within: 12, as: use}
        unless:
          - '(?:\b(?:\w*_?if|(?:\w+_)?unless|assert\w*|authorize|Check\w*|Validate\w*|ThrowIfNull)\b|&&|\|\||\bor\b|\band\b).*?${record}(?:[^\w.-]|$|\.(?:nil|blank|present)\?)|${record}(?:[?&]\.|\.\w+ [!=]= null|\?->| \?| is | [!=]=| and | &&)|rejectOnEmpty'
          # An id that other code passes along is seldom dangling; one from outside can be.
          - {match: 'service\.get\(|ById|FindAsync|::find\(|where\(.id.,|find_by\(id:', not: '(?i:req|param|model\.|input|body|payload|\bpk\b|\(\$?id\))', where: statement}
          - {match: '^for .* in .*\b${record}\b|${record}\.(?:order_by|filter|all|each)\b', where: after}
          - {match: '(?i:count\(\)|empty|\.any\b)', where: before}
      - added: '\b(?P<call>(?:find|first|get|max|min|last)\w*)\((?:[^()]|\([^()]*\))*\)(?:\.await\??)?(?:\.unwrap\(\)|\.expect\(|!!|!\.|\.get\(\)|\.orElseThrow\(\))'
        languages: [rust, java, kotlin, typescript]
        not: '\bget\w*\(\)[.!]|&self\.'
        unless: ['(?i:contains|\.has\(|is_?present|is_some|is_none|is_?empty)']
      - added:
          - '\b(?P<call>find_by|first|FirstOrDefault|re\.(?:match|search))\((?:[^()]|\([^()]*\))*\)(?:\.|->)\w'
          - '(?P<call>\w+\.find)\(\(?\w+\)? =>(?:[^()]|\([^()]*\))*\)\.\w|(?P<call>\w+\.match)\(.*\)\[\d|(?P<call>\w+\.(?:find|detect)) \{.*\}\.\w|\b(?P<call>next)\(\w+ for '
        not: '\.(?:present|nil|blank|then|catch|where)\b|\bg(?:roup)?\.First|s->first'
        languages: [python, ruby, csharp, php, javascript, typescript]
        unless: [{match: 'where\(.id., \$this', where: statement}]
      - added: '(?P<call>\w+\.objects\.get)\('
        not: '\((?:pk|id)=\w+_(?:pk|id)\)'
    unless: ['${CATCH}', {match: '${SCRATCH}', where: path}, {match: '\w', in: comments, where: line}]

define:
  CATCH: '^(?:\} ?)?(?:try|begin|rescue|catch|except)\b|runCatching|suppress\('
  SCRATCH: '(?i:seed|dummy|fixture|random_data|demo|scripts/|examples?/)'
