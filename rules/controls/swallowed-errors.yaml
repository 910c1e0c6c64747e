controls:
  - id: risk-swallowed
    <<: &risk {failure: swallowed-errors, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: catches a failure and carries on as if there were none
    weight: 65
    about: '${ABOUT_ERRORS}'
    added: '^\W*(except|catch|rescue)\b|\bif .*err != nil \{|Err\(\w+\) =>|if let Err'
    not: '${gap_claim}|(?i:not_?found|DoesNotExist|Interrupted|Cancel|Timeout|NoRows)'
    unless:
      - {match: '(?i:\b(raise|throw|retry|reject|abort|exit|panic|fatal)|return .*\b(err|e|ex|error)\b|Err\(|append|push|\.add\w*\(|\+\+|\+= | << |\[\] =|fail|dead|nack|next\(\w|\b[45]\d\d\b|rollback|last\w* = |sleep|delay|http\.Error)', where: block, not: '${gap_log}|^\W*(except|catch|rescue)\b.*[:{]$|^rescue|^if .*\{$|^Err\(\w+\) => \{?$|(?i:warn|error)!\(|Log(::|Warn|Error)'}
      - {match: '(?i)^(throw|raise) .*\b(last|fail)', where: after}
  - id: risk-failure-only-logged
    <<: *risk
    fact: only logs a failure, and goes on
    weight: 52
    added: '(?i)(onFailure|\.catch|exceptionally|inspect_err|unwrap_or_else) ?[({].*\b(log\w*|console|e?println|warn)\b'
    not: '\b(throw|getOrThrow)\b|\?;'
  - id: risk-error-dropped
    <<: *risk
    fact: throws away a result that says whether the call failed
    weight: 36
    about: '${ABOUT_ERRORS}'
    added: '^\s*(let )?_ = \S+\(|\w, _ := \S+\(|\.ok\(\);|unwrap_or_default\(|filter_map\(.*ok|\.flatten\(\)|\}\.getOr(Null|Default)\(|\.catch\(\(\w*\) => (\{ ?\}|null|undefined|\[\]|console)|rescue (nil|false|\[\])|\bsuppress\(|[ (]@(file|fopen|unlink|mkdir|copy|rename)|check=False|ignore_errors=True'
    not: '(?i)rollback|close|\bw\b|NewRequest|RowsAffected|Marshal|remove|Discard|\.next\(\)'
  - id: risk-batch-answer-unread
    <<: *risk
    fact: does not read which items of a batch were refused
    weight: 65
    added: '(?i)(sendMessageBatch|send_message_batch|batch_?write\w*|put_?records|delete_?objects|publish_?batch|\.bulk|sendEachForMulticast|send_?batch)(async)?\(|(producer|kafka\w*)\.(send|produce)\('
    unless:
      - {match: '(?i)fail|unprocessed|errors|\b(if|unless|for)\b.*success|success\w*\W*\.(stream|map|each|select)|\.get\(|\.join\(|whenComplete|callback|await producer|delivery', where: file}
  - id: risk-read-cut-short
    <<: *risk
    fact: takes a read that broke off for a complete one
    weight: 65
    languages: [go]
    added: '\bfor \w+\.(Next|Scan)\(\) \{'
    unless:
      - {match: '\.Err\(\)', where: function, not: 'ctx\.Err'}
  - id: risk-close-unchecked
    <<: *risk
    fact: does not learn whether its last write reached the file
    weight: 55
    languages: [go]
    added: '\bdefer \w+\.(Flush|Commit)\(\)|^\s*(tx|w|bw|writer)\.(Commit|Flush)\(\)$'
    unless:
      - {match: '\.Error\(\)', where: after}
  - id: risk-exit-unread
    <<: *risk
    fact: does not look whether a program failed
    weight: 55
    added: 'subprocess\.(run|call)\(|^\s*\w+\.(waitFor|WaitForExit)\(\);?$|^\s*(system|shell_exec|exec)\(|\.(status|output)\(\)\?'
    unless:
      - {match: '(?i)check=True|returncode|exit_?(value|code|status)|success|exception: true|\$\?|\$(code|status|result)', where: function}
  - id: risk-outcomes-unread
    <<: *risk
    fact: collects the outcomes of its calls and does not look for failures
    weight: 70
    added: 'allSettled|return_exceptions=True'
    unless:
      - {match: 'rejected|fulfilled|isinstance', where: function}
  - id: risk-status-unread
    <<: *risk
    fact: takes any answer for a success
    weight: 20
    added: '\bawait fetch\(|\b(requests|httpx|session)\.(post|put|delete|get)\(|\.(Post|Put|Delete|Send)(AsJson)?Async\(|Http::|\.send\(\)\s*\.await|^\s*\.send\(\)$|(client|http)\.(Do|Post|Get)\(|Net::HTTP\.\w+\(|[cC]lient\.send\(|newCall\('
    unless:
      - {match: '(?i)raise_for_status|\.ok\b|EnsureSuccess|status|\.code\b|isSuccess|->(throw|successful|failed)|success|raise_error|\.value\b', where: file}
  - id: guard-status-read
    <<: &guard {failure: swallowed-errors, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: looks at the status of a response
    weight: 50
    about: 'api|http|call|provider|service|upstream|partner|fetch|send|webhook'
    added: '(?i)raise_for_status|\.ok\b[^(]|EnsureSuccess|(res|resp|response|\br)(\.|->)(get)?(status|code)|\.StatusCode\b|isSuccess|error_for_status|->(throw|successful|failed)\(|\.success\?|HTTPSuccess|raise_error'
  - id: guard-read-to-the-end
    <<: *guard
    fact: asks whether a read ended early or a write was cut short
    weight: 50
    added: '\b\w+\.Err\(\)|(return|err :?=) \w+\.(Close|Flush|Sync|Error)\(\)|\.flush\(\)\?'
    not: 'ctx\.Err'
  - id: guard-exit-status
    <<: *guard
    fact: looks at the exit status of a program
    weight: 50
    added: '(?i)check=True|returncode|exit_?(value|code|status)|status\.success|check_(call|output)|mustRun|exception: true'
  - id: guard-failure-reported
    <<: *guard
    fact: passes a failure on, or counts it
    weight: 30
    about: 'silent|report|alert|must (know|see|learn)|surface|swallow'
    added: '(?i)\b(raise|throw)\b|(fail|error|reject|skipp|invalid)\w*(\.(append|push|add)\b| << |\[\] = | = append|\+\+| \+= )|return .*\berr\b|\)\?[;.]|\bErr\('
  - id: risk-bad-items-dropped
    <<: *risk
    fact: drops the items that it cannot read, and tells nobody
    weight: 60
    added: '(flat_map|filter_map|map_while)\(.*(parse|from_str|Result::ok)|mapNotNull.*(OrNull|runCatching)|errors=.(ignore|coerce)|on_bad_lines=.skip'
  - id: risk-rejection-escapes
    <<: *risk
    fact: returns a promise from a try without awaiting it, so its failure is not caught
    weight: 65
    languages: [javascript, typescript]
    added: '^\s*return [\w.]+\('
    not: 'return (res|reply|JSON|Number|String|Response|NextResponse|jwt)\b|parse'
    with:
      - {match: '^try\b', where: parent}
      - {match: '\basync\b', where: signature}
    unless:
      - {match: '\bawait\b', where: siblings}
  - id: risk-cancel-caught
    <<: *risk
    fact: catches its own cancellation along with the failures
    weight: 45
    languages: [kotlin]
    added: 'runCatching|catch \(\w+: (Exception|Throwable)\)'
    with:
      - {match: '\bsuspend\b', where: signature}
    unless:
      - {match: 'Cancellation|ensureActive|\bthrow\b|getOrThrow', where: function}
  - id: test-bad-record
    <<: &test {failure: swallowed-errors, shows: tested, in: [code, strings], kinds: [test]}
    fact: feeds a bad record
    weight: 30
    demanded: '${gap_test}.*(malformed|(bad|invalid|corrupt) (row|record|line))'
    added: '(?i)malformed|(bad|invalid|corrupt).?(row|record|line)|dead.?letter|quarantin'

define:
  ABOUT_ERRORS: 'fail|error|silent|report|alert|invalid|malformed|lost|lose|must (know|see)|retr[yi]'
