rules:
  - id: job-added
    topic: background work
    failure: retries
    weight: 43
    mode: request
    replaces: [area-jobs]
    any:
      - change: {kind: job, is: added, values: {schedule: .}}
        ask: How long does a run of `${NAME}` take on production's data, and who notices when one is missed or has not ended in time?
      - change: {kind: job, is: added, values: {schedule: '^$'}}
        ask: Has `${NAME}` been stopped halfway and run again, and what did it leave behind or repeat?
    unless:
      # It takes the place of older work.
      - elsewhere: {in: removed, kinds: [source, config], text: '${DECLARES_WORK}'}
      - {match: '(?i:idempoten|concurrency|overlap|unique|\block|_lock|mutex)', where: file, lines: added, in: [code, strings, comments]}
    fact: The job `${NAME}` is new.
    answer: What makes a second run harmless, and what finishes or undoes a run that stopped.
    follow_up: The queue is ten times as deep after an outage. What breaks first?
    invariant: Running the work twice has the effect of running it once.

define:
  DECLARES_WORK: '\bdef perform\b|@(?:\w+\.)?(?:shared_)?task\b|@Scheduled|ShouldQueue|\bnew (?:Worker|Queue)\b|@Processor|\$schedule->|Schedule::|(?i:\bcron)|^\s*(?:task :|every )'
