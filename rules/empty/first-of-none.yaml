rules:
  - id: first-of-none
    max_lines: 60
    topic: empty results
    failure: empty-input
    weight: 55
    kinds: [source]
    in: code
    ask: What does ${function} do when `${list}` is empty?
    fact: One element of `${list}` is taken; the function shows no check for none.
    answer: Why it is always there, or what the caller gets when it is not.
    follow_up: Does one such case fail only itself, or the whole batch?
    trigger: an empty or short result
    any:
      - added:
          - '(?:(?P<list>\w*(?:s|[lL]ist|[dD]ata|[rR]esult)))(?:\(\))?(?:\[0\]|\.get\(0\))'
          - '(?P<list>\w+s)\.(?:(?:First|Last|Single)\(\)|first\(\)(?:\.unwrap|\.[a-z]\w+\b[^(])|(?:first|last)\.\w)'
        unless:
          - '${list} :?= .*(?i:split|explode)'
          # In JavaScript only a use of the missing element throws.
          - {match: '^(?:const|let) .*\[0\];?$|: \S+\[0\],', where: line}
      - languages: [javascript, typescript]
        added: '(?:const|let) (?P<item>\w+) = [\w.]*?(?P<list>\w+s)\[0\];?$'
        with: [{match: '\b${item}\.\w', where: after, within: 3}]
        unless: ['(?:\bif\b|&&).*\b${item}\b[^.]|\b${item}(?:\?| &&| \?)']
      - languages: [kotlin]
        ask: What does ${function} do when `${call}` finds nothing in `${list}`?
        fact: "`${call}` throws when there is none."
        added: '(?P<list>\w+s)\.(?P<call>first|last|single)(?:\(\)| \{)'
    not: '\[0\] ?(?:\?|=[^=]|\|\|)|(?i:arg[sv]|parts|matches|bytes|segments)\[0|objects\.|(?:values|keys)\.|return \S+rows\[0\](?:$| )|-> \w+\.first'
    unless:
      - 'has\w+s\(|${SIZE}.{0,24}${list}\b|${list}\b.{0,12}${SIZE}|(?:\b(?:if|unless|while|assert)\b|&&|\band\b).*${list}(?:[^\w\[.]|$|\.\w+\?)|${list}\b(?:\[0\])? (?:\?|&&)'
      - '${list} :?= (?:\[|.*(?i:group|make\(|new ))|(?i:group_?by|count\(|returning)|(?i:split|explode).*\[0\]|${CATCH}'
      - {match: '${list}\[0\]', lines: unchanged}
      - {match: '(?i:is_?(?:not_?)?empty)', where: before, within: 6}
      - {match: '${list}(?:\[0\]|\.[fF]irst)', where: hunk, lines: removed}

define:
  SIZE: '(?i:\blen\b|length|count|size|empty|\bany\b|blank|present|isset|exists)'
  CATCH: '^(?:\} ?)?(?:try|begin|rescue|catch|except)\b|runCatching|suppress\('
