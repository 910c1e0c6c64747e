facts:
  - id: laravel-jobs
    kind: job
    languages: php
    any:
      - text: '\bclass (?P<JOB>\w+)\b[^{]*\bimplements\b[^{]*\bShouldQueue\b[^{]*\{'
        also: ['function __construct\((?P<TAKES>[^)]*)\)']
        name: ${JOB}
        values: {arguments: ["(${TAKES.params.joined})", "()"]}
      - text: '(?:\$schedule->|Schedule::)(?:command|job)\((?:new )?["'']?(?P<JOB>[\w:\\-]+)[^;]*?\)\s*->(?P<WHEN>(?:every|hourly|daily|weekly|monthly|twice|cron)\w*\([^)]*\))'
        name: ${JOB}
        values: {schedule: "${WHEN}"}

  - id: spring-schedules
    kind: job
    languages: [java, kotlin]
    text: '@Scheduled\('
    name: ${CLASS}.${FUNCTION}
    values: {schedule: "${ARGS}"}

  - id: dotnet-jobs
    kind: job
    languages: csharp
    text: '(?:public|internal) (?:sealed )?class (?P<JOB>\w+)(?:<[^>]*>)?(?:\([^)]*\))?\s*:\s*(?:\w*Job|IJob|BackgroundService|IPeriodicTask)\b'
    name: ${JOB}
