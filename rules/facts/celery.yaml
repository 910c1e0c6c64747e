# Celery, and the task queues that mark a function in the same way.
facts:
  - id: celery
    kind: job
    any:
      # A queue knows a task by its module, unless it has a name.
      - find: {python: {kind: decorator, regex: '^@(?:\w+\.)*(?:shared_task|task|periodic_task|actor|job|register_task_handler)\b'}}
        name: ${FUNCTION}
        values:
          task: ["${MATCH.args.@name.string}", "${FILE.dotted}.${FUNCTION}"]
          arguments: ["(${PARAMETERS.params.joined})", "()"]
          queue: ${MATCH.args.@queue.bare}
      - find: {python: {kind: decorator, regex: '^@(?:\w+\.)*(?:register_recurring_task|scheduler\.add|scheduled_job|system_job)\('}}
        name: ["${FUNCTION}", "${CLASS}"]
        values: {schedule: ["${MATCH.args.@run_every}", "${MATCH.args.@interval}", "${MATCH.args.1}"]}
      # An entry of the beat schedule.
      - find: {python: {kind: dictionary, has: {kind: pair, regex: '^["'']task["'']'}, regex: '["'']schedule["'']'}}
        name: ${MATCH.@task.word}
        step: alter
        values: {schedule: "${MATCH.@schedule}"}
