gaps:
  - id: gap-recipients
    phrase: '${gap_digest}'
    not: 'export'
    within: 2
    settled: '\bprefer|\bsettings?\b|\bprofile|\boption(al)?\b|subscrib|\b(who|they) (want|wish|ask|cho+se)|\bi (would like|want)|\bi.d like|opt(ed|s)?.(in|out)|unsubscrib|preference|toggle|(can|to) (select|choose|enable|disable|turn)|recipients? (is|are)|\b(goes|go|sent|send it) to\b|\bto (finance|the owner|each owner)'
    decision: who gets the message
    ask: 'Exactly who gets it: everyone or only those who ask, and how do they stop it?'
    failure: access
    ticket_line: It goes to <whom>, who can turn it off.
    acceptance: Turn it off for one person; only the others get it.

  - id: gap-digest-content
    phrase: '${gap_digest}'
    not: 'export'
    within: 2
    settled: '\b(existing|current|the daily) (summary|digest)|\b(no|nothing|empty|zero|without) (\w+ )?(activity|new|orders|digest|to report|items|updates|events)|\bempty\b'
    decision: what a digest holds
    ask: What does it cover, and is it still sent when there is nothing to report?
    failure: empty-input
    ticket_line: It covers <events> since the last one. With none, it is <not sent>.
    acceptance: Run it for someone with no activity; check what they get.

  - id: gap-reminder-moved
    phrase: '${gap_reminder}'
    within: 2
    settled: 'cancel|reschedul|moved|(already|once) (paid|done|completed)|(date|time) chang'
    decision: what a change does to a reminder
    ask: If the thing is moved, cancelled or created at short notice, is its reminder still sent, or sent again?
    failure: duplicates
    ticket_line: A reminder follows the current date, and none is sent for what is cancelled or done.
    acceptance: Move the date after the reminder went out; count the reminders.

  - id: gap-notice-flood
    phrase: '${NOTIFY}'
    not: 'web.?hook|digest|remind|summary|icon|badge|bell|sound|toast|style|colou?r|as read|dismiss|template'
    within: 1
    settled: 'duplicate|same (message|e-?mail)|\b(before|when|once) (\w+ ){0,3}(due|deadline|expir)|batch|digest|group|throttl|at most|once (per|a|an)|only (one|once)|dedup|debounc'
    decision: how many notifications go out
    ask: When many events come at once, or one event qualifies twice, does each send a notification of its own?
    failure: duplicates
    ticket_line: Events within <time> are sent as one notification.
    acceptance: Cause fifty events in a minute; count the notifications.

define:
  NOTIFY: '((\b(notify|e-?mail|alert) (me|users?|people|members|admins?|them|customers|the \w+) (when|if|about|of|on)\b|\b(send|get|receive|add|want|enable|option for)\w* (out )?(an? )?([\w-]+ )?(notifications?|e-?mails?|alerts?) (when|if|for|on|about|regarding)\b|\b(e-?mail|push|slack|sms|in.app|desktop) notifications?|\bbe (notified|informed|alerted)\b|\bnotifications? (for|when|on|system)\b)|^# .*\b(notifications?|notify)\b)'
