rules:
  - id: limit-changed
    topic: changed limits
    failure: compatibility
    weight: 66
    kinds: [source, config]
    in: [code, strings]
    any:
      - changed: {from: '${LIMIT_IS}', to: '${name}${SET_TO}(?P<now>${AMOUNT})', lost: '^\d', direction: down}
        ask: ${name} drops from ${was} to ${now}. How often does production need more than that, and what happens to those cases?
      - changed: {from: '${LIMIT_IS}', to: '${name}${SET_TO}(?P<now>${AMOUNT})', lost: '^\d', direction: up}
        max_lines: 10
        not: '(?i:timeout|delay|interval|length)'
        ask: ${name} grows from ${was} to ${now}. What was the old figure protecting, and what was measured to show that it holds at the new one?
      - changed: {from: '${LIMIT_IS}', to: '${name}${SET_TO}(?P<now>${AMOUNT})', lost: '^(?i:\w*(?:second|minute|hour|day)s?)$'}
      - changed: {from: '(?:if |if\().*?(?P<name>[\w.]+(?:\([\w.]*\))?) [<>]=? (?P<was>\d\d[\d_]*)', to: '${name} [<>]=? (?P<now>\d[\d_]*)', lost: '^\d'}
    unless:
      - {match: '${ASSETS}|compose', where: path}
      - {match: '(?i:width|height|version|status)', where: line}
      - {match: '(?i:backoff|retry\w*(?:delay|timeout)|m(?:ax|in)Timeout|debounce)', where: line}
      - {match: 'max_length|\.limit\(', where: line, not: '\b\d\d?\b'}
      - {match: '(?i:retry|signed_?url)', where: line, not: '(?i:retries|attempts)'}
      - {match: '\w', in: comments, where: hunk, lines: added, within: 1}
    ask: The figure for ${name} goes from ${was} to ${now}. Which records or callers in production lie between the two?
    fact: "${name} goes from ${was} to ${now}."
    answer: The measurement behind the new value.
    follow_up: Which other limit was chosen to fit the old value?
    trigger: a value between the old and the new limit

define:
  ASSETS: '(?:^|/)(?:static|assets|wwwroot|public|components|editor|playwright|scripts)/'
  LIMIT: '(?i:max|min_|limit|timeout|ttl|expir|interval|retention|lifetime|threshold|batch_?size|page_?size|per_?page|pool_?size|retries|attempts|concurrency|delay|quota)'
  SET_TO: '["'']?(?::? [\w.<>]+)?\s*(?::=|=>|[:=(])\s*(?:[\w.:]+\()?'
  AMOUNT: '\d[\w.]*(?: ?(?:\*|<<) ?[\w.]+)*|["'']\d+ ?[a-zA-Z]{1,2}["'']'
  LIMIT_IS: '(?P<name>\w*${LIMIT}\w*)${SET_TO}(?P<was>${AMOUNT})'
