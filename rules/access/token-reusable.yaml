rules:
  - id: token-reusable
    topic: a token's lifetime
    failure: access
    weight: 78
    kinds: [source]
    in: [code, strings]
    ask: What happens when the same token is sent to ${function} a second time?
    fact: Line ${line} looks a token up, and the function does not clear it or mark it used.
    answer: The token is spent in the same write that acts on it.
    follow_up: Which of two requests that arrive together with it wins?
    trigger: a link that is used twice
    added: '(?i:(?:find|get|where|filter)\w*.*token)'
    with:
      - {match: '(?i:(?:reset|magic|redeem|accept_?invit)\w*)', where: signature}
      - {match: '(?i:set_?password|password\w* ?[:=][^=]|session|sign_?in|login\()', where: after}
    unless: ['(?i:delete|getdel|\.(?:del|pop)\(|destroy|remove|used|consum|revoke|invalidate|clear|token\w*\W{1,5}(?:nil|null|none|undefined|""))']
