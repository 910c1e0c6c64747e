define:
  harmless: '(?i:\bpublic\b|(?:no|not|without)\b.*credentials|credentials (?:are|is) not|emulator)'
  any_origin:
    - '(?i:allow(?:ed)?[-_]?origins?(?:_?patterns)?\W{1,14}(?:string\W+)?\*["'']|\borigins?:? \[?(?:["'']\*["'']|true))'
    - '(?i:allow_?any_?origin|(?:allow_?all_?origins|origin_allow_all)\W+true)|Cors\w*::(?:very_)?permissive|\banyHost\(\)|SetIsOriginAllowed\(\w+ => true'

rules:
  - id: protection-off
    topic: a protection switched off
    failure: access
    weight: 80
    mode: request
    kinds: [source, config]
    paths: ['**', '!*[tT]est*', '!*[eE]mulator*']
    in: [code, strings]
    fact: Line ${line} has ${match}.
    answer: Why it is needed, what protects in its place, and what keeps it out of production.
    follow_up: What would it take to switch it back on?
    trigger: a request or a reply from a party that is not trusted
    any:
      - added:
          - 'InsecureSkipVerify(?::| =) +true|ssh\.InsecureIgnoreHostKey\(\)|\bverify(?:_ssl|_certs)? ?= ?False|\bssl\.CERT_NONE|_create_unverified_context|check_hostname = False'
          - 'rejectUnauthorized: false|NODE_TLS_REJECT_UNAUTHORIZED\W+0|SSL::VERIFY_NONE|ssl: \{ ?verify: false|accept_invalid_(?:certs|hostnames)\(true\)'
          - 'NoopHostnameVerifier(?:\.INSTANCE|\(\))|InsecureTrustManagerFactory\.INSTANCE|TrustAllStrategy(?:\.INSTANCE|\(\))|[hH]ostnameVerifier ?[({].*-> true'
          - 'DangerousAcceptAny\w+|ValidationCallback \+?=.*=> true|VERIFYPEER(?:,| =>) (?:false|0)|''verify(?:_peer)?'' => false|withoutVerifying\(\)'
          - '\bssl ?= ?False\b.*https|TCPConnector\(.*ssl=False|AutoAddPolicy\(|StrictHostKeyChecking\W+no\b|strictSSL: false|tlsAllowInvalidCertificates\W+true|checkServerIdentity: \(\) =>|SslVerifyMode::NONE|TrustSelfSignedStrategy\(\)'
          - 'void checkServerTrusted\(.*\{ ?\}|fun checkServerTrusted\(.*(?:\{ ?\}|= Unit)|verify_ssl: false|ssl_verify(?:peer|host): (?:false|0)|VERIFYHOST(?:,| =>) (?:false|0)'
        not: 'decode\('
        ask: With the certificate unchecked, what stops another server from posing as this one and reading what is sent?
        # It happens only on some condition, such as an operator's setting.
        unless: [{match: '^\W*(?:else )?(?:if|unless|elif|case|when)\b', where: around}, {match: '\S (?:if|unless) |^if\b', where: statement}]
      - added:
          - '@csrf[_.]exempt|\bcsrf_exempt\(|csrf(?:\(\)\.| ?[({] ?\w*(?: -> \w+)?(?:\.|::))disable|skip_forgery_protection|skip_before_action :verify_authenticity_token'
          - '\[IgnoreAntiforgeryToken|DisableAntiforgery|(?i:csrf_enabled\W+false)|^\s*csrf_protection: false|withoutMiddleware\(.*Csrf\w+'
          - 'csrf.*ignoring(?:Request|Ant)Matchers\(|validateCsrfTokens\(except|allow_forgery_protection = false|checkOrigin: false|csrfPrevention: false'
        not: 'GraphQL'
        ask: With the CSRF check off, what stops another site from sending this request with a user's cookies?
        # No cookie is trusted here.
        unless:
          - {match: '(?i:signature|hmac|stateless|construct_event|bearer|api_?key)', where: file}
          - {match: 'HttpGet|AllowAnonymous|require_(?:GET|safe)|EnableCors', where: decorators}
          # The whole class is for callers who have not signed in.
          - {match: 'AllowAnonymous|\bclass \w*Public', where: around}
      # A forged request cannot read the answer, so only a schema with mutations is at risk.
      - added: '\bcsrf_exempt\(\w*GraphQL'
        ask: With the CSRF check off, what stops another site from sending a mutation with a user's cookies?
        with: [{elsewhere: {in: visible, text: '\bmutation ?= ?[A-Z]'}}]
      - removed: 'CsrfViewMiddleware|\[(?:Auto)?ValidateAnti[fF]orgeryToken|^\s*protect_from_forgery|CSRFProtect\(|\.[uU]se\((?i:csrf|csurf)\w*'
        status: [modified]
        max_lines: 60
        ask: With ${match} gone, what stops another site from sending a request here with a user's cookies?
        fact: The change removes this check, and adds no other.
        unless:
          - {match: '(?i:csrf|forgery)', where: change, lines: added}
          # The action went with it.
          - {match: '\w', where: hunk, within: 3, lines: removed, count: 3}
      - added: '${any_origin}'
        ask: With every origin allowed in place of a list, what can a page on another site read from here in a user's browser?
        with: [{match: '(?i:origin|allowHost)', not: ['${any_origin}', '\.[*+]'], where: hunk, within: 3, lines: removed}]
        # Opening it is the purpose.
        unless: [{match: '(?i:\b(?:allow|enabl|open|permit)\w* .*(?:cors|origin))', where: title}]
      - added: '${any_origin}'
        ask: With every origin allowed, and credentials too, what can a page on another site do in a signed-in user's browser?
        with: [{match: '(?i:credentials(?:\W+true|\(\))|very_permissive)', where: hunk, within: 8}]
      - added: 'ALLOWED_HOSTS = [\[(]["'']\*["'']|config\.hosts\.clear|["'']trust proxy["''], true|\btrustProxy: true|\$proxies = ''\*''|trustProxies\(at: ''\*''|Known(?:Proxies|Networks)\.Clear\(\)'
        ask: With any host or proxy trusted, what removes a forged Host or X-Forwarded header before links or rate limits use it?
      - changed: {from: '(?i:http_?only|cookie_?secure|\bsecure\b|force_ssl|ssl_redirect|RequireHttps\w*).*', lost: '^(?i:true)$', gained: '^(?i:false)$'}
        ask: With ${code}, what keeps a session from being read by a script or over plain HTTP?
        fact: Line ${line} switches off a protection that was on.
    unless:
      - {match: '(?i:\b(?:if|unless)\b.*(?:\bdev|development|\btest|debug|local))', where: around}
      # A comment says why no harm is done.
      - {match: '${harmless}', in: comments, where: hunk}
      # So does the function's docstring.
      - {match: '${harmless}', in: comments, where: function, within: 40}
