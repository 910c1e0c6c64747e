gaps:
  - id: gap-recipients
    phrase: '${gap_digest}'
    not: 'export'
    within: 1
    weight: 80
    settled: '\bprefer|\b(user|profile|account|notification) settings?\b|\boptional\b|subscrib|\b(who|they) (want|wish|ask|cho+se)|opt(ed|s)?.(in|out)|toggle|(can|to) (select|choose|enable|disable|turn|configure)|recipients?\b|\b(goes|go|sent|send it) to\b|\bto (finance|the owner|each owner)'
    decision: who gets the message
    ask: 'Who gets it: everyone by default, only those who turn it on, or a list that an admin keeps?'
    failure: access
    ticket_line: It goes to <whom>, who can turn it off.
    acceptance: Turn it off for one person; only the others get it.

  - id: gap-notice-audience
    phrase: '${NOTIFY}'
    not: 'web.?hook|digest|remind|summary|badge|bell|sound|toast|as read|dismiss|\b(disabl|mut|silenc|snooz|turn|stop|hid|clear|group|click)\w*|\b(settings?|preferences?)\b'
    within: 1
    weight: 70
    settled: 'opt(ed|s)?.(in|out)|unsubscrib|preference|\b(in|a|user) settings?\b|toggle|turn\w* (it |them )?(on|off)|by default|\bbefore\b.*\b(due|deadline|expir)'
    decision: who is notified, and of what
    ask: Who gets it and for exactly which events, and is it on by default or only for those who turn it on?
    ticket_line: '<Events> are sent to <whom>, who can turn them off.'
    acceptance: Turn it off for one person; only the others get it.

  - id: gap-reminder-time
    phrase: '${gap_reminder}|\b(notif|alert|warn|e-?mail)\w* .{0,40}\b(before .{0,30}\b(due|deadline|expir\w+)|about to expire|expiring)\b'
    not: 'recurring reminders|snooz|sound'
    within: 1
    weight: 75
    settled: '(${gap_span}|\b([xn]|few) days) (before|ahead|prior|in advance|after)'
    decision: when a reminder goes out
    ask: How long before the date does a reminder go out, is that fixed or chosen by the user, and is it sent once or until the thing is done?
    ticket_line: One reminder goes out <time> before, and none for what is done or cancelled.
    acceptance: Move the date after the reminder went out; count the reminders.

define:
  NOTIFY: '((\b(notify|e-?mail|alert) (me|users?|people|members|admins?|them|customers|the \w+) (when|if|about|of|on)\b|\b(send|get|receive|add|want|enable|option for)\w* (out )?(an? )?([\w-]+ )?(notifications?|e-?mails?|alerts?) (when|if|for|on|about|regarding)\b|\b(e-?mail|push|slack|sms|in.app|desktop) notifications?|\bbe (notified|informed|alerted)\b|\bnotifications? (for|when|on|system)\b)|^# .*\b(notifications?|notify)\b)'
