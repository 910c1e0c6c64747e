# Bull and BullMQ, also under NestJS, and queues that are declared like them.
facts:
  - id: bull
    kind: job
    languages: [javascript, typescript]
    # The queue knows a job by the text of a constant, whatever the constant is called.
    also: ['^[^(]*\(\s*(?:\{[^{}]*?\bname:\s*)?(?P<CONSTANT>(?:\w+\.)*[A-Z]\w*)\s*[,)}]']
    any:
      - {text: '\bnew Queue(?:<[^(]*>)?\(', needs: bull, name: ["${CONSTANT.string}", "${ARGS.1.label}"]}
      - {text: '@Process\(', name: ["${CONSTANT.string}", "${ARGS.@name.label}", "${ARGS.1.label}", "${CLASS}"]}
      - {text: '@Processor\(', needs: WorkerHost, name: ["${CONSTANT.string}", "${ARGS.1.label}"]}
      - {text: '@(?:Cron|Interval)\(', name: "${CLASS}.${FUNCTION}", values: {schedule: "${ARGS.1.bare}"}, notes: {handler: "${BODY}"}}
      - {text: '\bstatic (?:readonly )?queueName(?:: string)? = (?P<QUEUE>[^\n;]+)', name: "${CLASS}", values: {queue: "${QUEUE.bare}"}}
      # A job that is an object with an id and a trigger.
      - text: '(?m)^  id: (?P<ID>[^,\n]+),\n(?:  \w+: .*\n)*  trigger: \{'
        name: ${ID.string}
        values: {schedule: "${ARGS.@cron.bare}"}
