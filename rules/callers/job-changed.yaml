rules:
  - id: job-changed
    topic: queued jobs
    failure: compatibility
    weight: 78
    mode: request
    kinds: [source]
    replaces: [area-jobs]
    any:
      # All old arguments go by position, and none could be left out.
      - change: {kind: job, differs: arguments, values: {takes_old: '^$', arguments: '^[^*:]*$', old_arguments: '^[^*:=]*$'}}
        # PHP queues the object, and does not call its constructor again.
        paths: ['*', '!*.php']
        ask: What happens to the `${NAME}` jobs that are still queued with `${OLD}` when the workers expect `${NEW}`?
        fact: The arguments of `${NAME}` change.
        # With no caller near a change, an argument may only have another name.
        with: [{match: '\b${SHORT}\b', not: '^(?:def|class) ', where: change, kinds: [source]}]
      # Among keywords and defaults, a new required one is sure to break what is queued.
      - find:
          ruby, python:
            matches: job-parameter
            not: {has: {field: value, regex: .}}
            counterpart: {matches: lacks-parameter}
        ask: What happens to the ${SHORT} jobs that are still queued without ${ARG} when the workers require it?
        fact: ${SHORT} now requires ${ARG}.
        with: [{match: '\b${SHORT}\b', not: '^(?:def|class) ', where: change, kinds: [source]}]
      # So is one that goes while jobs were queued with it by name.
      - when: removed
        find:
          ruby, python:
            matches: job-parameter
            counterpart: {matches: lacks-parameter}
            elsewhere:
              in: base
              text: '\b${SHORT}\b'
              find:
                ruby, python: {matches: a-call, regex: '(?s)^[\w:.]*\b${SHORT}\s*\.${queues}\b.*[\s({"'']${ARG}["'']?[:=]'}
        ask: What happens to the ${SHORT} jobs that are still queued with ${ARG} when the workers no longer take it?
        fact: ${SHORT} loses an argument that its callers passed by name.
      # Or that is renamed.
      - when: changed
        differs: ARG
        find:
          ruby, python: {matches: job-parameter, counterpart: {matches: lacks-parameter}}
        with: [{match: '[\s({"'']${OLD_ARG}["'']?[:=]', where: other_files, kinds: [source], lines: old}]
        ask: What happens to the ${SHORT} jobs that are still queued with ${OLD_ARG} when the workers expect ${ARG}?
        fact: A keyword of ${SHORT} gets another name.
      # PHP restores a queued object without its constructor, so not even a default fills a new property.
      - find:
          php:
            kind: property_promotion_parameter
            regex: '\$(?P<ARG>\w+)'
            has: {field: type, regex: .}
            inside:
              stopBy: end
              kind: class_declaration
              all: [{regex: '\bclass (?P<SHORT>\w+)[^{]*\bShouldQueue\b'}, {regex: '\$this->${ARG}\b'}]
              counterpart: {not: {regex: '\$(?:this->)?${ARG}\b'}}
              not: {regex: 'isset\(\$this->${ARG}\b|\$this->${ARG} \?\?'}
        status: [modified]
        ask: What happens to the ${SHORT} jobs that were queued before the deploy when they read ${ARG}, which they do not have?
        fact: A queued job is restored without its constructor, and reading a typed property that is not set is an error.
      - find:
          typescript:
            any:
              - {kind: property_signature, regex: '^(?:readonly )?(?P<ARG>\w+):'}
              - {kind: pair, regex: '^(?P<ARG>\w+): z\s*\.'}
            not: {regex: 'optional|nullish|default\(|undefined|\b(?:any|unknown)\b'}
            inside:
              stopBy: {any: [{matches: a-function}, {kind: [interface_declaration, type_alias_declaration, variable_declarator]}]}
              regex: '^(?:interface |type )?(?P<SHORT>${payload})\b[^:=]*(?:= |\{)'
            # The payload is not new.
            counterpart: {regex: '\b${SHORT}\b'}
        path_words: [job, queue]
        ask: What happens to the jobs that are still queued without ${ARG} when the workers expect it?
        fact: ${ARG} is added as required to the payload ${SHORT}.
        unless:
          # It was there before, in another form.
          - {match: '\b${ARG}\??:', where: file, lines: removed}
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
          - elsewhere: {in: removed, kinds: [source], text: '\b${SHORT}(?:\.|::)${queues}\b|\bnew ${SHORT}\('}
        unless:
          # Its work is not wanted any more.
          - {match: '(?i:\b(?:(?:remov|delet)(?:e|ing|al)|drop|revert|unused|clean))', where: title}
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

define:
  queues: '(?:perform_(?:later|async|in|at|bulk)|push_bulk|set|delay\w*|apply_async|si?|dispatch\w*)'
  payload: '\w*(?:Event|Payload|Job(?:Data|Input|Params|Schema))(?:Schema|Type)?|\w+_JOB_\w*SCHEMA'

utils:
  ruby:
    job-parameter:
      kind: [identifier, keyword_parameter]
      regex: '^(?P<ARG>[a-z]\w*)'
      inside:
        kind: method_parameters
        inside:
          regex: '^def perform\b'
          inside: {stopBy: end, kind: class, regex: '^class (?:\w+::)*(?P<SHORT>\w+(?:Job|Worker))\b', counterpart: {regex: '^class [\w:]*\b${SHORT}\b'}}
  python:
    job-parameter:
      kind: [identifier, typed_parameter, default_parameter, typed_default_parameter]
      regex: '^(?P<ARG>[a-z]\w*)'
      not: {regex: '^self$'}
      inside:
        kind: parameters
        inside: {regex: '^def (?P<SHORT>\w+)', follows: {stopBy: end, regex: '^@(?:\w+\.)*(?:shared_task|task|actor|job|register_task_handler)\b'}}
  ruby, python:
    # A catch-all may have held it.
    lacks-parameter: {regex: '^def (?:perform|${SHORT})\b', not: {has: {field: parameters, regex: '\b${ARG}\b|\*\w|\*\)|= \{\}'}}}
