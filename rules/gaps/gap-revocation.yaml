gaps:
  - id: gap-revocation
    phrase: '\b(add|implement|support) (\w+ )?(log.?out|sign.?out)|\b(deactivat|suspend|disabl|remov|ban)\w* (an? |the )?(user|account|member)s?\b|change (their|the) password'
    not: 'currently|today|right now'
    within: 6
    about: 'log.?out|sign.?out|user|account|member|password|session'
    weight: 60
    settled: '(session|token|device)s?\b.*(revok|invalid|\bend|stay|remain|stop|delet|reject)|(revok|invalidat|\bend|delet|keep).*(session|token)|(signed|logged) out'
    decision: what happens to live sessions
    ask: What happens to the sessions and tokens that are already out, and how soon?
    failure: access
    ticket_line: Existing sessions and tokens stop working within <time>.
    acceptance: Use an earlier token afterwards; it is refused.
    choices:
      - chose: to end earlier sessions
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        added: '(?i)(delete|destroy|revoke|invalidate)\w*\W.{0,12}(sessions|refresh_?tokens)|(revoke|invalidate|delete)_?all|sessions?\W.*(delete|destroy)|(token|session)_?(version|epoch)|(deny|block|black)_?list|password_?changed_?at'
