rules:
  - id: job-changed
    topic: queued jobs
    failure: compatibility
    weight: 78
    mode: request
    replaces: [area-jobs]
    any:
      # All old arguments go by position, and none could be left out.
      - change: {kind: job, differs: arguments, values: {takes_old: '^$', arguments: '^[^*:]*$', old_arguments: '^[^*:=]*$'}}
        # PHP queues the object, and does not call its constructor again.
        paths: ['*', '!*.php']
        ask: What happens to the `${NAME}` jobs that are still queued with `${OLD}` when the workers expect `${NEW}`?
        fact: The arguments of `${NAME}` change.
      # Among keywords and defaults, only a new required one is sure to break what is queued.
      - change: {kind: job, differs: arguments, values: {takes_old: '^$', arguments: '^[^*]*[(,] ?(?P<needed>\w+):?(?:,[^*]*|\))$'}}
        paths: ['*', '!*.php']
        ask: What happens to the `${NAME}` jobs that are still queued with `${OLD}` when the workers expect `${NEW}`?
        fact: "`${NAME}` now requires ${needed}."
        unless:
          - {match: '\b${needed}\b', where: signature, lines: old}
      - change: {kind: job, differs: task}
        ask: What runs the jobs that are still queued as `${OLD}`, once the task is known as `${NEW}`?
        fact: A queue knows `${NAME}` by its name, which changes.
        unless:
          # The old name is kept for what is queued.
          - elsewhere: {in: added, kinds: [source], text: '\bname=["'']${OLD}["'']'}
      - change: {kind: job, differs: queue, values: {queue: ., old_queue: .}}
        weight: 60
        ask: Does a worker in production take jobs from `${NEW}`, and which one finishes the `${NAME}` jobs left in `${OLD}`?
        fact: "`${NAME}` moves to another queue."
        unless:
          - elsewhere: {in: visible, kinds: [config, manifest], text: '\b${NEW}\b'}
      # A job that only a schedule starts leaves nothing in a queue.
      - change: {kind: job, is: removed, values: {schedule: '^$', arguments: '[^()]'}}
        weight: 70
        ask: What happens to the `${NAME}` jobs that are still queued or waiting for a retry when this ships?
        fact: The job `${NAME}` is removed.
        with:
          # Something queued it until now.
          - elsewhere: {in: removed, kinds: [source], text: '\b${SHORT}(?:\.|::)(?:perform_\w+|set|delay|apply_async|si?|dispatch\w*)\b|\bnew ${SHORT}\('}
        unless:
          # Its work is not wanted any more.
          - {match: '(?i:\b(?:remov|delet|drop|revert|unused|clean))', where: title}
          # The code stays, and is queued in another way.
          - {match: '\b(?:def|class) ${SHORT}\b', where: file, lines: new}
    unless:
      # A schedule starts it, and the next run does the same work.
      - elsewhere: {in: visible, kinds: [source, config], text: '\b(?:task|class)["'']?: ["'']?[\w.:]*\b${SHORT}\b'}
      - {match: '(?i:deprecat|backwards?.compat|\bshim|in.flight|deploy|next release|old (?:jobs|tasks))', where: hunk, in: [comments, strings]}
    answer: How the queue is drained first, or how the new code still takes the old form.
    follow_up: A job that was queued last week is retried after the deploy. What does it do?
    trigger: a job that was queued before the deploy
    invariant: A job that was queued before the deploy still runs.
