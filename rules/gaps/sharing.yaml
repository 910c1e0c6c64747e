gaps:
  - id: gap-token-scope
    phrase: '${gap_api_token}'
    not: 'front.?end|settings page|expir|revok|rotat|${gap_foreign_key}'
    within: 1
    weight: 80
    settled: 'scope|same (permissions|rights|access)|user.s permissions|read.only'
    decision: what an API token may do
    ask: May a token do all that its owner can or only what is chosen when it is made?
    failure: access
    ticket_line: A token may do <actions>, and never more than its owner.
    acceptance: Take a right from the owner; the token loses it too.

  - id: gap-link-lifetime
    phrase: '${SHARE}'
    not: 'twitter|social|facebook|invit|expir|password'
    within: 1
    weight: 80
    settled: 'expir.*${gap_span}|never expire|revo[kc]|(disabl|unshar|turned off)\w*.*link|link.*(disabl|no longer)|expir\w+ (date|time)'
    decision: how a shared link ends
    ask: Does a shared link work for ever, or can it expire and be withdrawn?
    failure: access
    ticket_line: A link works for <time>, or until its owner withdraws it.
    acceptance: Open a withdrawn link; it shows nothing.

  - id: gap-webhook-failure
    phrase: '${SENDS}'
    not: '${gap_inbound}|incoming|inbound|\b(payload|fields?|headers?|secret|signature|info)\b'
    within: 1
    weight: 80
    about: 'outgoing|outbound|notif|\b(send|post|push|fire|emit|trigger|call)\w* .*(hook|url|endpoint|payload|event|request)|payload|zapier|slack|discord|(add|support)\w* (for )?web.?hooks'
    settled: '${gap_inbound}|retr[yi]|backoff|fire.and.forget|best.effort|dead.letter'
    decision: what happens when a receiver is down
    ask: When the receiver is slow or down, is the webhook dropped or sent again, how often, and who sees that it failed?
    failure: retries
    ticket_line: A failed delivery is retried <n> times, and then shown to <whom>.
    acceptance: Let the receiver hang; the action that caused the event still succeeds.

  - id: gap-webhook-sender
    phrase: '${gap_inbound}'
    not: 'outgoing|outbound'
    within: 1
    weight: 90
    settled: 'hmac|signature|signed|secret|authentic|verif'
    decision: how we know who sent a webhook
    ask: How do we know that a webhook really came from the sender, and what does a forged one get?
    failure: secrets
    ticket_line: A webhook without the sender's valid signature is refused.
    acceptance: Send one with a wrong signature; nothing changes.

define:
  SHARE: '((\b(public(ly)?|share?able|sharing|anonymous|guest|secret) (\w+ )?(links?|urls?)\b|\bpublic shar\w+|\bshare links?\b|\bshar\w+ .{0,40}\b(link|url|publicly)\b)|^# .*(\bshar(e|ing)\b.*\b(public\w*|without|anonym\w+|guests?)|\bpublic\w* .*\bshar\w+))'
  SENDS: '(\bweb.?hooks?\b)'
