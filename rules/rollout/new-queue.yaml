rules:
  - id: new-queue
    part: decision
    topic: a new queue
    failure: rollout
    weight: 56
    kinds: [source]
    in: code
    answer: What users see while the work waits, the alert on failures, and the simpler option that lost.
    follow_up: What happens to waiting items during a deploy?
    trigger: a worker that is down or far behind
    any:
      - added: '(?P<queue>new (?:Queue|Bull|Kafka\w*|SQSClient|ServiceBusClient|QueueClient)|\b(?:Celery|KafkaProducer|kafka\.New\w+|amqp\.(?:Dial|connect)|asynq\.NewClient|pika\.\w+Connection|Bunny\.new|(?:Kafka|Rabbit|Sqs)Listener|RabbitTemplate))\b'
        not: '^\s*(?:import|from|using)\b|new Queue(?:\(\)|<.*>\([\w.]*\))'
        unless: [{match: '(?i:queue|kafka|celery|rabbit)', where: file, lines: old}]
        ask: Who notices when work in ${queue} backs up or is lost, and which simpler option was rejected?
        fact: Line ${line} brings a queue into a file that had none.
      - added: '(?P<job>[A-Za-z][\w:]*)(?:\.(?:perform_later|perform_async|delay|apply_async)|::dispatch)\('
        with: [{match: '\w', where: parent, lines: unchanged}, {match: '\w\(', where: hunk, within: 3, lines: removed}]
        unless: [{match: '(?i:perform_|delay|async|dispatch|job|later)', where: hunk, lines: removed}]
        ask: Which callers of ${function} expect this work to be done when it returns, and what do they see until ${job} has run?
        fact: A direct call gives way to the queued ${job}.
