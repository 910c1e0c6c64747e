gaps:
  - id: gap-token-scope
    phrase: '${gap_api_token}'
    within: 2
    not: 'front.?end|settings page'
    settled: 'scope|same (permissions|rights|access)|user.s permissions|read.only'
    decision: what an API token may do
    ask: May a token do all that its owner can, or only what it was scoped to?
    failure: access
    ticket_line: A token may do <actions>, and never more than its owner.
    acceptance: Take a right from the owner; the token loses it too.

  - id: gap-token-storage
    phrase: '${gap_api_token}'
    within: 2
    not: 'front.?end|settings page'
    settled: 'hash|(shown?|display\w*|reveal\w*|visible) .{0,20}once|one.time (reveal|display|view)'
    decision: whether a token can be read again
    ask: Is a token shown only once and stored as a hash, or can it be read again later?
    failure: secrets
    ticket_line: A token is shown once, and only its hash is stored.
    acceptance: List the tokens; none of their secrets comes back.

  - id: gap-link-lifetime
    phrase: '${SHARE}'
    not: 'twitter|social|facebook'
    within: 2
    settled: 'expir.*${gap_span}|never expire|revo[kc]|(disabl|unshar|turned off)\w*.*link|link.*(disabl|no longer)|expir\w+ (date|time)'
    decision: how a shared link ends
    ask: Does a shared link expire, and can its owner withdraw it once it is out?
    failure: access
    ticket_line: A link works for <time>, or until its owner withdraws it.
    acceptance: Open a withdrawn link; it shows nothing.

  - id: gap-link-audience
    phrase: '${SHARE}'
    not: 'twitter|social|facebook'
    within: 2
    settled: '\b(view|read).only|\b(can|could|to) (only )?(view|see|read)\b|(visitors?|anyone with the link|guests?|viewers?) (\w+ )?(can |may )?(only|cannot|can.t)|(hide|hidden|not (shown|exposed|visible))'
    decision: what a shared link shows
    ask: What exactly can someone with the link see and do, and what stays private, such as names, comments and later edits?
    failure: access
    ticket_line: A link shows <parts>, and nothing else.
    acceptance: Open the link signed out; no other data comes back.

  - id: gap-webhook-failure
    phrase: '${SENDS}'
    not: '${gap_inbound}|incoming|inbound'
    within: 1
    about: 'outgoing|outbound|notif|\b(send|post|push|fire|emit|trigger|call)\w* .*(hook|url|endpoint|payload|event|request)|payload|zapier|slack|discord|(add|support)\w* (for )?web.?hooks'
    settled: '${gap_inbound}|retr[yi]|backoff|fire.and.forget|best.effort|dead.letter'
    decision: what happens when a receiver is down
    ask: When the receiver is slow or down, is the webhook sent again, how often, and who sees that it failed?
    failure: retries
    ticket_line: A failed delivery is retried <n> times, and then shown to <whom>.
    acceptance: Let the receiver hang; the action that caused the event still succeeds.

  - id: gap-webhook-signature
    phrase: '${SENDS}'
    not: '${gap_inbound}|incoming|inbound'
    within: 1
    about: 'outgoing|outbound|notif|\b(send|post|push|fire|emit|trigger|call)\w* .*(hook|url|endpoint|payload|event|request)|payload|zapier|slack|discord|(add|support)\w* (for )?web.?hooks'
    settled: '${gap_inbound}|hmac|signature|signed|signing|secret|bearer'
    decision: how a receiver knows our webhooks
    ask: How can the receiver tell that a webhook really came from us?
    failure: secrets
    ticket_line: Each delivery is signed with a secret of its endpoint.
    acceptance: Alter a delivery; its signature no longer fits.

  - id: gap-webhook-sender
    phrase: '${gap_inbound}'
    not: 'outgoing|outbound'
    within: 1
    settled: 'hmac|signature|signed|secret|authentic|verif'
    decision: how we know who sent a webhook
    ask: How do we know that a webhook really came from the sender, and what does a forged one get?
    failure: secrets
    ticket_line: A webhook without the sender's valid signature is refused.
    acceptance: Send one with a wrong signature; nothing changes.

define:
  SHARE: '((\b(public(ly)?|share?able|sharing|anonymous|guest|secret) (\w+ )?(links?|urls?)\b|\bpublic shar\w+|\bshare links?\b|\bshar\w+ .{0,40}\b(link|url|publicly)\b)|^# .*(\bshar(e|ing)\b.*\b(public\w*|without|anonym\w+|guests?)|\bpublic\w* .*\bshar\w+))'
  SENDS: '(\bweb.?hooks?\b)'
