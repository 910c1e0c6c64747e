gaps:
  - id: gap-once-only
    phrase: '${gap_retries}'
    not: 'outgoing|outbound|\b(send|emit|fire)s? (\w+ )?webhooks?'
    about: 'retr[yi]|redeliver|resend|duplicate|webhook|e-?mail|notif|receipt'
    weight: 90
    settled: '(${ONCE_EFFECT}).*(\bonce\b|twice|exactly one|only one|at most one)|\b(one|second|single|duplicate) (\w+ )?(${ONCE_EFFECT})|outbox|no side.effect|\bonce\W.{0,40}(e-?mail|charg|receipt|effect)'
    decision: which effects must happen once
    ask: Which effects, such as a charge or an email, must happen only once when the work is repeated?
    failure: duplicates
    ticket_line: '<Effects> happen once, even if we crash between the effect and the commit.'
    acceptance: Fail just after the effect and run again; count one effect.
    choices:
      - chose: to queue the effect with the commit
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        added: '(?i)outbox|(after|on)_?commit|insert into \w*(job|queue|task)'
      - chose: to act first and record it afterwards
        against: 'outbox|(e-?mail|receipt|notif\w+|sen[dt]\w*).*\b(background (job|worker)|(through|via|from|on) (a|the) (\w+ )?queue|after (the )?commit|not inline|asynchronously)'
        <<: *program
        weight: 65
        added: '${gap_effect}'
        with:
          - {match: '${gap_store}|\.commit\(', where: after, as: write}
        unless:
          - {match: '${gap_claim}|${gap_affected}|${gap_store}', where: before}
          - '(?i)idempotency'
      - chose: to send it inline
        against: 'outbox|(e-?mail|receipt|notif\w+|sen[dt]\w*).*\b(background (job|worker)|(through|via|from|on) (a|the) (\w+ )?queue|after (the )?commit|not inline|asynchronously)'
        <<: *program
        weight: 10
        added: '(?i)send_?(e?mail|receipt|confirm)\w*\(|deliver_now|(mail|smtp)\w*(\.|->|::)send\w*\('
        unless:
          - {match: '(?i)job|worker|task|queue|consumer|listener|relay', where: file}
          - {match: '(?i)job|worker|task|queue|consumer|listener|relay', where: path}

define:
  ONCE_EFFECT: 'e-?mail|charg|receipt|effect|notif|credit|ship|fulfil|refund|payout|paid|sent|send|confirmation|ledger'
