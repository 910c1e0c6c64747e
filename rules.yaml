# The built-in rules, in the format that a repository's own rules file has. docs/rules.md explains the keys.
# Each rule has examples and near misses in testdata/rules, which the tests run.
version: 1
max_questions: 5
threshold: normal
closing:
  - What did you leave unchanged on purpose?
  - What signal after rollout would show that this failed?

skip:
  drafts: true
  # Dependency bots go by name, since coding agents are bots too.
  authors:
    - dependabot[bot]
    - dependabot-preview[bot]
    - renovate[bot]
    - renovate-bot
    - depfu[bot]
    - greenkeeper[bot]
    - snyk-bot
    - pyup-bot
    - scala-steward
    - pre-commit-ci[bot]
  labels: [skip-walkthrough]

define:
  # Words that several families of rules share.
  LOOP: '^(?:for|foreach|while|loop|until)\b|\.(?:each\w*|find_each|times|map|flat_map|flatMap|forEach|for_each|ForEach)\s*(?:do\b|\{|\(\s*(?:async\b|function\b|\(?[\w, ]*\)?\s*(?:=>|->)))'
  TRANSACTION: '(?i:transaction|\batomic\b|\bbegin(?:_?tx\w*|_nested)?\(|\btr?xn?\b|\btnx\b|with_lock|\bBEGIN\b|unit_?of_?work)'
  DB_WRITE:
    - '(?i:\binsert\s+(?:or \w+ |ignore )?into\b|\bupdate\s+\S+\s+set\b|\bdelete\s+from\b)'
    - '(?:\.|->|::)(?:[sS]ave(?:Changes|All|AndFlush|_changes)?(?:Async)?|[cC]ommit(?:Async)?|persist|[iI]nsert\w*|[uU]psert\w*|update_columns?|update_all)[!(]'
    - '\.(?:save|update|create|destroy)!|\.save$'
    - '(?i:\b(?:\w*repo(?:sitory)?|\w*dao|\w*store|db|session|tx|trx|prisma|objects)(?:\.\w+)?(?:\.|->)(?:add|create|update|delete|replace|mark|set_?status)\w*\()'
  DB_READ:
    - '(?i:\bselect\s.+\sfrom\b)'
    - '\.objects\.(?:get|filter|all)\(|\.query\(\w|\.Query(?:Row)?(?:Context)?\(|\b[A-Z]\w+(?:\.|::)(?:find(?:_by\w*|One|All|ByPk|OrFail)?|where)\b'
    - '(?i:\b(?:\w*repo(?:sitory)?|\w*dao|\w*store|db|session|tx|trx|prisma)(?:\.\w+)?(?:\.|->)(?:get|find|load|fetch|read|exists|count|first)\w*\()'
  # An effect that the outside world sees, and that can't be rolled back.
  EFFECT:
    - '(?i:\b(?:\w+_)?(?:send|deliver)_?\w*(?:e?mail|sms|receipt|confirmation|notification|invoice|invite|invitation|reminder|welcome|webhook|push)\w*)'
    - '(?i:\b\w*(?:mailer|e?mail_?(?:service|client|sender)|sms\w*|notifier|twilio|sendgrid|smtp\w*)(?:\.|->|::)(?:send|deliver|notify|receipt|confirm)\w*)'
    - '(?i:\b(?:stripe|gateway|payments?|psp|\w*payment_?(?:gateway|client|provider|service)|billing)(?:\.\w+)*(?:\.|->|::)(?:charges?|refunds?|capture|payouts?|transfers?|payment_?intents?)\w*(?:\.create|\())'
    - '\b(?:charge_?[cC]ard|ChargeCard|deliver_now|deliver_later|Mail::(?:to|send))\b'
  RETRY: '(?i:\b\w*retr(?:y|ies|ying)\w*|\bbackoff\b|\battempts?\b|\btenacity\b)'
  LOCK: '(?i:for (?:no key )?update|for_?update|\w*lock(?:!|\w*\s*\(|\s+do\b|\s*\{|:)|\block\b|mutex|synchronized|semaphore|advisory|serializable|pessimistic|updlock|single_?flight)'

  C_DONE: '(?i:status|state\b|paid|processed|completed?\b|completed_?at|fulfilled|refunded|redeemed|consumed|settled|captured|shipped|confirmed|\b(?:is_?)?used|\b(?:is_?)?sent|handled|accepted|claimed)'
  C_EXIT: '\b(?:return|continue|next|raise|throw)\b'
  C_ATOMIC:
    - '(?i:on conflict|on duplicate key|insert (?:or )?ignore|upsert|get_or_create|create_or_find_by|if_?absent|\bset_?nx\b|\bnx\b|compare_?and_?(?:set|swap)|rows_?affected|affected_?rows|\.row_?count|lock_version|row_?version)'
    - '(?i:\bupdate\b.*\bwhere\b.*\b(?:status|state|version|used|\w+_at is null))'
    - '(?i:unique_?violation|integrity_?(?:error|violation)|RecordNotUnique|duplicate_?key|unique_?constraint|P2002|23505)'
  C_DELIVERY: '(?i:web_?hook|\bipn\b|callback|consumer|(?:on|handle|process)_?\w*(?:event|message|paid|payment|delivery)|stripe.signature|event_?id|event\.(?:id|type|data))'

rules:
  # Areas: what the change touches. A line question on the same files takes their place.
  - id: area-auth
    part: safety
    weight: 40
    topic: who may do this
    failure: access
    kinds: [source, view]
    path_words: [auth, authn, authz, oauth, authentication, authenticator, authorization, authorisation, authorizer, role, permission, rbac, acl, token, jwt, session, login]
    ask: Who may take the path through ${names} after this change, and where does the server check that?
    fact: ${count} about auth, roles, tokens or sessions changed (${files}).
    answer: Who is let in and who is refused, the line on the server that decides, and a test with a caller who is refused.
    follow_up: A user loses the role while a token or session is still alive. What can they still do, and for how long?
    invariant: Nobody can do more than before without a check on the server.

  - id: area-data
    part: safety
    weight: 38
    topic: the stored data
    failure: compatibility
    any:
      - kinds: [migration]
      - kinds: [source]
        path_words: [schema, migration, db, database, prisma, drizzle]
      - kinds: [source]
        languages: [sql, prisma]
    ask: While old and new code run on the same data, does each cope with the change in ${files}?
    fact: ${count} of schema, migrations or database code changed.
    answer: The order of migration and deploy, what the old code does with the new data, and how to roll back.
    follow_up: You roll the code back an hour after the deploy. What happens to the rows that were written in between?
    invariant: Old and new code both work on the same data.

  - id: area-jobs
    part: safety
    weight: 36
    topic: background work
    failure: retries
    kinds: [source]
    path_words: [queue, worker, job, cron, cronjob, scheduler, consumer, celery, sidekiq]
    ask: If the work in ${names} is retried, delivered twice or stops halfway, what state is left?
    fact: ${count} about queues, workers or scheduled work changed (${files}).
    answer: What makes a second run harmless, and what finishes or undoes a run that stopped.
    follow_up: The queue is ten times as deep after an outage. What breaks first?
    invariant: Running the work twice has the effect of running it once.

  - id: area-api
    part: context
    weight: 34
    topic: the request contract
    failure: compatibility
    kinds: [source]
    path_words: [api, route, router, routing, server, controller, handler, endpoint, graphql, grpc]
    ask: Does the change to ${names} alter what a request must send or gets back, and would an old caller notice?
    fact: ${count} of APIs, routes or servers changed (${files}).
    answer: The request and the response before and after, and which callers still rely on the old form.
    follow_up: A client from last year calls this tomorrow. What does it see?
    invariant: A request that worked before still gets an answer that its caller understands.

  - id: area-ui
    part: context
    weight: 20
    minor: true
    topic: what users see
    any:
      - kinds: [view]
      - kinds: [source]
        paths: [pages/, views/, components/, ui/, Pages/, Views/, Components/, UI/, /app/, /src/]
    ask: What changes for the user with ${names}, and how would a reviewer check that by hand?
    fact: ${count} of user-facing code changed (${files}).
    answer: What the user saw before and sees now, and the steps that show it.
    follow_up: What does the user see when the request behind this is slow, empty or fails?

  - id: area-tests
    part: outcome
    weight: 18
    minor: true
    topic: the tests
    failure: proof
    kinds: [test]
    ask: Which failure do the tests in ${files} catch that a demo would miss?
    fact: ${count} of tests changed.
    answer: The test that fails without this change, and the case that it holds.
    follow_up: Which line of the change could you break with every test still green?

  # Concurrency and duplicates
  - id: check-then-act
    topic: overlapping calls to ${function}
    failure: duplicates
    weight: 84
    replaces: [area-api, area-data, area-jobs]
    kinds: [source]
    in: [code, strings]
    ask: If two calls to ${function} overlap, what stops both from passing this check?
    answer: A claim that only one can win, such as a unique key, a conditional update or a row lock, taken before any effect.
    follow_up: The second call arrives after the first has passed the check and before it commits. What does each one do?
    trigger: two calls for the same record that arrive together, both before either has written
    invariant: The work is done once for each record, however many calls overlap.
    any:
      - added: '\b(?:if|unless)\b.*?\b(?P<record>[a-zA-Z_]\w*)(?:\??\.|->|\[["''])(?P<field>\w*${C_DONE}\w*)'
        fact: "`${record}` is checked on line ${line} and written on line ${write_line}; the function shows no lock or conditional update."
        with:
          - {match: '\b${record}\b.{0,30}=.*\w\(', where: before}
          - {match: '${C_EXIT}', where: after, within: 4}
          - {match: '\b${record}(?:\.|->|\[["''])${field}\W{0,3}=[^=]', where: after, as: write}
    unless:
      - '${LOCK}'
      - '${C_ATOMIC}'
