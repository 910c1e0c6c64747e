# Words that several families of rules share. A team's rules may use them too.
define:
  LOOP: '^(?:for|foreach|while|loop|until)\b|\.(?:each\w*|find_each|times|map|flat_map|flatMap|forEach|for_each|ForEach)\s*(?:do\b|\{|\(\s*(?:async\b|function\b|\(?[\w, ]*\)?\s*(?:=>|->)))'
  TRANSACTION: '(?i:transaction|\batomic\b|\bbegin(?:_?tx\w*|_nested)?\(|\btr?xn?\b|\btnx\b|with_lock|\bBEGIN\b|unit_?of_?work)'
  DB_WRITE:
    - '(?i:\binsert\s+(?:or \w+ |ignore )?into\b|\bupdate\s+\S+\s+set\b|\bdelete\s+from\b)'
    - '(?:\.|->|::)(?:[sS]ave(?:Changes|All|AndFlush|_changes)?(?:Async)?|[cC]ommit(?:Async)?|persist|[iI]nsert\w*|[uU]psert\w*|update_columns?|update_all)[!(]'
    - '\.(?:save|update|create|destroy)!|\.save$|\b(?:em|entityManager|session|manager)(?:\.|->)flush\('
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
  LOCK: '(?i:for (?:no key )?update|for_?update|(?:\b|_)(?:r|un|try|with|acquire|row|red)?locks?(?:\b|_|ed\b|async)|mutex|synchronized|semaphore|advisory|serializable|pessimistic|updlock|single_?flight)|[a-z]Lock'
