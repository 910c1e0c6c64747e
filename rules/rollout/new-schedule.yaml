rules:
  - id: new-schedule
    enabled: false
    part: decision
    topic: a scheduled job
    failure: rollout
    weight: 60
    kinds: [source, config]
    in: [code, strings]
    ask: If two runs of this scheduled job overlap, or one is missed, what is done twice or left undone?
    fact: Line ${line} schedules a job, and the lines around it show no lock.
    answer: What keeps two runs or two instances apart, and how the next run catches up.
    follow_up: How much does the very first run find to do?
    trigger: a run that overlaps the next, or is missed
    added: '@Scheduled\(|\bcron\.(?:schedule|AddFunc)\(|new CronJob\(|@Cron\(|\bcrontab\(|scheduler\.(?:add\w*|every)\(|^\s*every[ (]\d|\$schedule->|RecurringJob\.Add|WithCronSchedule|^kind: CronJob|\.AddFunc\("[@*\d]'
    unless:
      - {match: '[a-z_]Lock|(?i:\block|_lock|advisory|overlap|Forbid|DisallowConcurrent|max_instances|fixedDelay)', where: hunk}
      - {match: '(?i:schedul|cron|every)', where: hunk, lines: removed}
      - {match: '(?i:alive|heartbeat|health|ping|metric)', where: hunk, within: 4}
