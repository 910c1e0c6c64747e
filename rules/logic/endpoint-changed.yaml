rules:
  - id: endpoint-changed
    topic: other systems
    failure: compatibility
    weight: 54
    kinds: [source]
    max_lines: 150
    in: [code, strings]
    not: '${NOISE}|(?i:docs?\b|help|icon|image|\.(?:png|svg|md|html)|localhost|example\.|github|route|HandleFunc|like\(|#/)'
    changed: {from: '(?P<name>\w*(?i:ur[li]|endpoint|issuer|host|base))\b.*["''`](?P<was>(?:https?://|\w+\.\w+\.|[^"''` ]*/)[^"''` ]+)["''`]', to: '.*["''`](?P<now>[^"''` ]*[/.][^"''` ]+)["''`].*'}
    unless:
      - {match: '${FRONT}', where: path}
      - {match: '["''`]${was}["''`]', where: change, kinds: [source], lines: added}
      - {match: '\w', where: hunk, lines: removed, count: 6}
    ask: What has shown that ${now} works against the real system, and which existing links, tokens or clients are tied to ${was}?
    fact: The address on line ${line} goes from ${was} to ${now}.
    answer: What is tied to the old address, and a real call to the new one.
    follow_up: Which firewall rules or registered callbacks name the old one?
    trigger: a system that expects the old address

define:
  LOG: '(?i:\b\w*(?:log|logger|logging|logrus|console|tracing|span|metrics?)(?:\(\))?(?:\.|->|::)\w|\b(?:debug|info|warn|error)!|\bf?print\w*\(|i18n)'
  NOISE: '^\s*(?:(?:import|from|use|pub|using|export|namespace|public|private|protected|func|def|async (?:def|fn)|fn|fun|function|class|override|static|type)\b[^.]|[@\[]\w+\(|#\[|\w+::(?:\{|\w+,$))|\b(?:throw|raise|err!|panic)|(?:Error|Errorf|Exception|Err)\w*[(:]|(?i:errors)\.|${LOG}'
  FRONT: '(?:^|/)(?i:static|assets|wwwroot|public|components?|editor|playwright|scripts?|\w*fixtures?|seed\w*|examples?|bench\w*|tools|dev)/|\.config\.'
