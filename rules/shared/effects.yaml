# Effects that the outside world sees, and that no rollback takes back.
define:
  effect_call:
    - '^[^( ]*(?i:\b(?:send|deliver)_?\w*(?:e?mail|sms|receipt|confirmation|notification|invoice|invite|invitation|reminder|welcome))'
    - '^[^( ]*(?i:(?:mail(?:er)?|mail_?(?:service|client|sender)|sms\w*|notifier|twilio|sendgrid|smtp\w*)(?:\.|->|::)(?:send|deliver|notify|receipt|confirm))'
    - '^[^( ]*(?i:(?:stripe\w*|gateway|payments?|psp|payment_?(?:client|provider|service))(?:(?:\.|::|->)\w+)*?(?:\.|->|::)(?:(?:charge|refund|capture|payout|transfer)(?:async)?\(|(?:charge|refund|payout|transfer|payment_?intent)s?(?:\.|::|->)(?:create|new)))'
    - '^(?i:charge_?card)\(|\.deliver_now$|^Mail::to\(.*->send\('
  # Words of a function that acts on a payment.
  effect_payment: '(?i:paid|payment|refund|charge|payout|invoice|order|purchase|checkout|subscription)'
  # Words of code that a sender delivers to, and may deliver to again.
  effect_delivery: '(?i:web_?hook|hooks?_?(?:controller|handler)|/hooks?\b|\bipn\b|\b(?:event|evt)\b)|\b(?:Pay|Stripe|Charge|Refund)\w*Event\b'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    outward-call: {matches: named-call, regex: '${effect_call}'}
    # A call or a loop that tries its body again.
    a-retry:
      any:
        - {matches: a-call, regex: '^[\w$.:>-]*(?i:retry|retries|retriable|retrying|backoff)[\w.:>-]*\s*(?:[({]|do\b)'}
        - {matches: a-loop, regex: '^[^\n]*(?i:attempt|retry|retries|\btries)'}
