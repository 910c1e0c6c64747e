# ActiveJob and Sidekiq, and their schedules.
facts:
  - id: ruby-jobs
    kind: job
    needs: 'class [\w:]+ < [\w:]*(?:Job|Worker|ActiveJob::Base)\b|include Sidekiq::(?:Job|Worker)'
    any:
      - find: {ruby: {kind: method, has: {field: name, regex: '^perform$'}}}
        name: ${CLASS}
        values: {arguments: ["(${PARAMETERS})", "()"]}
      - {text: '(?m)^\s*queue_as[ (]+[:"''](?P<QUEUE>\w+)', reach: declaration, values: {queue: "${QUEUE}"}}
      - {text: '(?m)^\s*sidekiq_options\b.*\bqueue: [:"''](?P<QUEUE>\w+)', reach: declaration, values: {queue: "${QUEUE}"}}

  - id: maintenance-tasks
    kind: job
    find: {ruby: {kind: class, has: {field: superclass, regex: 'MaintenanceTasks::Task$'}}}
    name: ${CLASS}

  - id: ruby-schedules
    kind: job
    step: alter
    any:
      # Clockwork and whenever.
      - paths: [clock.rb, schedule.rb]
        kinds: [source, config]
        find: {ruby: {kind: call, regex: '^every\b'}}
        also: ['(?P<JOB>[A-Z][\w:]*(?:Job|Worker))\b']
        name: ${JOB}
        values: {schedule: ["${ARGS.1} at ${ARGS.@at.bare}", "${ARGS.1}"]}
      # sidekiq-cron, sidekiq-scheduler and Solid Queue.
      - paths: ["*schedule*.yml", "*cron*.yml", "sidekiq*.yml", recurring.yml]
        kinds: config
        text:
          - '(?m)^[ \t]+class: *["'']?(?P<JOB>[\w:]+).*\n(?:[ \t]+\w+: .*\n)*?[ \t]+(?:cron|every|schedule): *(?P<WHEN>.+)'
          - '(?m)^[ \t]+(?:cron|every|schedule): *(?P<WHEN>.+)\n(?:[ \t]+\w+: .*\n)*?[ \t]+class: *["'']?(?P<JOB>[\w:]+)'
        name: ${JOB}
        values: {schedule: "${WHEN.bare}"}
      # GoodJob.
      - text: '\bcron: *(?P<WHEN>"[^"]+"|''[^'']+''),\s*class: *["''](?P<JOB>[\w:]+)'
        languages: ruby
        kinds: [source, config]
        name: ${JOB}
        values: {schedule: "${WHEN.bare}"}
