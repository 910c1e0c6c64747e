controls:
  - id: guard-undo
    <<: &guard {failure: partial-failure, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: undoes the earlier steps when a later one fails
    weight: 30
    about: '${ABOUT_FAILURE}'
    added: '(?i)refund|release|roll_?back|cancel|restore|revert|compensat|\bvoid\w*\(|delete|unlink|remove'
    any:
      - with:
          - {match: '${gap_catch}', where: around}
      - added: '${gap_tx}|(?i:\bwith \w+ as \((insert|update|delete))'
  - id: guard-swap-file
    <<: *guard
    fact: writes beside a file and then swaps it in
    weight: 50
    about: '\bfile'
    added: '(?i)os\.(replace|rename)|fs(::|\.)rename|\brename(Sync)?\(|ATOMIC_MOVE|File\.(Move|Replace|rename)'
  - id: risk-outside-transaction
    <<: &risk {failure: partial-failure, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: writes past the transaction that it opened
    weight: 85
    any:
      - added: '(?i)\b(db|pool|prisma|knex)(\.(exec|query)\w*\(|\.\w+\.(update|create|delete|upsert)\w*\(|\(.\w+.\))|\.(execute|fetch_\w+)\(&?\*?(self\.|state\.)?(pool|db)\)'
        not: '(?i)transacting|\btr?x\b|select'
        with:
          - {match: '(?i)\b(tx|trx|txn)\b.*\.begin|transaction\(.*\b(tx|trx)\b|client\.query\(.begin', where: before}
        unless:
          - {match: '(?i)\bcommit\b', where: before}
      - added: '(?i)pool\.query\(.begin'
      - languages: [javascript, typescript]
        added: '\.(create|update|destroy|save|increment|decrement|insert|delete)(One|Many)?\('
        not: '\.save\(\)'
        with:
          - {match: '(sequelize\.t|\.withT)ransaction\(', where: around}
        unless:
          - {match: '\b(transaction|session|opts|options)\b', where: statement}
  - id: risk-effect-before-commit
    <<: *risk
    fact: tells the outside world before the transaction has committed
    weight: 65
    added: '${gap_effect}|(?i:\.(delay|apply_async|perform_later|perform_async|deliver_later|enqueue)\b|::dispatch\(|(kafka|producer|bus)\w*\.send\()'
    not: '(?i)outbox|(after|on)_?commit|\b(def|func|function|fn|fun)\b'
    unless:
      - {match: '(?i)idempoten', where: function}
      - {match: '${AFTER_COMMIT}', where: change}
    any:
      - with:
          - {match: '(?i)transaction|\batomic\b', where: around, not: '(?i)EventListener|\bclass\b'}
      - with:
          - {match: '(?i)\.commit(async)?\(', where: after}
        unless:
          - {match: '(?i)\.commit(async)?\(', where: before}
  - id: risk-commit-in-loop
    <<: *risk
    fact: commits piece by piece, so a failure leaves the first pieces stored
    weight: 70
    about: 'all.or.nothing|all of \w+ or|none of|or none|atomic|never .*(partial|half)'
    added: '(?i)\.(commit|SaveChanges)(async)?\(|\.BeginTx\(|transaction(\.atomic)?[( ]'
    with:
      - {match: '^(for|foreach)\b|\.(each\w*|forEach|chunk)\b', where: around, not: '(?i)attempt|retr'}
  - id: risk-commit-midway
    <<: *risk
    fact: commits one half of the work before the other
    weight: 55
    about: '${ABOUT_FAILURE}'
    added: '(?i)\.(commit|SaveChanges(Async)?)\('
    with:
      - {match: '(?i)\.(commit|SaveChanges(Async)?)\(', where: after}
    unless:
      - {match: '(?i)BeginTransaction|TransactionScope', where: function}
      - {match: '\b(return|continue|except|catch)\b', where: after, within: 2}
  - id: risk-not-waited-for
    <<: *risk
    fact: starts work and does not wait for its outcome
    weight: 55
    any:
      - added: 'forEach\(async|\basync void\b|^\s*_ = \S+Async\(|GlobalScope\.launch|^\s*(asyncio\.)?create_task\(|ForEach\(async'
      - languages: [javascript, typescript]
        added: '^\s*(void \w[\w.]*|(this\.)?\w+\.(save|send\w*|publish|update|insert|create|delete|commit|upsert))\('
        not: '\b(res|reply|response|ws|socket|hash|hmac|cache|map|set)\.|\.then'
        with:
          - {match: '\basync\b', where: signature}
        unless:
          - {match: 'new (Map|Set)', where: file}
      - added: '\.map\(async|^\s*go (func|\w)|^\s*(tokio|thread)::spawn|\.submit\(|runAsync\(|Task\.Run\('
        unless:
          - {match: 'Promise\.all|\.Wait\(|<-|\.(get|join|result)\(|WhenAll|\bawait Task|as_completed|allOf', where: function}
  - id: risk-claim-apart
    <<: *risk
    fact: records the work as done in one commit, and does it in another
    weight: 50
    about: '${ABOUT_FAILURE}|retr[yi]|redeliver|\bonce\b'
    added: '${gap_claim}'
    not: '(?i)\b(def|func|function|fn|fun|public|except|catch|rescue)\b|upsert|do update'
    with:
      - {match: '${gap_store}|(?i:(credit|apply|fulfil|activate|add)\w*\()', where: after}
    unless:
      - {match: '${gap_tx}|\b(tx|trx)\b|InTx|(?i:release|\bdel(ete)?\w*\(|forget)', where: file}
  - id: guard-each-item
    <<: *guard
    fact: goes on with the rest when one item fails
    weight: 40
    about: '\b(one|a single|some)\b.*\b(fail|bad|invalid)|the (others|rest)|remaining'
    added: '^\W*(except|catch|rescue)\b|runCatching|allSettled|return_exceptions|\bcontinue$'
    not: '\bfinally\b'
  - id: risk-destroy-first
    <<: *risk
    fact: removes the old before the new is safe
    weight: 55
    about: 'replace|\bmove|archiv|migrat|swap|rebuild|refresh|import|rotate|upload|sync|reload'
    added: '(?i)\b(delete from|truncate)\b|(\.|->|::)(delete|remove|unlink|destroy|purge)(_?(all|many|object|file))?(async)?[(!]|\.(delete|destroy)_all'
    not: '(?i)cache|redis|defer|te?mp'
    with:
      - {match: '(?i)\binsert into\b|(\.|->|::)(upload|put|copy|write|insert|create|save|store|fetch|download)\w*[(!]', where: after, not: 'WriteHeader'}
    unless:
      - {match: '${gap_tx}', where: function}
      - {match: '${gap_catch}', where: around}
  - id: risk-caught-in-transaction
    <<: *risk
    fact: catches a failure inside the transaction, which then commits
    weight: 70
    added: '^\W*(except|catch|rescue)\b'
    not: '${gap_claim}'
    with:
      - {match: '(?i)transaction|\batomic\b', where: around}
    unless:
      - {match: '(?i)\b(raise|throw)\b|rollback', where: inside}
  - id: risk-transaction-inert
    <<: *risk
    fact: has a transaction, or another wrapper, that does not take effect
    weight: 80
    any:
      - added: '@Transactional\b'
        not: 'rollback(For|On)'
        with:
          - {match: '\bprivate\b|\bthrows \w', where: decorators}
      - added: '@(Transactional|Retryable|Cacheable|CacheEvict|PreAuthorize)\b'
        with:
          - {match: '(void|fun|\w>?) (?P<method>\w+)\(', where: decorators}
          - {match: '^(this\.)?${method}\(|this::${method}\b', where: file}
      - languages: [ruby]
        added: '^\s*[\w.@]+\.(save$|(update|create)\()'
        with:
          - {match: 'transaction|with_lock', where: around}
  - id: guard-after-commit
    <<: *guard
    fact: holds an effect back until the commit
    weight: 55
    added: '${AFTER_COMMIT}'
  - id: risk-acknowledged-early
    <<: *risk
    fact: acknowledges a message whether or not its work succeeds
    weight: 65
    added: '(?i)auto_?ack\W+true|no_?ack\W+true|auto.?commit\W+true|ReceiveAndDelete|defer \S+\.Ack\(|AckMode\.NONE'
  - id: risk-hook-before-commit
    <<: *risk
    fact: starts outside work from a hook that runs before the commit
    weight: 60
    added: '\bafter_(create|save|update|destroy)\b|post_save|@Post(Persist|Update)'
    with:
      - {match: '${gap_effect}|\.(delay|apply_async|perform_later|perform_async|deliver_later)\b|cache\.delete', where: file}
    unless:
      - {match: '${AFTER_COMMIT}', where: change}
  - id: risk-removed-anyway
    <<: *risk
    fact: removes or acknowledges its input also when the work has failed
    weight: 60
    added: '(?i)(\.|->)(\w*ack|acknowledge|delete_?message\w*|commit(Sync|Async)?|mark_?(as_?)?(sent|done|processed))\('
    not: '(?i)nack|back\(|track|pack'
    with:
      - {match: '^\W*(finally|ensure|defer)\b', where: parent}
  - id: test-failure
    <<: &test {failure: partial-failure, shows: tested, in: [code, strings], kinds: [test]}
    fact: makes a step fail
    demanded: '${gap_test}.*(crash|roll(s|ed)? ?back|halfway|midway|partial failure)'
    added: '(?i)side_effect|mockRejected|(then|do|will)Throw|and_raise|ThrowsAsync|crash|roll(s|ed)?.?back|halfway|mid.?(way|run|batch)|fail(s|ing|ure)|errors\.New'

define:
  ABOUT_FAILURE: 'transaction|atomic|all.or.nothing|both|together|halfway|partial|fail|crash|consisten|roll|never|lost|lose'
  AFTER_COMMIT: '(?i:outbox\w*(\.|->|::)|into outbox|(after|on)_?(create_|update_|save_)?commit|TransactionalEventListener)'
