rules:
  - id: creation-repeated
    topic: repeated requests
    failure: duplicates
    weight: 58
    kinds: [source]
    in: code
    added: '^\s*(?:return |await |(?:var |const |val |let )?\w+ :?= )*(?P<call>[\w.:]*(?:(?i:create)_?${MONEY}\w*|(?i:create)\w+Payment|${MONEY}\w*(?:\.|::)(?i:create)[\w.]*|\.(?:Refund|Pay|Charge)[A-Z]\w*))!?\('
    not: '\bbase\.|(?i:model|form|view|url|query|dto)'
    any:
      - with: [{match: '\[HttpPost\b|@PostMapping|(?:router|app)\.post\(|#\[post\(|Controller\b.*def create', where: signature, lines: added}]
      - with: [{match: '^def create$', where: signature, lines: added}, {match: 'controller', where: path}]
      - with: [{match: 'def perform|async perform\(|@(?:app\.|shared_)task', where: signature, lines: added}]
        unless: [{match: '(?i:unique)', where: file}]
        ask: If this job is retried or queued twice, what stops ${call} from taking effect twice?
    unless:
      - {match: '${ASIDE}', where: path}
      - '(?i:idempot|exist|already|conflict|duplicate)'
      - {match: '${call}', where: change, lines: removed}
    ask: If a client times out and sends this request again, what stops ${call} from taking effect twice?
    fact: A new endpoint or job calls ${call}.
    answer: The unique or idempotency key, and what the second request gets back.
    follow_up: What if the two arrive together?
    trigger: the same request sent twice

define:
  # Paths of code that no user depends on.
  ASIDE: '(?i:seed|dummy|fixture|random_data|demo|scripts?/|examples?/|bench|mock|fake|noop|memory|\.rake$|console\.|static/|wwwroot/|vendor|tests?\b|dev/)'
  MONEY: '(?i:pay|refund|charge|transfer|transaction|invoice|order|subscription|credit|wallet)'
