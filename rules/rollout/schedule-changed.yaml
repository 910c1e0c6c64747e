rules:
  - id: schedule-changed
    part: decision
    topic: a scheduled job
    failure: rollout
    weight: 60
    mode: request
    kinds: [source, config]
    in: [code, strings]
    ask: With this schedule going from ${lost} to ${gained}, which work is late, skipped or done twice?
    fact: The schedule on line ${line} changes.
    answer: How long a run takes, and that the period it reads still fits the gap between runs.
    follow_up: What happens between the last old run and the first new one?
    trigger: the first runs on the new schedule
    changed:
      from: '(?:\b[cC]ron\w*["'']?(?:[:(]| =)|@Scheduled|\bevery[ (]\d|schedule(?:: ["'']|->)).*'
      lost: '^[\W\d]*(?:\d|\*|(?i:\w*(?:hour|da[yi]|minute|week)\w*))[\W\d]*(?:(?:hour|day|minute|second)s?)?$'
      gained: '^[\W\d]*(?:\d|\*|(?i:\w*(?:hour|da[yi]|minute|week)\w*))[\W\d]*(?:(?:hour|day|minute|second)s?)?$'
