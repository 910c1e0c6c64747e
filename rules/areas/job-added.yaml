rules:
  - id: job-added
    topic: background work
    failure: retries
    weight: 43
    mode: request
    replaces: [area-jobs]
    any:
      - change: {kind: job, is: added, values: {schedule: .}}
        ask: What happens when a run of `${NAME}` is missed, or has not ended when the next one starts?
      - change: {kind: job, is: added, values: {schedule: '^$'}}
        ask: What is left behind when `${NAME}` stops halfway, and what does it repeat when it runs again?
    fact: The job `${NAME}` is new.
    answer: What makes a second run harmless, and what finishes or undoes a run that stopped.
    follow_up: The queue is ten times as deep after an outage. What breaks first?
    invariant: Running the work twice has the effect of running it once.
