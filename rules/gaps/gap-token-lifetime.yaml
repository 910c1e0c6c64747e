gaps:
  - id: gap-token-lifetime
    phrase: '${gap_api_token}|${gap_link}|(\b(add|issue|create|generate|support) (\w+ ){0,2}(api keys?|tokens?)|remember me|stay (logged|signed) in|(should|must) expire)|\bsessions? (\w+ )?times? ?out'
    about: 'access key|link|token|otp|reset|forgot|api key|session|remember|stay|expir|jwt|invit|verif|(login|sign.in) code'
    not: 'front.?end|settings page|${gap_foreign_key}'
    weight: 70
    settled: 'optional expiry|expir\w+ (date|is optional)|(expir|valid|last|life|ttl|good for|within|after).*${gap_span}|${gap_span}.*(expir|life|ttl|valid)|(never|not) expire|${gap_span} (of )?(inactiv|idle)'
    decision: how long a token lasts
    ask: How long is the link, token or session valid, and can it be revoked before that?
    failure: access
    ticket_line: It expires after <time>, by the server's clock.
    acceptance: Use the token just after its time; it is refused.
    fills: '(?i)(ttl|expir|lifetime|max_?age).*?(?P<time>\d+ ?\* ?time\.\w+|\d+\.(second|minute|hour|day)s?|(seconds|minutes|hours|days)=\d+|(of|From)(Seconds|Minutes|Hours|Days)\(\d+\))'
    choices:
      - chose: to ignore the expiry
        against: 'expire|valid for'
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        weight: 85
        added: '(?i)ignoreExpiration: true|(verify_exp\w*|validate_?(lifetime|exp))\W+false'
      - chose: to check an expiry
        <<: *program
        added: '${gap_expiry}'
