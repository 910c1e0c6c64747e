rules:
  - id: browser-policy
    topic: response headers
    failure: compatibility
    weight: 52
    kinds: [source]
    in: [code, strings]
    any:
      - added: '(?i:cache-control\W+(?P<value>(?:public, ?)?(?:s-maxage|max-age)=[1-9]\d+))'
        ask: With ${value}, browsers and proxies keep this response. What goes wrong while they serve it after it has changed or been withdrawn?
      - added: '(?i:(?:set|add|append|insert|header)\w*[(\[]\W*(?P<value>content-security-policy|x-frame-options|strict-transport-security|cross-origin-\w+-policy)["''])'
        ask: Which embeds, clients or plain-HTTP installations that work today will browsers block once they get this ${value}?
    not: '(?i:immutable|static|asset)'
    unless:
      - {match: '${ASIDE}|(?i:static|asset)', where: path}
      - {match: '${value}', where: change, lines: removed}
    fact: Responses now carry ${value}.
    answer: Who was checked against the header, and how long browsers remember it.
    follow_up: How do you take it back from browsers that have seen it?
    trigger: a browser that obeys the new header

define:
  # Paths of code that no user depends on.
  ASIDE: '(?i:seed|dummy|fixture|random_data|demo|scripts?/|examples?/|bench|mock|fake|noop|memory|\.rake$|console\.|static/|wwwroot/|vendor|tests?\b|dev/)'
