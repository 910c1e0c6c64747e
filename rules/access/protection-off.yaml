rules:
  - id: protection-off
    topic: a protection switched off
    failure: access
    weight: 80
    kinds: [source, config]
    in: [code, strings]
    fact: Line ${line} has ${match}.
    answer: Why it is needed, what protects in its place, and what keeps it out of production.
    follow_up: What would it take to switch it back on?
    trigger: a request or a reply from a party that is not trusted
    any:
      - added: 'InsecureSkipVerify(?::| =) +true|\bverify=False|rejectUnauthorized: false|NODE_TLS_REJECT_UNAUTHORIZED\W+0|VERIFY_NONE|CERT_NONE|_create_unverified_context|accept_invalid_certs\(true|NoopHostnameVerifier|DangerousAcceptAny\w+|ValidationCallback \+?=.*=> true|VERIFYPEER(?:,| =>) (?:false|0)|''verify'' => false'
        not: 'decode\('
        ask: With the certificate unchecked, what stops another server from posing as this one and reading what is sent?
      - added: '@csrf[_.]exempt|csrf(?:\(\)\.| ?[({] ?\w*(?: -> \w+)?(?:\.|::))disable|skip_forgery_protection|skip_before_action :verify_authenticity_token|IgnoreAntiforgeryToken|DisableAntiforgery|(?i:csrf_enabled\W+false)|^\s*csrf_protection: false'
        ask: With the CSRF check off, what stops another site from sending this request with a user's cookies?
        unless: [{match: '(?i:signature|hmac|stateless|construct_event|anonymous|enablecors)', where: file}]
      - added: '(?i:allow(?:ed)?[-_]?origins?(?:patterns)?\W{1,14}\*["'']|\borigins?:? (?:["'']\*["'']|true)|allow_?any_?origin|allow_?all_?origins\W+true|Cors\w*::permissive)'
        ask: With every origin allowed, what can a page on another site read from here in a user's browser?
    unless:
      - {match: '(?i:cors|allow.origin)', not: '(?i:credentials)', where: statement}
      - {match: '(?i:development|\btest\b|debug)', where: function, within: 2}
