rules:
  - id: unbounded-read
    topic: growth
    failure: growth
    weight: 50
    kinds: [source]
    in: [code, strings]
    ask: How many rows can this query return a year from now, when ${function} loads them all at once?
    fact: The query has no filter, limit or paging.
    answer: Why the result stays small, or a limit with paging.
    follow_up: What fails first at a million rows?
    trigger: a table with a million rows
    any:
      - added:
          - '(?:\bin |list\(|Serializer\()\w+\.objects\.all\(\)|\.query\(\w+\)\.all\(\)|\w+\.query\.all\(\)|select\(\w+\)\)(?:\.scalars\(\))?\.all\(\)|\b[A-Z]\w+(?:::all\(\)|\.all\.(?:each|map|to_a|select)\b|\.all$|\.find\((?:\{\})?\))|\w+(?:\.|->)find(?:All|Many)\(\)|\b_?(?:db|\w*[cC]ontext)\.\w+\.ToList(?:Async)?\(\)|\bdb\.Find\(&\w+\)'
          - '(?i:select (?:\*|\w+,[\w, ]+) from \w+(?: order by \w+(?: desc)?)?);?["''`]\s*[,)]'
        not: '(?i:count\(|QueryRow|type|config|setting|template|categor|exists|\.(?:delete|filter|first|update))'
      - added: '(?P<list>\w+) = \w+\.objects\.all\(\)$'
        with: [{match: ' in ${list}\b|Serializer\(${list}', where: after}]
      # Rows of these kinds pile up for each owner too.
      - added: '(?i:select (?:\*|\w+,[\w, ]+) from \w*(?:events|logs|messages|orders|transactions|history) where \w*(?:user|account|tenant|customer|org)\w* = \S+(?: order by [\w ,]+)?)["''`]'
        fact: The query reads all of one owner's rows, with no limit or paging.
      - ask: What limits the size of this body before ${function} holds all of it in memory?
        fact: The body is read whole; the function shows no limit.
        added: 'ReadAll\((?:r|req|request)\.Body\)|await (?:res|resp|response)\.(?:arrayBuffer|buffer)\(\)|await \w*file\.read\(\)'
        unless: ['(?i:max_?(?:bytes|size)|content.?length)']
    unless: ['${BOUND}', {match: '${SCRATCH}', where: path}]

define:
  BOUND: '(?i:limit|\btake\b|\btop\b|pagina|page|batch|chunk|cursor\b[^.]|stream\w*\(\w|iterator|find_each|yield_per|\[:\w)'
  SCRATCH: '(?i:seed|dummy|fixture|random_data|scripts/|\bcli\b|console/)'
