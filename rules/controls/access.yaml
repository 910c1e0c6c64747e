controls:
  - id: guard-token-claims
    <<: &guard {failure: access, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: checks whom a token is for
    about: 'token|jwt|link'
    added: '(?i)audience|\baud\b|WithValidMethods|purpose|token_?(type|use)|\btyp\b'
  - id: guard-still-valid
    <<: *guard
    fact: refuses what was revoked, disabled or deleted
    weight: 40
    about: 'revok|disabl|suspend|deleted|deactivat|inactive|removed'
    added: '(?i)revoked|disabled|suspended|deleted_?at|is_?active|\.active\b'
  - id: risk-found-by-id-alone
    <<: &risk {failure: access, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: loads a record by its id, and does not ask whose it is
    weight: 65
    about: '${ABOUT_OWNERS}'
    added: '(?P<row>\w+)(, err)?(: \w+)? :?= .*(?i:(find(_?by_?(id|pk)|OrFail|Unique|One|Async)?|get(_?by_?id|_object_or_404)?)\((ctx, |\w+, (pk|id)=)?[^,]*id\b[^,]*$)'
    unless:
      - {match: '${gap_owner}|(?i:current_|user\(\)|\.user\b|\b(project|team|org\w*|account|user|customer|member|owner|tenant|workspace|order|scope)(\.|->)\w+s\b|params\.get|cache)', where: statement}
      - {match: '(?i)\b${row}\W{0,3}(\.|->|\[)\W?(get)?(\w+id|owner|user|tenant|account|org|team|project|author|customer|member)\w*\b.*([!=]=|equals|\bin\b)|([!=]=|equals\().*\b${row}\b\W+\w|(authori[sz]e|can|policy|ensure|assert|require|check|allow|verify|owns|member)\w*.*\b${row}\b', where: after}
      - {match: '\b(if|unless|takeIf|filter)\b.*[!=]=.*(?i:owner|user|tenant)', where: after}
  - id: risk-written-by-id-alone
    <<: *risk
    fact: changes a record by its id, and does not ask whose it is
    weight: 55
    about: '${ABOUT_OWNERS}'
    added: '(?i)\b(update|delete from)\b.* where id (= \S+|in \(\S+\)|= any\(\S+\))["`'']|(delete|destroy|remove)(All)?By_?Ids?\(|::destroy\(|findByIdAnd\w+\(|^\s*(await )?\w+\.\w+\.(delete|update)(Many)?\(\{ where: \{ id(: [^,]*)? \}'
    with:
      - {match: '(?i)\breq(uest)?\b|params|principal|claims|current_?user|Mapping|\[Http', where: function}
    unless:
      - {match: '(?i)${gap_owner}.*([!=]=|equals)|([!=]=|equals).*${gap_owner}|\band \S*${gap_owner}|for update', where: function}
  - id: risk-or-escapes-owner
    <<: *risk
    fact: joins a condition with OR in a way that escapes the filter by owner
    weight: 80
    any:
      - added: '(?i)${gap_owner} = \S+ and [^()]* or |\bwhere [^()]* or [^()]* and \S*${gap_owner}'
      - added: '->orWhere\w*\('
        with:
          - {match: '${gap_owner}', where: statement}
        unless:
          - {match: 'function ?\(|fn ?\(', where: statement}
          - {match: 'function ?\(\w* ?\$q', where: parent}
  - id: risk-cache-before-check
    <<: *risk
    fact: answers from the cache before it asks who may see the answer
    weight: 65
    about: 'cach'
    added: '(?i)authori[sz]e|forbid|\b403\b|can_?(view|read|access)|AccessDenied|PermissionDenied'
    any:
      - with:
          - {match: '(?i)\breturn\b.*(cached|hit)\b', where: before}
      - with:
          - {match: '(?i)cache\w*(\.|->|::)(fetch|remember|GetOrCreate)', where: around}
  - id: risk-caller-unused
    <<: *risk
    fact: is told who is asking, and does not use that
    weight: 65
    in: [code]
    about: '${ABOUT_OWNERS}'
    added: '(?i)\b(def|func|function|fn|fun|public|async)\b.*[(, $](?P<who>_?(tenant|org|workspace|account|owner|user|viewer|actor|caller|principal)(_?id)?)\b[ ,:)].*[{:]$'
    not: '(?i)Depends|class |interface '
    unless:
      - {match: '(?i)\b${who}\b', where: inside}
  - id: risk-caller-names-owner
    <<: *risk
    fact: takes the account from the request
    weight: 55
    about: '${ABOUT_OWNERS}'
    added: '(?i)(body|payload|dto|params|query|input|data|request|req)(\.|\[.|->|\.get\(.|->input\(.)(get)?(tenant|org|organi[sz]ation|workspace|account|owner|user)_?id'
    unless:
      - {match: '(?i)403|forbid|authori[sz]e|member|webhook|event', where: function}
  - id: risk-caller-names-role
    <<: *risk
    fact: takes the role from the request
    weight: 70
    about: 'admin|role|permission|only'
    added: '(?i)(headers?|cookies?|query)\W{1,4}(get\W+)?(x-)?(user-)?(role|is_?admin)'
  - id: risk-every-field
    <<: *risk
    fact: copies every field of the request into the record
    weight: 60
    about: 'profile|update|edit|role|admin|field|patch'
    added: '(?i)permit!|\$request->(all|except)\(|Object\.assign\(\w+, (req\.)?body|(data: |\.\.\.|\$set: |, )req\.body\b[^.]|\*\*(request\.|payload|data|body)|setattr\(|fields = .__all__|copyProperties\(|SetValues\('
    unless:
      - {match: '(?i)allow|editable|white|pick\(', where: file}
  - id: risk-one-of-many-checked
    <<: *risk
    fact: checks one of the records and acts on all
    weight: 55
    about: 'bulk|several|multiple|selected|\bids\b|list of'
    added: '(?i)(\.(some|any|anyMatch|exists)\b|\bany\(|\[0\]|\.first\b).*(${gap_owner}|owner)|(${gap_owner}|owner).*\.(exists|any)[(?]'
    not: '!==? '
  - id: risk-prefix-trusted
    <<: *risk
    fact: trusts an address by how it starts or ends
    weight: 60
    about: 'redirect|origin|domain|host|\burl|cors'
    added: '(?i)(url|host|origin|redirect|next|return_?to|domain|email|target)\w*(\(\))?\.(starts?_?with|ends?_?with|includes?|contains)\??\(|(str_(starts|ends)_with|Has(Prefix|Suffix))\(\S*(url|host|origin|next|redirect)'
    unless:
      - {match: '["''](//|/\\|\.|@)["''\\]|["`'']\.[$#{]', where: function}
  - id: risk-second-id-unchecked
    <<: *risk
    fact: checks who may use one record, and takes another by its id alone
    weight: 70
    added: '(?i)\w(\.|->|::)(find\w*|(single|first)\w*|get\w*by_?id|objects\.get)\(.*(\b|_|(?-i:[a-z]I))i?d\b|Rule::exists\(|exists:\w+,id'
    not: '${gap_owner}|&&|(?i:\buser\b|current_|\w+s(\(\))?(\.|->)find(OrFail)?\(|\w_?id\b.*\w_?id\b)'
    with:
      - {match: '(?i)authori[sz]e|\bowns|(where|find|any|filter|exists).*(${gap_owner}|holder|user\(\)|current_user|\.user\b)', where: function}
    unless:
      - {match: '(?i)\b(if|unless)\b.*(\wid|owner|user)\b\S* !==? |\b(if|unless)\b.*\.equals\(|authori[sz]e|abort_(if|unless)', where: after}
      - {match: 'Rule::exists.*->where\(', where: statement}
  - id: guard-single-use
    <<: *guard
    fact: lets a token work only once
    weight: 55
    about: '(magic|reset|sign.?in|login|invit|email|one.time)\w*.(link|token|code)|single.use|\botp\b'
    added: '(?i)get_?del|\bnx\b|set_?nx|${UNUSED}|delete from|(\.|->)(delete|destroy|del)\w*[(!]'
  - id: risk-use-unchecked
    <<: *risk
    fact: marks a token as used, and never asks whether it was
    weight: 80
    added: '(?i)\b(used|consumed|redeemed|revoked|accepted)_?(at|on)?\W? ?(=>?|:) ?\S*(now|true|date|time)'
    unless:
      - {match: '${UNUSED}', where: change}
  - id: risk-unverified-token
    <<: *risk
    fact: reads a token without checking its signature or its age
    weight: 80
    added: '(?i)verify_(signature|exp)\W+false|ParseUnverified|ignoreExpiration: true|Validate(Lifetime|IssuerSigningKey) = false|ReadJwtToken|insecure_disable|jwt\.decode\([^,]*\)'
  - id: risk-refusal-goes-on
    <<: *risk
    fact: refuses, or asks for permission, and goes on whatever the answer
    weight: 75
    added: '^\s*(http\.Error\(|c\.JSON\(http\.Status(Forbidden|Unauthorized)|res\.(send)?[sS]tatus\(40[13]\)|head :(forbidden|unauthorized))'
    not: '\breturn\b'
    with:
      - {match: '^(if|unless)\b', where: parent}
    unless:
      - {match: '\b(return|throw)\b|Abort', where: siblings}
      - {match: '\belse\b', where: after}
      - {match: 'before_action', where: file}
  - id: risk-verdict-unread
    <<: *risk
    fact: asks for permission and does not read the answer
    weight: 75
    added: '^\s*(await )?(Gate::(allows|denies|check)|\S+\.AuthorizeAsync|\$\S+->(can|cannot)|\S+\.has_perm|\S+\.check_password)\(.*\);?$'
  - id: risk-fails-open
    <<: *risk
    fact: lets the caller through when the check itself fails
    weight: 60
    about: 'permi|allow|access|authori|verif|block|fraud|entitle'
    added: '(?i)^\s*(return )?true(, nil)?;?$'
    with:
      - {match: '${gap_catch}', where: parent}
  - id: test-stranger
    <<: &test {failure: access, shows: tested, in: [code, strings], kinds: [test]}
    fact: tries a caller or token that must be refused
    demanded: '${gap_test}.*(\b40[13]\b|unauthori[sz]ed|(other|another|second|different) (user|tenant|account|customer))'
    added: '(?i)\b40[134]\b|forbidden|unauthori[sz]ed|(other|another|second|cross|different).?(user|tenant|org|account|workspace|customer)|stranger|forged|tamper|reus(e|ed)\b|single.?use|only.?once'

define:
  ABOUT_OWNERS: '\b(own|owner|their|tenant|workspace|organi[sz]ation|member|belong|private|permission|only|another|other)|someone else'
  UNUSED: '(?i:(null\(|\bif\b|unless|&&|\|\||!).{0,40}(used|consumed|redeemed|revoked|accepted)|(used|consumed|redeemed|revoked|accepted)\w*\W+(is )?(null|nil|none|false)|(used|consumed|redeemed)\w*isnull)'
