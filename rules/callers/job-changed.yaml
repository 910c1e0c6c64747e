rules:
  - id: job-changed
    topic: queued jobs
    failure: compatibility
    weight: 78
    replaces: [area-jobs]
    kinds: [source]
    in: code
    any:
      - changed: {from: 'def perform\b.*', lost: '^$', gained: '^(?P<name>\w+)(?:: | ?= ?)\S'}
        weight: 56
        ask: During the deploy or after a rollback, what does an old worker do with a job that carries ${name}?
      - changed: {from: 'def perform\b.*', to: 'def perform\b[^*]*$', gained: '^(?:[^:=]|:,|:$)*$'}
      - changed: {from: 'def \w+\(.*', to: 'def \w+\(.*'}
        with: [{match: '@(?:\w+\.)?(?:shared_)?(?:task|actor|job)\b', where: decorators}]
        unless: [{match: '${gained}(?:\)|, )', not: '^[^=]*$', where: statement}, {match: '\w${gained}(?:\)|:$)', not: '\(${gained}', where: statement}]
      - changed: {from: '.*\} = job\.data'}
      - changed: {from: '(?:[qQ]ueue\.add|send_task|asynq\.NewTask)\(["''](?P<job>[\w.:-]+)', lost: '^[\w.:-]+$'}
        in: [code, strings]
        ask: What runs the jobs that are still queued as ${job} when this ships?
      - changed: {from: 'function __construct\(.+', to: 'function __construct\(.+'}
        with: [{match: 'ShouldQueue', where: parent}]
      - removed: '^\s*class (?P<job>\w+(?:Job|Worker)) <'
        only_new: false
        unless: [{match: '\b${job} [<=]', where: change, lines: added}]
        ask: What happens to a ${job} that is queued, scheduled or waiting for a retry when this ships?
        fact: The job class ${job} is removed or renamed.
    ask: What happens to jobs that were queued with the old arguments when the new ${function} picks them up?
    fact: "${old_code} becomes ${code}."
    answer: Code that takes both forms until the queue has drained.
    follow_up: How long can a job wait, retries included?
    trigger: a job that waits through the deploy
