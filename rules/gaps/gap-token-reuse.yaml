gaps:
  - id: gap-token-reuse
    phrase: '\binvit\w+ (link|token|code)s?|${gap_link}'
    about: 'link|reset|refresh|forgot|invit|otp|magic|one.time|verification|(login|sign.in) (code|token)'
    weight: 50
    settled: 'single.use|one.time use|\bonce\b|\b(re-?us|second (use|time)|consumed|rotat|(after|on) (first )?use)'
    decision: whether a token works twice
    ask: Does the link or token still work after it has been used once?
    failure: access
    ticket_line: It works once, even when two uses overlap.
    acceptance: Use the same token twice; the second use is refused.
    choices:
      - chose: one conditional write, which only one caller wins
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        any:
          - added: '(?i)\b(update|delete from)\b'
            with:
              - {match: '(?i)\b(update \S+.* set|delete from) .*\bwhere\b.*\b(and|returning)\b', where: statement}
              - {match: '${gap_affected}|(?i:\band \S+ (is null|[<>]=?|!=|<>|= (''|false))|[=!]= [01]\b)', where: function}
          - added: '(?i)(\.|->)(update_?(all|many)|ExecuteUpdate\w*|update|decrement)\('
            with:
              - {match: '(?i)((where|filter)\w*\(.*(,|where|null|&&).*(\.|->)(update|execute|decrement)|updateMany\()', where: statement}
              - {match: '(?i)^\s*(if|return|unless)\b|^[^(]*= ', where: statement}
          - added: '${gap_affected}'
            with:
              - '(?i)\bupdate( \S+ set\b|One|Many)'
              - '(?i)\bwhere .* and |update\w+\( ?\{[^}]*,'
          - added: '(?i)(?P<count>\w+) :?= .*(update|delete)\w*\('
            with:
              - {match: '\b${count}(\.\w+)?(\.zero\?| ([!=]==?|[<>]) [01]\b)', where: after}
      - chose: to use the token up
        <<: *program
        added: '(?i)\bdelete( from|\w*\()|(\.|->)(destroy|(try)?remove|pop|del|get_?del|consume|revoke|mark_?(as_?)?used)\w*\b|\bdel \w|(used|consumed|revoked|redeemed)\w*\W* ?(=>?|:) ?\W?(true|1|now|time|date|new|utc|instant|clock|self)|set_?(used|consumed|revoked)|(token|digest|hash)\w*\W* ?(=>?|:) (nil|null|none)\b|\.\w+ = true'
        unless:
          - {match: '${gap_expiry}', not: '(?i)used|consumed', where: parent, as: expired}
          - {match: '${gap_random}', where: after, within: 12}
          - {match: '${gap_random}', where: before}
      - chose: to use the token up
        <<: *program
        added: '(?i)\.\w+ = true|set \w*(used|consumed|revoked|rotated)|(used|consumed|revoked|rotated)_?(at)?\W* ?(=>?|:) ?(true|now|time|date|new)'
      - chose: to accept a token again until it expires
        against: 'single.use|one.time use|(used?|works?) (only )?once'
        <<: *program
        weight: 75
        added: '${gap_expiry}|jwt\.(verify|decode)\('
        with:
          - {match: '(?i)reset|refresh|login|sign.?in|magic|invit|otp|password|session|redeem', where: file}
