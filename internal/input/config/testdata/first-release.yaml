version: 1
inherit: true
max_questions: 3
threshold: normal
mode: comment
closing: [How would you roll this back?]
ignore: ["legacy/", "!legacy/auth/"]
enable: [known-gap]
disable:
  - local-time
  - {rule: unbounded-read, paths: ["tools/"]}
overrides:
  area-data: {weight: 90}
  missing-record: {ask: 'What does ${function} do without the record?', mode: request}
skip:
  labels: [hotfix]
  authors: ["!renovate[bot]"]
x-code: &code {in: code, kinds: [source]}
define:
  MOVES: [debit, credit]
rules:
  - id: ledger
    <<: *code
    ask: Which balance can ${call} make negative?
    paths: ["billing/**"]
    added: '(?P<call>${MOVES})\('
    with: [{match: '${LOOP}', where: around}]
    unless: '${TRANSACTION}|${LOCK}|${RETRY}|${EFFECT}|${DB_READ}|${DB_WRITE}'
    replaces: [new-queue]
    near_misses: debit(row)
  - id: pool-size
    ask: How many connections do ${after} for each replica make?
    changed: {from: 'pool: \d+', to: 'pool: (?P<after>\d+)', direction: up}
gaps:
  - id: gap-tax
    phrase: '\bprices?\b'
    ask: Do these prices include tax?
    choices:
      - {chose: prices without tax, added: net_price}
controls:
  - {id: guard-outbox, failure: partial-failure, shows: guarded, added: outbox}
