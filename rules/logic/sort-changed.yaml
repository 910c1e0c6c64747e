rules:
  - id: sort-changed
    enabled: false
    topic: changed queries
    failure: ordering
    weight: 58
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {from: '${ORDER}', to: '${ORDER}'}
        unless:
          - {match: '\w', where: hunk, lines: added, count: 2, within: 3}
          - {match: '${by}\W*(?:$|\))', where: hunk, lines: removed}
      - changed: {from: '(?i:sort|order|\basc|\bdesc).*', lost: '^${WAY}$', gained: '^${WAY}$'}
      - changed: {from: '\.sort\(.*=> (?P<a>\S+) - (?P<b>[^\s)]+)', to: '=> ${b} - ${a}'}
    ask: Who takes the first result of ${function}, or pages through it, and relies on the old order?
    fact: The order goes from ${old_code} to ${code}.
    answer: The callers that rely on the order, and what becomes of cursors in use.
    follow_up: Which index serves the new order, and what breaks a tie?
    trigger: a caller that relies on the old order
    unless:
      - {match: '(?i:lower|get_?order)', where: line}

define:
  # Text whose round brackets are balanced.
  TEXT: '(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+?'
  ORDER: '(?i:\border by (?P<by>[\w., ]+?)(?: limit\b|\s*["`'';]|\s*$)|\b(?:order|order_?by\w*|sort_?by\w*)\((?P<by>${TEXT})\)|\borderBy: (?P<by>.+))'
  WAY: '(?i:(?:(?:order|sort(?:ed)?)_?by_?)?(?:asc|desc|(?:a|de)scending)?|reverse=True)'
