rules:
  - id: browser-policy
    mode: request
    topic: response headers
    failure: compatibility
    weight: 52
    kinds: [source]
    in: [code, strings]
    fact: Responses now carry ${value}.
    answer: Who was checked against the header, and how long browsers remember it.
    follow_up: How do you take it back from browsers that have seen it?
    trigger: a browser that obeys the new header
    any:
      - added: '(?i:cache-control\W+(?P<value>public, ?(?:s-maxage|max-age)=[1-9]\d+))'
        not: '(?i:immutable)'
        ask: With ${value}, browsers and proxies keep this response. What goes wrong while they serve it after it has changed or been withdrawn?
      - added: '(?i:(?:set|add|append|insert|header)\w*[(\[]\W*(?P<value>content-security-policy|x-frame-options|strict-transport-security)["''])\W+(?i:deny|sameorigin|max-age=[1-9]|\w+-src|frame-ancestors ''|sandbox)'
        ask: Which embeds, clients or plain-HTTP installations that work today will browsers block once they get this ${value}?
      - added: '(?i:x-frame-options\W+(?P<value>allowall)|(?P<value>frame-ancestors \*))'
        ask: With ${value}, any site can show this page in a frame. What could it trick a signed-in user into clicking?
        weight: 66
    unless:
      - {match: '${value}', where: change, lines: removed}
