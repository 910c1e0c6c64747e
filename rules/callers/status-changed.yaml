rules:
  - id: status-changed
    topic: old callers
    failure: compatibility
    weight: 70
    mode: request
    replaces: [area-api]
    kinds: [source]
    in: [code, strings]
    ask: Which clients branch or retry on ${was} from ${function}, and what do they do with ${now}?
    fact: The same case is now answered with ${now} in place of ${was}.
    answer: The clients that read the status, and how each treats the new one.
    follow_up: Which client now retries in vain, or gives up too early?
    trigger: an old client that reads the status
    changed:
      from: '${STATUS_IS}(?P<was>${STATUS})|\b(?P<was>${REFUSAL})\('
      to: '${STATUS_IS}(?P<now>${STATUS})|\b(?P<now>${REFUSAL})\('
      lost: '^[\w:]+$'
      gained: '^[\w:]+$'
    unless:
      # A comparison reads another system's answer. Nobody relies on a server error, or on the kind of a redirect.
      - {match: '[!=]=|\b(?:if|unless|case|when) |(?i:internal|\b500\b|see_?other)', where: line, lines: old}
      - {match: '${was}', where: hunk, lines: added}
      - {match: '(?i:status|\b[245]\d\d\b|http.?code)', where: title}
      # The same status, spelt another way.
      - {match: '(?i:unprocessable|too_?large)', where: line, lines: old}

define:
  STATUS_IS: '\bhttp\.Status|(?:HttpStatus(?:Code)?|Status|StatusCodes)(?:\.|::)(?:Status)?|\bHTTP_|\bstatus: :?|head :|[sS]tatus(?:_?[cC]ode)?(?:\(| ?= ?)|\.code\(|abort\('
  STATUS: '(?:[245][012]\d|(?i:ok|created|accepted|no_?content|bad_?request|not_?found|forbidden|unauthorized|unprocessable|conflict|gone|too_?many|service_?unavailable))\w*'
  REFUSAL: '(?i:(?:bad_?request|not_?found|forbidden|unauthorized|unprocessable_?entity|conflict)(?:Exception|Error)?)'
