# The built-in rules, in the format that a repository's own rules file has. docs/rules.md explains the keys.
# Here are the settings and the six areas. Each other rule has a file below rules/, with its samples beside it.
version: 1
max_questions: 5
threshold: changes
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

rules:
  # Areas: what the change touches. A line question on the same files takes their place.
  - id: area-auth
    part: safety
    weight: 40
    topic: who may do this
    failure: access
    kinds: [source, view]
    paths: ["*", "!*.css", "!*.scss", "!*.sass", "!*.less"]
    path_words: [auth, authn, authz, oauth, authentication, authenticator, authorization, authorisation, authorizer, role, permission, rbac, acl, token, jwt, session, login]
    ask: Which kinds of caller has the change in ${files} been tried with, and where does the server check who may take this path?
    fact: ${count} about auth, roles, tokens or sessions changed.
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
    ask: Has the change in ${files} been run against only a fresh database, or also against data that old code wrote and still uses?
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
    ask: Has the work behind ${files} been run with a retry, a duplicate delivery or a stop halfway, and what state was left?
    fact: ${count} about queues, workers or scheduled work changed.
    answer: What makes a second run harmless, and what finishes or undoes a run that stopped.
    follow_up: The queue is ten times as deep after an outage. What breaks first?
    invariant: Running the work twice has the effect of running it once.

  - id: area-api
    part: context
    weight: 34
    topic: the request contract
    failure: compatibility
    kinds: [source]
    # A controller that runs in the browser is no endpoint.
    paths: ["*", "!*_controller.js", "!*_controller.ts", "!**/app/javascript/**", "!**/assets/**", "!**/static/**", "!**/wwwroot/**"]
    path_words: [api, route, router, routing, server, controller, endpoint, graphql, grpc]
    ask: Which callers has the change in ${files} been tried with, counting old ones that rely on today's request contract?
    fact: ${count} of APIs, routes or servers changed.
    any:
      - status: [modified, renamed, removed]
      - weight: 33
        ask: Who will call ${files}, and what does the request contract promise them that old callers will later hold you to?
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
        languages: [javascript, typescript]
        paths: [pages/, views/, components/, ui/, Pages/, Views/, Components/, UI/, "**/app/javascript/**", "!**/api/**", "!**/server/**"]
    ask: What did you try by hand to see what the change to ${names} means for a user, and how can a reviewer repeat it?
    fact: ${count} of user-facing code changed.
    answer: What the user saw before and sees now, and the steps that show it.
    follow_up: What does the user see when the request behind this is slow, empty or fails?

  - id: area-tests
    part: outcome
    weight: 18
    minor: true
    topic: the tests
    failure: proof
    kinds: [test]
    ask: Which of the tests in ${files} have you seen fail without the change, and on a failure that a demo would miss?
    fact: ${count} of tests changed.
    answer: The test that fails without this change, and the case that it holds.
    follow_up: Which line of the change could you break with every test still green?
