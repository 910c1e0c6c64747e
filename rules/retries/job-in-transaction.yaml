rules:
  - id: job-in-transaction
    topic: jobs and transactions
    failure: ordering
    weight: 76
    kinds: [source]
    ask: ${JOB} is queued while a transaction is open. If a worker picks it up before the commit, or the transaction rolls back, what does the job find?
    fact: It is not deferred until after the commit.
    answer: The job queued after the commit, or a queue that lives in the same transaction.
    follow_up: The worker is idle and the commit takes a second. Which rows does the job read?
    trigger: a worker that starts before the commit
    invariant: Nothing outside sees a change that was not committed.
    find:
      ruby:
        kind: call
        regex: '^(?P<JOB>[A-Z][\w:]+)'
        has: {field: method, regex: '^(?:perform_later|perform_async|perform_bulk|deliver_later|enqueue)$'}
        matches: uncommitted
      python:
        kind: call
        regex: '^(?P<JOB>[\w.]+)\.(?:delay|apply_async|send_with_options|send_task|enqueue|enqueue_job)\('
        matches: uncommitted
      php:
        matches: uncommitted
        kind: [scoped_call_expression, function_call_expression, member_call_expression]
        regex: ['^(?P<JOB>[A-Z]\w+)::dispatch\(', '^(?:dispatch|Queue::push|[$\w>-]*[bB]us->dispatch)\(new (?P<JOB>\w+)', '^Mail::to\(.*->queue\(new (?P<JOB>\w+)']
      go, javascript, typescript, java, kotlin, rust, csharp:
        all: [{matches: a-call}, {matches: uncommitted}]
        regex:
          - '^(?P<JOB>[\w.]*(?i:queue\w*|jobs?(?:client)?|producer|kafka\w*|rabbit\w*|sqs\w*|jms\w*|amqp\w*|nats\w*|inngest)\.(?i:add|addBulk|enqueue|send|convertAndSend|publish|produce|trigger)\w*)(?:<\w+>)?\('
          - '^(?P<JOB>[\w.]+\.(?:EnqueueContext|[eE]nqueue(?:Job|Task)|basicPublish|sendToQueue))\(|^(?P<JOB>[\w.]+\.[eE]nqueue)(?:<\w+>)?\(.*(?:[=-]>|(?i:task|job))'
          # A named job, as Bull takes it.
          - '^(?P<JOB>this\.\w+\.add)\(\s*["''][\w:.-]+["''],\s*\{\s*\w*[iI]d\b'
    unless:
      - {match: ['(?i:after_?commit)', '${effect_enlisted}'], where: statement}
      # It is deferred, or the transaction has nothing to commit.
      - {match: '(?i:after_?(?:all_transactions_)?commit|on_commit|(?:atomic|transaction\w*)\(.*(?:replica|read_?only\W+true))', where: around}
      # The framework waits for the commit, or the queue is a table of the same database.
      - elsewhere:
          in: visible
          text:
            - 'enqueue_after_transaction_commit = (?:true|:always)|transactional_push!'
            - 'queue_adapter = :(?:good_job|solid_queue|delayed_job|que)\b'
            - '.after_commit. => true'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    uncommitted:
      any:
        - matches: in-transaction
        - matches: before-commit
        # A helper of the same file that a transaction calls.
        - inside:
            stopBy: end
            matches: a-function
            has: {field: name, regex: '^(?P<HELPER>\w+_\w+|[a-z]+[A-Z]\w+)'}
          elsewhere:
            in: file
            text: '(?:^|[^.\w]|this\.|self\.)${HELPER}\b'
            find:
              go, python, javascript, typescript, java, kotlin, rust, csharp, php: {matches: in-transaction, regex: '^(?:\$?this(?:\.|->)|self\.)?${HELPER}\('}
              ruby: {matches: in-transaction, regex: '^(?:self\.)?${HELPER}\b'}
      # The transaction queued a job before the change, too.
      not:
        counterpart:
          has: {stopBy: end, regex: '^[\w$.:>-]*(?:\b(?:delay|apply_async|perform_later|perform_async|[eE]nqueue\w*|dispatch)|[qQ]ueue\.add)\(', matches: in-transaction}
