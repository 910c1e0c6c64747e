# Bull and BullMQ, also under NestJS, and queues that are declared like them.
facts:
  - id: bull
    kind: job
    languages: [javascript, typescript]
    any:
      - {text: '\bnew Queue(?:<[^(]*>)?\(', needs: bull, name: "${ARGS.1.label}"}
      - {text: '@Process\(', name: ["${ARGS.@name.label}", "${ARGS.1.label}", "${CLASS}"]}
      - {text: '@Processor\(', needs: WorkerHost, name: "${ARGS.1.label}"}
      - {text: '@(?:Cron|Interval)\(', name: "${CLASS}.${FUNCTION}", values: {schedule: "${ARGS.1.bare}"}}
      - {text: '\bstatic (?:readonly )?queueName(?:: string)? = (?P<QUEUE>[^\n;]+)', name: "${CLASS}", values: {queue: "${QUEUE.bare}"}}
      # A job that is an object with an id and a trigger.
      - text: '(?m)^  id: (?P<ID>[^,\n]+),\n(?:  \w+: .*\n)*  trigger: \{'
        name: ${ID.string}
        values: {schedule: "${ARGS.@cron.bare}"}
