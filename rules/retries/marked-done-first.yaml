rules:
  - id: marked-done-first
    topic: partial failure
    failure: partial-failure
    weight: 75
    kinds: [source]
    in: code
    ask: If ${call} fails after ${mark}, what brings this work back?
    fact: The work is marked as done on line ${line}, before it is done on line ${work_line}.
    answer: The mark made after the work or in its transaction, or taken back on a failure.
    follow_up: The process is killed between the two lines. Which record shows that anything is missing?
    trigger: a crash or an error right after the mark
    invariant: Work that is marked as done was done.
    added: '(?P<mark>[\w.>-]*(?:\.(?:[aA]ck|basic_ack|[bB]asicAck|acknowledge|[cC]ommit_?(?:[oO]ffsets?|Messages|Sync)|[dD]elete_?[mM]essage)|\bconsumer\.commit|(?i:mark_?(?:as_?)?(?:processed|done|sent|handled)|(?:save|set|update|advance|write|store)_?(?:checkpoint|watermark|cursor|offset))))\('
    not: '\b(?:def|func|function|fn|fun|void) '
    with:
      - {match: '(?P<call>[\w.>-]*\b(?i:process|handle|send|insert|upsert|write|load_|charge|fulfil|save)\w*)\(', not: '${LOG}|${mark}|\b(?:res|w|reply)\.', where: after, within: 8, as: work}
    unless:
      - {match: '^(?:return|continue|next|break|\} else|else)\b', not: '\berr\b|\(', where: after, within: 3}
      - '${TRANSACTION}'
      - {match: '(?i:unmark|release|delete|nack|remove)', where: after}

define:
  LOG: '(?i:\b(?:_?log\w*|console|print\w*|slog|logrus|warn|error|debug|tracing)\b)'
