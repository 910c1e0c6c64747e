# Effects that the outside world sees, and that no rollback takes back.
define:
  effect_call:
    - '^[^( ]*(?i:\b(?:send|deliver)_?\w*(?:e?mail|sms|receipt|confirmation|notification|invoice|invite|invitation|reminder|welcome))'
    - '^[^( ]*(?i:(?:mail(?:er)?|mail_?(?:service|client|sender)|sms\w*|notifier|twilio|sendgrid|smtp\w*)(?:\.|->|::)(?:send|deliver|notify|receipt|confirm))'
    - '^[^( ]*(?i:(?:stripe\w*|gateway|payments?|psp|payment_?(?:client|provider|service))(?:(?:\.|::|->)\w+)*?(?:\.|->|::)(?:(?:charge|refund|capture|payout|transfer)(?:async)?\(|(?:charge|refund|payout|transfer|payment_?intent)s?(?:\.|::|->)(?:create|new)))'
    - '^(?i:charge_?card)\(|\.deliver_now$|^Mail::to\(.*->send\('
  # A constant or a getter that is only named after an effect.
  effect_name_only: '^[^(]*\.(?:name|toString|equals|ordinal|(?:get|is)[A-Z]\w*)\('
  # A call that moves money through a provider.
  effect_charge: '^[^( ]*(?i:(?:charge|refund|payout|payment_?intent)s?(?:service|api|client)?(?:\.|->|::)(?:create|new|capture|confirm)(?:async)?\(.*(?:amount|params|options)|transaction\.sale\(|(?:stripe|gateway|psp|paypal|adyen|braintree|billing|payments)\w*(?:\.|->|::)(?:create_?)?(?:charge|refund|capture|payout|transfer|payment|pay|purchase|debit)\w*[!(])'
  # What is given the transaction or its connection may write an outbox row with it.
  effect_enlisted: '(?i:outbox|\b(?:tx|trx|txn|tnx|conn)\b[,)])'
  # Effects, by the names of providers and their clients.
  effect_provider:
    - '^[^( ]*(?i:(?:e?mails?|postmark\w*|mailgun\w*|\bses(?:client)?|resend|e?mail_?sender|transporter)(?:\.|->|::)(?:async_)?send|twilio\w*(?:\.|->)messages(?:\.|->)create|chat[._]postMessage|MessageResource\.Create)'
    - '${effect_charge}'
    - '(?s)^\w+Mailer\b.*\.deliver_now!?$|^Mail::to\(.*->send\(|^EmailM\w+\(.*\.send\('
  # Words of a function that acts on a payment.
  effect_payment: '(?i:paid|payment|refund|charge|payout|invoice|order|purchase|checkout|subscription)'
  # Words of code that a sender delivers to, and may deliver to again.
  effect_delivery: '(?i:web_?hook|hooks?_?(?:controller|handler)|/hooks?\b|\bipn\b|\b(?:event|evt)\b)|\b(?:Pay|Stripe|Charge|Refund)\w*Event\b'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    outward-call: {matches: named-call, regex: '${effect_call}'}
    # Between a begin and a commit that are written by hand.
    before-commit:
      all:
        - inside:
            stopBy: {matches: a-function}
            follows: {stopBy: end, regex: '^[^\n]*(?:[.>:](?i:(?:begin_?(?:txx?|x|transaction)?|start_?transaction)(?:async)?)\(|["''`]BEGIN|new TransactionScope\(|\bsession\.flush\()'}
        - inside:
            stopBy: {matches: a-function}
            precedes: {stopBy: end, regex: '^[^\n]*(?:[.>:](?i:commit(?:_?transaction)?(?:async)?)\(|["''`]COMMIT|[sS]cope\.Complete\()'}
      not: {inside: {stopBy: {matches: a-function}, follows: {stopBy: end, regex: '^[^\n]*[.>:](?i:commit(?:_?transaction)?(?:async)?)\('}}}
    # A call or a loop that tries its body again.
    a-retry:
      any:
        - {matches: a-call, regex: '^[\w$.:>-]*(?i:retry|retries|retriable|retrying|backoff)[\w.:>-]*\s*(?:[({]|do\b)'}
        - {matches: a-loop, regex: '^[^\n]*(?i:attempt|retry|retries|\btries)'}
