rules:
  - id: schedule-changed
    part: decision
    topic: a scheduled job
    failure: rollout
    weight: 60
    kinds: [source, config]
    in: [code, strings]
    ask: With this schedule going from ${lost} to ${gained}, which work is late, skipped or done twice?
    fact: The schedule on line ${line} changes.
    answer: How long a run takes, and that the period it reads still fits the gap between runs.
    follow_up: What happens between the last old run and the first new one?
    trigger: the first runs on the new schedule
    changed: {from: '(?i:\bcron|@Scheduled|\bevery[ (]|schedule(?::|->)).*', lost: '^.{0,30}(?:[\d*]|(?i:hour|da[yi]|minute|week)).{0,20}$', gained: '^.{0,30}(?:[\d*]|(?i:hour|da[yi]|minute|week)).{0,20}$'}
