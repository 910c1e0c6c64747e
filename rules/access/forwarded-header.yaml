rules:
  - id: forwarded-header
    enabled: false
    topic: trust in a header
    failure: access
    weight: 70
    kinds: [source]
    in: [code, strings]
    ask: If a client sends its own ${header} header, what removes it before ${function} trusts it?
    fact: Line ${line} reads ${header} from the request.
    answer: The proxy that overwrites the header, and which entry counts when there are several.
    follow_up: What happens when the service is reached without the proxy?
    trigger: a client that sets the header itself
    added: '(?i:(?:header\w*|get|meta|server|env)\W{1,4}(?:http_)?(?P<header>x[-_](?:forwarded[-_](?:for|host|user)|real[-_]ip|user[-_](?:id|role))))\W{1,2}(?:$|[^=])'
    not: '(?i:\.(?:set|add)\(|\] = |header\(+"[\w-]+", )'
    unless: [{match: '(?i:trusted|known_?proxies)', in: [code, comments]}]
