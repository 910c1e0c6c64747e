rules:
  - id: key-format-changed
    topic: stored names
    failure: compatibility
    weight: 60
    kinds: [source]
    max_lines: 400
    in: [code, strings]
    # An old cache entry is only a miss.
    not: '${LOG}|(?i:route|HandleFunc|path = \[|@Get|throw|raise|error|cache_?key|\{[\w.]+\(["''])'
    changed: {from: '(?P<was>${FORMAT})', to: '(?P<now>${FORMAT})(?:[,;) ]|$)', gained: '^$|[:/_{-]|^\w+$'}
    any:
      - with: [{match: '^[^"''`]*(?i:key|\bid|_id|prefix|file_?name)\b[^=(]*(?:=|: )|^(?:return )?f?["`]\w+:\S+["`]', where: line}]
      - with: [{match: '(?i:key|file_?name)\w*\(|def \w*key', where: signature}]
      - changed: {from: '(?P<name>\b(?i:(?:header|cookie)\w+|\w+(?:identifier|prefix|salt|namespace)))(?:: \S+)?\s*= (?P<was>"[^" ]+"|''[^'' ]+'')', to: '${name}(?:: \S+)?\s*= (?P<now>"[^" ]+"|''[^'' ]+'')'}
        ask: What is still stored under ${was}, or expected under it by other systems, and what happens to that once ${name} is ${now}?
    ask: What is still stored or counted under ${was}, and who finds it once the code looks under ${now}?
    fact: The form of the key on line ${line} changes.
    answer: Whether old entries are moved, still read or left to expire.
    follow_up: While old and new code both run, which key does each use?
    trigger: an entry under the old key

define:
  LOG: '(?i:\b\w*(?:log|logger|logging|logrus|console|tracing|span|metrics?)(?:\(\))?(?:\.|->|::)\w|\b(?:debug|info|warn|error)!|\bf?print\w*\(|i18n)'
  FORMAT: '["''`][^"''` ]*(?:\{|%[sdv]|\$\w)[^"''` ]*["''`]'
