gaps:
  - id: gap-acknowledge
    phrase: '${gap_inbound}|${gap_retries}'
    not: 'outgoing|outbound|\b(send|emit|fire)s? (\w+ )?webhooks?'
    about: 'retr[yi]|redeliver|resend|duplicate|webhook|consum|queue|topic|kafka|stream'
    weight: 90
    settled: '\b(ack|respon|repl[yi]|answer|return|2(00|02|04|xx)\b).*(\b(within|before|after|immediately|once|as soon|first)\b|${gap_span})|\b(after|then|once) .*\b(ack|respond|return 2)'
    decision: how soon to acknowledge
    ask: How soon must we acknowledge, and is that before or after the work is safe on disk?
    failure: partial-failure
    ticket_line: Acknowledge within <n> seconds, and only once the work is stored.
    acceptance: Kill the process before the write; the message comes again.
    choices:
      - chose: to acknowledge before the work is stored
        against: '\b(ack\w*|respond|commit\w* (the )?offsets?|return 2\w\w)\b.*\b(after|once|when)\b'
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        weight: 85
        any:
          - added: '(?i)(auto.?(ack|commit)|noAck)\w*\W+true'
          - added: '${ACK}|\b(sendStatus|WriteHeader|status)\((20\d|http.StatusOK)\)'
            not: '\breturn\b'
            with:
              - {match: '${gap_write}|(?i:\b(process|handle|flush)\w*\()|^\s*(await|go) ', not: '(?i)\bw\.|res\.|log|ack\(|commit', where: after, as: work}
            unless:
              - {match: '\b(return|continue|next|else|catch|except|rescue)\b', where: after, within: 2}
              - {match: '${gap_store}|(?i:\b(process|handle|flush)\w*\()', not: '\b(def|func|function|void|fn|fun)\b', where: before}
      - chose: to acknowledge even when the work failed
        against: '\b(ack\w*|respond|commit\w* (the )?offsets?|return 2\w\w)\b.*\b(after|once|when)\b|fail\w*.*\b(redeliver|retried|requeue)'
        <<: *program
        weight: 80
        added: '${ACK}'
        any:
          - with:
              - {match: '\b(finally|ensure|defer)\b', where: parent}
          - with:
              - {match: '\bdefer\b', where: line}
          - with:
              - {match: 'runCatching|^\W*(except|catch|rescue)\b', where: before, within: 6, as: caught}
            unless:
              - {match: '(?i)\b(if|else|return|continue|next|raise|throw|break)\b|nack|dead|dlq|reject', where: after, of: caught, within: 6}
      - chose: to acknowledge after the work
        <<: *program
        added: '${ACK}'

define:
  ACK: '(?i:(\.|->)(basic_?)?ack(nowledge)?\(|delete_?message\w* ?[({]|(queue|message|msg)\.(delete|complete)\w*\(|commit_?(sync|async|messages?|offsets?)\(|(consumer|reader)\.commit\(|MarkMessage\()'
