# The built-in rules, in the format that a repository's own rules file has. docs/rules.md explains the keys.
# Each rule has examples and near misses in testdata/rules, which the tests run.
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

define:
  # Words that several families of rules share. A team's rules may use them too.
  # The names further down, such as O_ROUTE, serve one family each and change with its rules.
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

  # Text whose round brackets are balanced.
  O_TEXT: '(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+?'
  # A one-line condition, and the pieces that find it again beside a clause.
  O_IF: '\b(?:if\(|if \(|while \()\s*(?P<test>${O_TEXT})\s*\)(?:\s*\{?\s*$| (?:return|continue|throw)\b)|\b(?:if |elif |elsif |unless |while )(?P<test>[^(].*?)\s*[{:]?\s*$'
  O_OPEN: '\b(?:if|elif|elsif|unless|while)(?:\s*\(\s*| )'
  O_CLOSE: '\s*(?:\)\s*[{:]?|\) (?:return|continue|throw)\b.*| \{|:)?\s*$'
  O_AND: '\s*(?:&&|\band\b)\s*'
  O_OR: '\s*(?:\|\||\bor\b)\s*'
  O_NULL: '(?:(?:[!=]=+|\bis(?: not)?) (?:nil|null|None|undefined)|\.nil\?|\.HasValue|(?:isset|IsNullOr\w+)\(\S+\))'
  O_GUARD: '^\s*(?:if\(|if \()\s*(?P<test>${O_TEXT})\s*\)(?:\s*\{?\s*$| (?:return|continue|throw)\b)|^\s*if (?P<test>[^(].*?)\s*[{:]?\s*$'
  # Up to a word in a condition; then conditions that are no news.
  O_IN_TEST: '\b(?:if|unless)\b(?:[^)]|\)[^ ]|\) [^rtc])*'
  O_PLUMBING: '${O_IN_TEST}(?i:\b(?:\w?err|error|ok|found|debug|logger)\b|feature|flipper|\blet |:=)'
  O_ASSETS: '(?:^|/)(?:static|assets|wwwroot|public|components|editor|playwright|scripts)/'
  # Queries
  O_FILTER: '(?:(?:\.|->|::)(?:(?:and)?[wW]here\w*(?:\.not)?|filter(?:_by)?|exclude|and)\(|\bwhere: \{)'
  O_SQL_AND: '(?:AND|WHERE|and) (?:NOT )?[\w."\[\]]+ ?(?:[=<>]|!=|(?i:is (?:not )?(?:null|true|false)|(?:not )?in ?\())[^"`;]*'
  O_CLAUSE: '^(?:\.|->)?(?P<clause>(?:(?:and)?[wW]here\w*(?:\.not)?|filter(?:_by)?|exclude|and)\(${O_TEXT}\))\s*(?:\.|->)?$|^(?P<clause>${O_SQL_AND})$|^&& (?P<clause>${O_TEXT})$|^(?P<clause>[\w.]+(?:=|: | [=!<>]=? |\.is\w*\()${O_TEXT}\)?)(?: AND| &&)?$'
  O_CLAUSE_LINE: '^\s*(?:\$?\w+ = \$?\w+|\$\w+)?(?P<clause>${O_FILTER}${O_TEXT}\))[;.]?\s*$|^\s*(?P<clause>${O_SQL_AND})'
  O_IN_MEMORY: '\.filter\((?:\w+::\w+\)|.*(?:->|=>|\|))'
  O_ORDER: '(?i:\border by (?P<by>[\w., ]+?)(?: limit\b|\s*["`'';]|\s*$)|\b(?:order|order_?by\w*|sort_?by\w*)\((?P<by>${O_TEXT})\)|\borderBy: (?P<by>.+))'
  # What callers and operators depend on
  O_ROUTE:
    - '(?i:\b(?:\w*router?|app|api|fastify|server|mux|http|bp|blueprint|\w*group|[regv]\d?)\.(?:get|post|put|patch|delete|route|handle(?:func)?|map(?:get|post|put|patch|delete)))(?:<.*>)?\(\s*["''`](?P<route>(?:[A-Z]+ )?/[^"''`]+|\w+\.\w+)["''`]\s*(?:,|\)\s*$)'
    - '(?:@(?:Get|Post|Put|Patch|Delete|Request)(?:Mapping)?|@Path|\[Http(?:Get|Post|Put|Patch|Delete)|[@\[]Route|Route::(?:get|post|put|patch|delete)|#\[(?:get|post|put|patch|delete)|^\s*(?:re_)?path|(?:^\s*|\))\.route)\(\s*(?:(?:value|path) ?[=:] ?)?[\[{r]?["''](?P<route>[^"'']{2,})["'']'
    - '^\s*(?:(?:get|post|put|patch|delete)(?: ["'':]|\("\B)|resources? :)(?P<route>[\w/][\w/:-]+)'
  O_SETTING:
    - '(?:[gG]et_?[eE]nv\w*|LookupEnv|environ(?:\.get)?|process\.env|\bENV(?:\.fetch)?|env::var|GetEnvironmentVariable|_ENV|\bconfig|FromEnv)[.(\[]["'']?(?P<name>[A-Z][A-Z0-9_]{3,})\b|\benv\(["''](?P<name>\w+)'
    - '\b(?:envconfig|env|mapstructure|yaml|toml):"(?P<name>\w+)|@Value\("\\?\$\{(?P<name>[\w.-]+)|(?:viper\.Get\w*\(|[cC]onfig(?:uration)?(?:\.get\(|\[))["''](?P<name>[\w.:-]+)'
  O_WIRE: '(?:json:"|JsonProperty(?:Name)?\((?:\w+ ?= ?)?"|Seriali[sz]ed?Name\("|SerialName\("|serde\(rename = ")(?P<name>\w[\w.-]*)'
  O_FIELD: '^\s+(?:pub |va[lr] |readonly )?(?P<name>[a-z]\w*)\??: (?:\w[^=(]*?)\s*(?:[,;]?\s*$|=)'
  O_PROPERTY: '^\s*(?:public (?:required )?(?:[\w.<>\[\]?, ]+) (?P<name>\w+) \{ get;|private (?:final )?(?:[\w.<>\[\], ]+) (?P<name>\w+);)'
  O_CONTRACT: '(?:class|interface|type|record|struct) \w*(?:Request|Response|Dto|DTO|Payload|Input|Body|JobData)(?:Model)?\b|class \w+\(.*(?:BaseModel|Schema|\wBase)\)|derive\(.*erialize'
  O_INPUT: '(?:class|interface|type|record|struct|input) \w*(?:Request|Input|Body|Create|Update|Params|JobData|[a-z]In)(?:Model|Dto|Schema)?\b|(?:struct|class) (?:Create|Edit|Update)[A-Z][a-z]+(?:Dto)?\b'
  O_OPTIONAL: '(?i:required\W{1,4}false|(?:optional|blank|allow_nil|allow_null)\W{1,3}true|\bz\..*\.(?:optional|nullish)\(\)|["''|]nullable\b[^:=])'
  O_MEMBER: '^\s+(?:case |\| )?["'':]?(?P<name>[A-Za-z]\w+)["'']?(?:(?: = |: |\()(?P<value>\d+|["''][^"'']+["'']).*|[,;]?\s*$)'
  O_ENUM: '\benum (?:class )?(?P<owner>\w+)|class (?P<owner>\w+)\(.*(?:Enum|Choices)\)'
  O_VALUE: '-?\d[\w.]*(?: ?\* ?[\w.]+)*|"[^"]{0,30}"|''[^'']{0,30}''|(?i:true|false)\b'
  O_LIMIT: '(?i:max|min_|limit|timeout|ttl|expir|interval|retention|lifetime|threshold|batch_?size|page_?size|per_?page|pool_?size|retries|attempts|concurrency|delay|quota)'
  O_SET_TO: '["'']?(?::? [\w.<>]+)?\s*(?::=|=>|[:=(])\s*(?:[\w.:]+\()?'
  O_STATUS: '(?:\bhttp\.Status|HttpStatus(?:Code)?\.|StatusCode::|StatusCodes\.Status|HTTP_|\bstatus: :|head :)(?P<status>\w+)|(?:[sS]tatus(?:_?[cC]ode)?(?:\(|: | ?= ?)|\.code\(|abort\(|(?:\)|json\(\S+), )(?P<status>[2-5][012]\d)\b'
  O_REFUSAL: '\b(?P<status>\w*(?i:bad_?request|not_?found|forbidden|unauthori[sz]ed|unprocessable_?entity|conflict|internal_?server|no_?content)\w*)\('
  O_REJECT: '(?i:bad_?request|validation_?(?:error|exception|failure)|invalid(?:$|[^a]|a[^t])|unprocessable|not_allowed|\b4(?:00|09|13|22)\b|_4(?:00|09|22)_|IllegalArgument|Argument(?:Error|Exception)|ValueError|AddModelError|errors\.(?:add|new)|\berr!\(|Err\(\w*Error\w*::|conflict|throw new Error|fmt\.Errorf)'
  O_REPLY: '(?:jsonify\(|\bres(?:ponse)?(?:\(\)|\.status\(\d+\))?(?:\.|->)json\(|json!\(|render json:|gin\.H\{|J(?:son|SON)Response\()'
  O_PLAIN: '\b(?i:str(?:ing)?|u?int(?:\d+|eger)?|[iuf](?:32|64)|long|float\d*|double|(?:big)?decimal|number|bool(?:ean)?|uuid|guid|date(?:time)?|time|instant)\b'
  O_AMOUNT: '\d[\w.]*(?: ?(?:\*|<<) ?[\w.]+)*|["'']\d+ ?[a-zA-Z]{1,2}["'']'
  O_NULLABLE: '(?P<name>\w+)(?:\?: |: Option(?:al)?[<\[]|: [\w<>.]+(?:\?| \| (?:None|null)))|(?:int|long|bool|decimal|Guid|Time)\? (?P<name>\w+) \{ get'
  O_CHOICES: '\benum :?(?P<owner>\w+)[:, ].*[\[{]|(?:^\s*|type |const )(?P<owner>(?:[A-Z]\w*)?(?:Status|State|Type|Kind|Role|STATUS|STATES|TYPES|ROLES)(?:ES)?) = (?:["''].*\||z\.enum\(|Literal\[|%[iw]\[|\[)'
  O_SWITCH: '(?:\b[fF]lags?(?:\(\))?\.(?:String|Int|Bool|Duration|Float|Uint)\w*\((?:&[\w.]+, )?|(?:add_argument|(?:\.|@|add|new )[oO]ption(?:<\w+>)?|opts?\.on)\((?:names = \{?)?(?:["'']-\w["''], )?|long = |\.long\()["''](?:-\w, )?(?P<name>-{0,2}[a-z][\w-]+)'
  O_GO_MEMBER: '^\s+(?P<name>\w+)\s+(?P<owner>\w*(?:Status|State|Type|Kind|Role))\s+= (?P<value>"\w+"|\d+)'
  O_STORED: '\w*(?:Status|State|Type|Kind|Role|Mode|Method|Reason)(?:e?s|Enum)?'
  O_WAY: '(?i:(?:(?:order|sort(?:ed)?)_?by_?)?(?:asc|desc|(?:a|de)scending)?|reverse=True)'
  O_STORED_ENUM: '(?:\benum (?:class )?)(?P<owner>${O_STORED})\b|class (?P<owner>${O_STORED})\(.*(?:Enum|Choices)\)'
  O_PAIR: '^\s+(?P<clause>\w+: [\w"''.]+|\w+=[\w"''.]+|[A-Z]\w+\.\w+ == [\w"''.]+),$'
  O_VERB: '^(?i:(?:http)?(?:get|post|put|patch|delete)(?:mapping)?)$'
  O_CODE: '(?i:\b(?:error_?)?code)["'']?(?::|=| =>?) ?["''](?P<status>[\w.]+)'
  O_JOINER: '^(?:&&|\|\||(?i:and|or))(?:$| .* (?:&&|\|\||and|or)$)'
  O_LIMIT_IS: '(?P<name>\w*${O_LIMIT}\w*)${O_SET_TO}(?P<was>${O_AMOUNT})'
  O_PART: '^(?:&&|and) (?P<clause>${O_TEXT})$|^(?P<clause>${O_TEXT}) (?:&&|and)$'
  O_PART_LINE: '^\s+(?:(?:&&|and) (?P<clause>${O_TEXT})|(?P<clause>${O_TEXT}) &&)$'
  O_PARAMETER: '(?:\breq\.(?:query|body)\.|request\.(?:args|GET|POST|form)(?:\.get\(|\[)["'']|\bparams\[:|\b(?:Query(?:\(\)\.Get)?|FormValue|RequestParam|>input)\(["''])\w+'
  O_NAMED: '^\s+(?P<name>\w+) = (?P<value>["''][\w.:-]+["''])'
  O_KEY: '^\s+["'']?(?P<name>\w+)["'']?(?::| =>) \S'

  E_TEXT: '(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))'
  # Lines that declare, fail or log, and files where an edit is seldom worth a question.
  E_LOG: '(?i:\b\w*(?:log|logger|logging|logrus|console|tracing|span|metrics?)(?:\(\))?(?:\.|->|::)\w|\b(?:debug|info|warn|error)!|\bf?print\w*\(|i18n)'
  E_NOISE: '^\s*(?:(?:import|from|use|pub|using|export|namespace|public|private|protected|func|def|async (?:def|fn)|fn|fun|function|class|override|static|type)\b[^.]|[@\[]\w+\(|#\[|\w+::(?:\{|\w+,$))|\b(?:throw|raise|err!|panic)|(?:Error|Errorf|Exception|Err)\w*[(:]|(?i:errors)\.|${E_LOG}'
  E_FRONT: '(?:^|/)(?i:static|assets|wwwroot|public|components?|editor|playwright|scripts?|\w*fixtures?|seed\w*|examples?|bench\w*|tools|dev)/|\.config\.'
  # Where the change declares the old or the new name, the edit is a rename or an extraction.
  E_DECLARES: '(?:\b(?:def|func|fn|fun|function|va[lr]|let|const|class|struct|enum|type|mut|for|as|pub)(?: \([^)]*\))? (?:[\w<>]+\.)?|^(?:(?:public|private|protected|internal|static|final) [\w<>\[\]?,.() ]* |[A-Z][\w<>\[\]?,.]* )\$?)'
  E_OLD: '${E_DECLARES}${old}\b|(?:^|[,(] )\$?${old}(?:, \w+)*(?:\s*:?= |\??: [A-Z]\w*[^.(\w])'
  E_NEW: '${E_DECLARES}${new}\b|^\$?${new}(?:\s*:?= |: |\s+\*?\w+\s+`|\(.*\{$)'
  E_IF: '(?:\} )?(?:else ?)?(?:(?:el|els)?if|unless|while)\b ?'
  E_TEST: '^\s*${E_IF}(?:\((?P<test>${E_TEXT}+?)\)(?: \{| return.*)?|(?P<test>[^(#].*?)(?: \{|:)?)\s*$|^\s*(?:return|next)\b.* (?:if|unless) (?P<test>.+)|^\s*(?:return|&&|\|\||and|or) (?P<test>[^?]*(?:&&|\|\||[=!]==? | [<>]=? | and | or )${E_TEXT}+?)(?:;|\) \{|\))?$'
  E_NULL: '(?:[!=]=+|\bis(?: not)?) (?:nil|null|None|undefined|"")|null [!=]=|\.nil\?|HasValue|(?i:is_?(?:some|none|null|set|instance|_a\?|not_?empty|empty|err|ok))|typeof|instanceof|empty\(|exists\('
  E_MONEY: '(?i:_cents|amount|invoice|refund|payout|payment|charge[_.?]|\bfees?\b|subscription|seats|price|credit|discount)'
  E_FORMAT: '["''`][^"''` ]*(?:\{|%[sdv]|\$\w)[^"''` ]*["''`]'
  E_OPTION: '\b(?P<option>(?P<new>\w*(?i:touch|paranoid|validat|verif|conflict|dependent|force|cascade|lock|skip|unique|secure|admin|public|overwrite|hooks|upsert|durable|_ack|noack)\w*)(?:=|: )(?:(?i:true|false)|:\w+))'

  # A one-line `if`.
  W_TEST: '(?:if\(|if \()\s*(?P<test>${O_TEXT})\s*\)(?:\s*\{?\s*$| \{? ?(?:return|continue)\b)|if (?P<test>[^(].*?)\s*[{:]?\s*$'
  # Conditions that are no news: error handling, type checks, flags, and tests for null or an empty list.
  W_PLUMBING: '\b(?:if|unless)\b.*(?i:\b(?:\w?err|error|ok|debug|logger|typeof|instanceof|isinstance|ModelState|is_err)\b|feature|flipper|\blet |:=|cancellation|(?:&&|\|\||\band|\bor|\()\s*$)'
  # Code with no stored data at stake.
  W_ASIDE: '(?i:(?:^|/)(?:static|assets|wwwroot|public|components?|editor|playwright|scripts?|scenes|stores|js|ui/src|frontend|dev|examples?)/|cli\.|seed|dummy|fixture|random_data|populate|telemetry|metrics|monitoring)'
  # In the signature on the other side of the diff: the function is not new, or not gone.
  W_OLD: '\b${function}\b'

  # Paths of code that no user depends on.
  N_ASIDE: '(?i:seed|dummy|fixture|random_data|demo|scripts?/|examples?/|bench|mock|fake|noop|memory|\.rake$|console\.|static/|wwwroot/|vendor|tests?\b|dev/)'
  N_FIRST: '[?&!]*(?:\[0\]|\.get\(0\)|(?:\.|->|\.stream\(\)\.find)[fF]irst(?:OrDefault|OrNull)?(?:\(\)|[^\w(: ]|$| [^{]))'
  N_WORDS: '["''][^"'']*[a-zA-Z]{3}[^"'']*["'']'
  N_HAS: '(?:\.to\w+\(\))?[?!&]*\.(?i:contains|includes?\??|(?:start|end)s?_?with\??)\('
  N_MONEY: '(?i:pay|refund|charge|transfer|transaction|invoice|order|subscription|credit|wallet)'

  D_NAME: '(?i:if (?:not )?exists |only )*(?:(?:\{\{.*?\}\}|[^\s(]+)\.)?[^\w\s(]{0,2}'
  # Always holds, and captures the table where the statement names one.
  D_TABLE: '^(?:.*?(?:(?i:alter table|index\b.*? on|\bupdate|delete from) +${D_NAME}|(?:\btable: |(?:Index|Constraint)\( ?model_name=|[tT]ableName[=:] ?)\W|op\.create_\w+\([^,]+, *\W|\b(?:add|change|alter)_?(?i:column|index|ref|foreign|constr|check|unique)\w*[( ]+[:"''])(?P<table>\w+))?'
  D_CREATE: '(?i:create[_ ]?(?:temp\w* |materialized )?(?:table|model|view)|Schema::create)'
  D_NEW_TABLE: '${D_CREATE}[( ]+(?:(?i:name|tableName)[:=] ?)?${D_NAME}${table|any_case}\b|createTable:'
  D_DOWN: '\b(?:[dD]own(?:grade)?\s*(?:[(:={]|do\b|$)|rollback[>:]|(?i:def (?:reverse|backward)))'
  D_DOWN_FILE: '(?i:(?:\b|_)(?:down|rollback|undo|revert)\b|/U\d+__)'
  D_COLUMN: '^(?:.*?(?:\b(?:name|columnName)[:=] ?\W|\bColumn\( ?\W|(?i:column|null|reference)s?[( ]+\W\w+\W?, *[:"'']|(?i:\badd(?: column)?|alter column|modify(?: column)?) +${D_NAME}|(?:table->|table\.|\bt\.)\w+[( ]\W)(?P<column>\w+))?'

  C_DONE: '(?i:status|state|paid|processed|completed|fulfilled|refunded|redeemed|consumed|settled|captured|shipped|confirmed|used|sent|handled|accepted|claimed)'
  C_EXIT: '\b(?:return|continue|next|raise|throw)\b'
  C_ATOMIC:
    - '(?i:on_?\s?conflict|on duplicate key|insert (?:or )?ignore|insertOrIgnore|upsert|create_or_find_by|if_?absent|\bset_?nx\b|\bnx\b|compare_?and_?(?:set|swap)|rows_?affected|affected_?rows|\.row_?count|lock_version|row_?version)'
    - '(?i:\bupdate\b.*\bset\b.*\bwhere\b.*\b(?:status|state|version|used|paid|\w+_at is null)|where: \{[^}]*\b(?:status|state|version)\b.*data:|updateMany\(|\.(?:filter|where)\(.*(?:status|state).*\.update)'
  C_UNIQUE: '(?i:unique|integrity_?(?:error|violation)|duplicate_?key|P2002|23505)'
  C_DELIVERY: '(?i:web_?hook|\bipn\b|consumer|(?:on|handle|process)_?\w*(?:event|message|paid|payment|delivery)|stripe.signature|\bevent_?id|\bevent\.(?:id|type|data)\b|\bconsume\(|\(event\b)'
  C_LEDGER: '(?i:balance|credits?|stock|quantity|inventory|count|counter|points|total|remaining|usage|attempts|uses|seats|views|amount)'
  C_TOGETHER: '(?i:concurren|parallel|simultaneous|overlap|\brac(?:e|ing|es)\b|gather\(|allOf\(|runAsync|Promise\.all|thread|executor|wait_?group|errgroup|\bgo func|\bgo \w|barrier|latch|Task\.(?:WhenAll|Run)|join!|join_all|spawn|TaskGroup|\bfork\b|\basync \{|\blaunch\b)'
  C_SEND: '(?i:(?:\w+\.)*\w*(?:send|mail|notify|confirm|receipt|deliver|charge)\w*(?:\.\w+)*)'

  F_CATCH: '^(?:\} ?)?(?:catch|except|rescue)\b'
  F_LOG: '(?i:\b(?:_?log\w*|console|print\w*|slog|logrus|warn|error|debug|tracing)\b)'
  F_ENQUEUE: '(?P<call>[\w:.]*\.(?:perform_later|perform_async|deliver_later|delay|apply_async))\b'
  F_POST: '\b(?:requests|httpx|axios|http|client|httpClient|_httpClient|session|Faraday|Http|restTemplate)(?:\.|::)(?:[pP]ost\w*)\b'
  # Calls that change something elsewhere, and calls that read from elsewhere.
  F_WORK: '(?P<call>\b[\w.]*(?:\b|_)(?i:send|save|push|post|update|delete|create|insert|upsert|write|publish|upload|charge|refund|sync|commit|enqueue|notify|process|modify|refresh|remove|apply|execute)\w*)[!(]'
  F_FETCH:
    - '\bawait (?P<call>[\w.]+)[(<]'
    - '(?P<call>\b[\w.>-]*(?i:client|service|api|repo\w*|cache|provider|store|db|session|requests|http\w*)(?:\.|->)[\w.]+)\('
    - '(?P<call>\b[\w.]*(?:\b|_)(?i:fetch|load_|query|download|retrieve|search|lookup)\w*)\('
  F_HARMLESS: '(?i:parse|decode|deserial|stringify|delay|sleep|unlock|shutdown|rollback|close|dispose|metric|track|analytics|storage\.(?:get|set)Item|create_?(?:date|from)|^(?:if|while|def|throw|raise)\b|\bnew \w+\()'
  F_ANY_ERROR: '(?:catch ?\((?:[a-z_]\w*|\\?(?:Exception|Throwable)(?: \$?\w+)?|\w+: (?:Exception|Throwable|any|unknown))\)|catch\b ?(?:\{|$)|except(?: (?:Base)?Exception(?: as \w+)?)?:|rescue(?: StandardError)?(?: => \w+)?$)'

  V_MONEY: '(?i:amount|price|\bcost|subtotal|balance|\bfees?\b|_fee|refund|\btax|_tax|discount|cents|salary)'
  V_SIZE: '(?i:\blen\b|length|count|size|empty|\bany\b|blank|present|isset|exists)'
  V_CATCH: '^(?:\} ?)?(?:try|begin|rescue|catch|except)\b|runCatching|suppress\('
  V_SCRATCH: '(?i:seed|dummy|fixture|random_data|demo|scripts/|examples?/)'
  V_UPDATE: '^(?:func \(.*?\))?[^(]*(?i:update|patch|edit|modify|\bput\b|apply|merge)'
  V_BLANK: '(?:\.(?:present\?|isNotEmpty\(\)|isNotBlank\(\))| != (?:""|0)| > 0)?'

  G_BOUND: '(?i:limit|\btake\b|\btop\b|pagina|page|batch|chunk|cursor\b[^.]|stream\w*\(\w|iterator|find_each|yield_per|\[:\w)'
  G_QUERY:
    - '\w+\.objects\.(?:get|filter)|\b(?:db|session|db_session|conn|pool|cur|cursor|tx)\.(?:query|execute|get|Query(?:Row)?(?:Context)?|First|Find)\b|\b[A-Z]\w+(?:\.|::)(?:find(?:_by!?|One|All|ByPk|ById|OrFail)?|where)\b'
    - '\b\w*(?i:repo|repository|dao|\bstore)(?:\.|->)(?i:get|find|load|fetch|count|exists)\w*|\b(?:prisma|db|tx)\.\w+\.(?:find\w+|count)|\b_?(?:db|context)\.\w+\.(?:Find|First|Single|Where)\w*|\bsqlx::query\w*|\b[A-Z]\w+::(?:read|find_by)\w*|\b\w+_service\.get\w*|\bmodels\.Find\w+|\b[a-z]\w+\.(?:find_by!?|where)\b'
  G_EACH:
    - '^(?:for|foreach) ?\(?.*?(?P<item>\w+)\)? (?:in|of|:|:= range) &?(?:(?:enumerate|sorted|list|set|Object\.\w+)\()?(?P<list>[a-z_][\w.]*)'
    - '^foreach \((?P<list>\S+) as .*?(?P<item>\w+)\)'
    - '(?P<list>[\w.]+?)(?:\.stream\(\))?(?:\.|->)(?:each|map|flat_map|forEach|Select)\b\W*(?:do \||async \(?|function \(\$)?(?P<item>\w+)'
  G_CLEAR: '(?i:\w*(?:cache|redis)\w*(?:\.|->|::)(?:del|remove|forget|clear|expire|invalidat|evict)|(?:invalidate|clear|expire)\w*cache)'
  G_SCRATCH: '(?i:seed|dummy|fixture|random_data|scripts/|\bcli\b|console/)'
  G_OWNER: '(?i:user|tenant|account|org(?:ani[sz]ation)?|customer|workspace|team|locale)'

  # A call, decorator or middleware that refuses a caller by itself.
  A_GUARD:
    - '\b(?:[aA]uthorize(?:Async|_\w+)?|PreAuthorize|Secured|RolesAllowed|UseGuards|IsGranted|denyAccessUnlessGranted|IsAuthenticated|IsAdminUser|PermissionsDependency|RequireAuthorization|get_current_\w*user|(?:Admin|Auth)User|authenticate_\w+|authz\.\w+)\b'
    - '(?i:\b(?:(?:login|permissions?|admin|auth|roles?|staff_member|jwt)_?required|(?:require|check|ensure|verify|assert)_?(?:auth|authenticat\w+|login|admin\w*|owner\w*|roles?|\w*permissions?|\w*access|\w*allowed|membership|scopes?)(?:async)?|auth_?middleware|admin_?only|authenticate(?:token|jwt)|middleware\(\W+(?:auth|can|admin)[^)]*\)))'
    - ' (?:auth(?:\(\)|enticate)?|isAdmin),'
  A_WHO: '(?i:admin|\broles?\b|permission|owner|is_?staff|superuser|authori[sz]|\bcan(?:not)?(?:[_(?]|edit|view|manage|access|delete)|is_?granted|has_?(?:perm|role|access)|(?:user|tenant|org\w*|account)_?\.?id\b)'
  A_DENY: '(?i:forbidden|unauthori[sz]ed|\b40[13]\b|(?:access|permission)_?(?:denied|error)|not_?(?:authori[sz]ed|allowed|permitted)|\bForbid\(|AuthorizationError)'
  A_IF: '\b(?:if ?\((?P<check>.*${A_WHO}.*?)\)(?: \{| return.*| throw.*)?|(?:if|unless) (?P<check>[^{]*${A_WHO}.*?)(?: \{|:)?)$'
  A_RIGHT: '^["'':]?(?:[A-Z]\w+|\w*(?i:admin|owner|read|view|write|edit|update|delete|create|manage|member|staff|superuser|auth|login|permission|role)\w*)["'']?(?:\(.{0,25})?$'
  A_OWNER: '(?i:(?:owner|tenant|org|organi[sz]ation|account|user|team|workspace|company|customer)_?id)'
  A_DECLARES: '^\s*(?:import|from|use|using|export|def|func|function|fn|pub|public|private|protected|class|async def|const \{)\b|require\(|^\s*\w+,?\s*$'
  A_ROUTE: '(?:(?:\b(?:app|router|\w+Router|routes?|r|mux|api|admin|bp|\w+_(?:router|bp)|Route|group)(?:\.|::)|\)\.)(?i:(?:map)?(?:get|post|put|patch|delete)|route|handle(?:func)?)\(\s*["''`]|@(?:Get|Post|Put|Patch|Delete)(?:Mapping)?\b|\[Http(?:Get|Post|Put|Patch|Delete)|#\[(?:get|post|put|patch|delete|Route)\()'
  A_INPUT: '(?:\breq(?:uest)?(?:\.|->)(?i:params|query\w*|body|args|form\w*|get|post|json|data|input|url\.query|getParameter)\b|\bparams\[|\$_(?:GET|POST|REQUEST)|\b[rc]\.(?:URL\.Query|FormValue|PathValue|Query|Param)\(|\bURLParam\(|\bVars\(|@(?:RequestParam|PathVariable)|\[From(?:Query|Route)|\b(?:Query|Path)<)'
  A_SECRET: '(?:[\w.>-]*(?i:password|passwd|secret(?:_?key)?|(?:api|private)_?key|(?:access|refresh|auth|reset|session|api|bearer|id)_?token|\btoken|\bjwt|authorization|auth_?header|card_?number|\bcvv)|req(?:uest)?\.(?:headers|body)|r\.Header)'
  # A variable built into a string, in each language's way.
  A_SPLICE: '(?:[$#]?\{\$?|["''](?: [+.%] |\+)\(?\$?|\$)(?P<value>[a-z][\w.]*\w|[a-z]\b)'

  T_TEST: '(?:\b(?:it|test|scenario)[ (]["''`](?P<test>[^"`]+?)["''`][,) ]|\b(?:def|func|function|fn|void|Task|fun) `?(?P<test>[tT]est\w+|\w+_\w+_\w+|should\w+))'
  T_ASSERT: '(?i:assert|expect|\brequire\.|\bshould|verify|\bt\.(?:error|fatal|fail)|\.raises|Received\()'
  T_VALUE: '^["'':]?(?:-?\d[\d._]*|Status[A-Z]\w+|HTTP_\w+|(?i:(?:assert|be_|toBe|is)?(?:true|false)|ok|created|forbidden|unauthorized|not_?found|bad_?request|pending|failed|succeeded|active|paid))["'']?$'
  T_PART: '(?:[^&|()]|\([^()]*\))'
  T_LAST: '(?P<last>${T_PART}+?)[ )]*[;{:]?$'

  R_FLAG:
    - '(?:(?i:feature_?(?:flags?|service|toggles?|manager|s)?(?:\.|::|->)\w*(?:enabled|active|is_?on)\w*\??|(?:flags|unleash|flipper|toggles)(?:\.|->)\w*enabled\w*\??|(?:feature|flag)_?enabled\??|(?:flag|switch)_is_active|\.(?:bool)?variation|useFeatureFlag))\(\s*(?:\w+, )?["'':]?(?:\w+\.)?(?P<flag>\w[\w.:-]{3,})'
    - '^\s*if\b.*(?i:env|settings|config)\w*\W{1,3}(?:\w+\W{2})?(?P<flag>(?:FEATURE|FF|ENABLE)_\w+|[A-Z_]+_ENABLED)\b'
    - '\bif\b.*\b(?i:features|(?:feature_?)?flags)\.(?P<flag>\w{6,})(?:\)| \{|:|$)'

  P_RETRIES: '(\b(handl|support|cop|deal|surviv|tolerat|expect)\w* (with )?(\w+ ){0,2}(retr(y|ies)|redeliver\w+|duplicate (events|deliveries|webhooks|messages))|\bretries (\w+ ){1,2}handled|\b(add|implement|build|create|handle|process|receive|consume)s? (\S+ ){0,3}webhooks?\b|\b(provider|sender|gateway|stripe|client|queue|broker|they|it) (may|might|can|will|sometimes) (retr(y|ies)|resends?|redelivers?)\b|\bretry.safe|\bsafe to retry)'
  P_KEY: '(\b(ids?|uuid|sku|reference|number|email|hash|header)\b|_id\b|[a-z]Id\b)'
  P_ONCE_EFFECT: 'e-?mail|charg|receipt|effect|notif|credit|ship|fulfil|refund|payout|paid|sent|send|confirmation|ledger'
  P_NUMBER: '(\d+|one|two|three|four|five|six|ten|fifteen|thirty)'
  P_SPAN: '\b(${P_NUMBER}|an?)[ -]?(ms|(milli)?sec(ond)?s?|min(ute)?s?|hours?|days?|weeks?|months?)\b|\d ?[smhd]\b'
  P_ADD_SEARCH: '(\b(add|build|implement|improve|need|want|create|let|allow|can|able to) (\w+ ){0,3}(full.text )?search\b|\bsearch (box|bar|endpoint)|\bsearchable)'
  P_ADD_CACHE: '(\b(add|use|introduce|put)\w* (\w+ ){0,2}cach(e|ing)|\bcache (the \w+( results)?|them|it|(\w+ )?results|responses)|\bbe cached)'
  P_LINK: '(\b((reset|magic|invite|invitation|verification|login|sign.in) (link|token|code)s?|password.reset|reset (\w+ ){1,2}passwords?|forgot\w* (\w+ )?password|refresh tokens?))'
  P_LOAD: '(\b(import|ingest|load|sync|backfill|cop[yi])\w* .{0,50}\b(warehouse|csv|feed|into (\w+ ){1,2}(table|database|db))\b|\b(nightly|hourly|daily) (import|sync|load|etl)|\bre-?runnable|\bsafe to (re-?run|run again)|\bsync \w+ (from|to|with) \w+ (every|nightly|daily|hourly))'
  P_CLAIM: '(?i:on.?conflict|insert.?(or.?)?(ignore|replace)|on duplicate key|merge into|upsert|create_or_find_by|unique_by:|(ignore|update)_conflicts|skipDuplicates|RecordNotUnique|(except|catch|rescue).*(Integrity|DbUpdateException|DuplicateKey|ConstraintViolation)|unique_?\w*(violation|error|exception)|\b(23505|23000|P2002|11000|2627|1062|ER_DUP_ENTRY)\b|set_?nx|\bnx\b|if_?(absent|new|not_?exists)\w*\(|\b(try_?(claim|insert|add|record|mark)\w*|claim(_\w+|(?-i:[A-Z]\w+))?)\(|LoadOrStore|ErrDuplicate|SQLITE_CONSTRAINT|orIgnore\(|cache(\.|::)add\(|attribute_not_exists)'
  P_ROW_LOCK: '(?i:for[ _]?update\b|with_lock|\.lock!|\.lock\.|pessimistic|advisory_?(xact_?)?lock|(isolation|transaction_|level).*serializable|(set|Cache::)lock\(|redlock|\block: |RowVersion|ConcurrencyToken|UPDLOCK|begin (immediate|exclusive)|@Version\b|ConcurrencyException|OptimisticLock|compare_?(And_?(Set|Swap)|exchange)|get_?del|find(One)?And(Update|Delete|Modify))'
  P_AFFECTED: '(?i:rows_?affected|affected_?rows|row_?count|cmd_tuples|(modified|matched)_?count|\.changes\b|\breturning\b)'
  P_MUTEX: '\.[lL]ock\(\)|\bsynchroniz|\block ?\(|with \S*(lock|mutex)|WaitAsync\(|runExclusive|withLock|\.acquire\('
  P_READ: '(?i:\bselect\b|(\.|->|::)(find|get|exists|first|load|fetch|query|where|filter|has|contains|any|single|is|already|count)\w*[(?!<]|\b(already|is|has|was)_?\w*(processed|handled|seen|paid|used|exists|duplicate)\w*\(|\bin (self\.)?\w*(seen|processed))'
  P_WRITE: '(?i:\b(insert into|update \S+ set|delete from)\b|(\.|->|::)(save|update|insert|create|add|put|set|mark|commit|record|persist|upsert|write|load|copy|bulk|execute_?many|to_sql)\w*[(!]|\b(mark|record|save)\w*\(|\.save$)'
  P_STORE: '(?i:\b(insert into|update \S+ set|delete from)\b|(\.|->|::)(save|update|insert|create|delete|destroy)(_?(all|many|one|changes))?(async)?[(!]|\.save$)'
  P_EFFECT: '(?i:(\.|->|::|\b)(send_?(e?mail|receipt|confirm|sms|notif)|deliver_now|notify|publish|charge|capture|fulfil|payout)\w*\(|(mail|smtp|sms|notifier)\w*(\.|->|::)\w+|(charge|refund|payment_?intent|transfer)s?(\.|->|::)(create|new))'
  P_TX: '(?i:transaction|\bbegin(tx)?\b|\batomic\b|\.tx\(|with (self\.)?\w*(db|conn\w*):|\.commit(async)?\(|rollback)'
  P_NOW: '(?i:\b(utc_?)?now\b|time\.(time\(|current)|currentTimeMillis|current_timestamp|new Date\(\)|\btime\(\))'
  P_FRESH: '(?i:uuid_?v?4|randomUUID|uuid\.New|NewGuid|SecureRandom|uniqid|new_v4|::uuid|nanoid|Date\.now|UnixNano)'
  P_RANDOM: '(?i:rand\.(Read|Text)|secrets\.(token|randbelow|choice)|urandom|random_?(pseudo_)?bytes|SecureRandom|RandomNumberGenerator|OsRng|getRandomValues|random_int|randomInt|Str::random)'
  P_OWNER: '(?i:(tenant|org|organi[sz]ation|workspace|account|owner|user|customer|company|team|viewer)_?id\b|\btenant\b)'
  P_ACK: '(?i:(\.|->)(basic_?)?ack(nowledge)?\(|delete_?message\w* ?[({]|(queue|message|msg)\.(delete|complete)\w*\(|commit_?(sync|async|messages?|offsets?)\(|(consumer|reader)\.commit\(|MarkMessage\()'
  P_MARK: '(?i:checkpoint|watermark|cursor|offset|last_?(run|sync|seen|id|processed)|position|progress|\bstate\b)'
  P_NEWEST: '(?i:\bmax(_?by\w*|OrNull|Of\w*)?\b|\[-1\]|\.last\b|getLast|(len\(\w+\)|length|size\(\)|count) ?- ?1\b|at\(-1\)|\[\^1\]|\bend\(|\.(is)?After\()'
  P_EXPIRY: '(?i:(expir|\bexp\b|valid_?until|ttl)\w*.*( [<>]=? |before\(|after\(|past|future|__gt|\b(gte?|lte?|greater|less)\b|'' ?, ?''[<>])|( [<>]=? |before\(|after\().*(expir|\bexp\b|ttl|lifetime|max_?age|\bago\b)|\b(is_?)?expired[?(]|max_age=|set_?ex\(|\bex\W{1,3}\w|\.expire\(|expires_?in)|${P_NOW}.*( [<>]=? |(Before|After)\()|( [<>]=? |(Before|After)\().*${P_NOW}'
  P_LOG: '(?i:^\s*(\w+\.)*(@?error_log|e?print\w*|puts|echo|console|log(ger|ging)?|slog)\b)'
  P_DECIMAL: '\b(Big)?Decimal\b|\bdecimal\b|\bbc(mul|div|add)|big\.Rat|Rational|BigInt'
  P_ZONE: '(?i:ZoneInfo|pytz|LoadLocation|with_timezone|tz_convert|ConvertTime|\.In\(loc|ZoneId\.of|(in_time|use|find)_zone|at time zone|chrono_tz|DateTimeZone|(time)?Zone: |(set|get)(Time)?Zone\(|zonedTime|\w(\.|->)(tz|time_?zone|zone(Id)?)\b[,)(])'
  P_NOT_FOUND: 'if \(?(!|not )\$?\w+(\)|:| \{|$)|\berr(or)?\b|is None|===? (null|nil)\b|\.nil\?|unless \w+$'
  P_CATCH: '^\W*(except|catch|rescue)\b|\berr != nil|Err\(\w+\) =>|\.catch\('
  P_CACHE_READ: '((\.|->|::)(?i:get|fetch|read|remember|load|getIfPresent|TryGetValue|computeIfAbsent|GetOrCreate)\w*(<.*>)?\((ctx, )?&?|\w\[)(?P<key>\$?\w+)[\]),]'

rules:
  # Areas: what the change touches. A line question on the same files takes their place.
  - id: area-auth
    part: safety
    weight: 40
    topic: who may do this
    failure: access
    kinds: [source, view]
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
        paths: [pages/, views/, components/, ui/, Pages/, Views/, Components/, UI/, /app/, /src/]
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

  # Before and after: edits of logic
  - id: clause-added
    enabled: false
    topic: changed conditions
    failure: compatibility
    weight: 57
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {from: '${O_IF}'}
        with:
          - where: statement
            match: ['${O_OPEN}\(?${test}\)?${O_AND}(?P<clause>${O_TEXT})${O_CLOSE}', '${O_OPEN}(?P<clause>${O_TEXT})${O_AND}\(?${test}\)?${O_CLOSE}']
      - changed: {to: '(?:&&| and )(?P<test>)', lost: '^$', gained: '${O_PART}'}
        in: code
        not: '[wW]here\b|${O_NULL}'
        weight: 56
      - added: '${O_PART_LINE}(?P<test>)'
        with: [{match: '^(?:if|return)\b', where: statement, lines: unchanged}]
        unless: [{match: '\w', where: hunk, lines: removed}]
      - changed: {from: '${O_IF}'}
        with:
          - where: statement
            match: ['${O_OPEN}\(?${test}\)?${O_OR}(?P<clause>${O_TEXT})${O_CLOSE}', '${O_OPEN}(?P<clause>${O_TEXT})${O_OR}\(?${test}\)?${O_CLOSE}']
        ask: Which real cases meet ${clause} but not ${test}, and what did they rely on in the branch that they now leave?
        fact: On line ${line}, ${clause} is now enough to meet the condition.
    unless:
      # The clause is a bare flag, or only guards against null or emptiness.
      - {match: '${O_NULL} \S+ ${test}|(?:${O_NULL}|(?:&&|\|\||and|or) !?\$?\w+)${O_CLOSE}|${O_OPEN}(?:!|not )?\$?\w+ (?:&&|\|\||and|or) ', not: '${O_OPEN}${test} \S+ .*\.\w', where: statement}
      - {match: '${O_PLUMBING}|(?i:enable|typeof|is_a\?|HasValue|empty|\.any(?:\?|\(\))|exists|debug|!= ""|is_some)', where: statement}
      - {match: '${clause}', where: hunk, lines: removed}
      - {match: '\w', where: hunk, lines: removed, count: 4}
      - {match: '\w', in: comments, where: hunk, lines: added, within: 2}
      - {match: '${O_ASSETS}', where: path}
    ask: Which real cases meet ${test|the old condition} but not ${clause}, and which test shows what ${function} does with them now?
    fact: The condition on line ${line} now also needs ${clause}.
    answer: The callers or records that change branch, and a test for one of them.
    follow_up: An old record takes the other branch. Who notices?
    trigger: a case that the new clause decides

  - id: clause-dropped
    topic: changed conditions
    failure: compatibility
    weight: 66
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {from: '&&| and |\|\||\?\?', gained: '^$', lost: '${O_PART}|^(?:\|\||\?\?) (?P<clause>[\w$!]${O_TEXT})$'}
        in: code
        not: '[wW]here\b'
      - removed: '${O_PART_LINE}'
        with: [{match: '^(?:if|return)\b', where: statement, lines: unchanged}]
        unless: [{match: '\w', where: hunk, lines: added}]
      - changed: {to: '${O_IF}'}
        with:
          - where: statement
            lines: old
            match: ['${O_OPEN}\(?${test}\)?(?:${O_AND}|${O_OR})(?P<clause>${O_TEXT})${O_CLOSE}', '${O_OPEN}(?P<clause>${O_TEXT})(?:${O_AND}|${O_OR})\(?${test}\)?${O_CLOSE}']
    unless:
      - {match: '${clause}', where: file, lines: added}
      - {match: '\w', where: hunk, lines: added, count: 4}
      - {match: '${O_PLUMBING}', where: statement, lines: old}
      # The value now comes from elsewhere.
      - {match: ' :?= ', not: '${clause}', where: hunk, lines: removed, within: 3}
      - {match: '${O_ASSETS}', where: path}
      - {match: '(?i:null|nil\b|none|len\(|length|empty)', where: line, lines: old}
      - {match: '(?i:feature|flag|debug)', where: line, lines: old}
    ask: Why was ${clause} put into this condition in ${function}, and what shows that the case it was there for no longer matters?
    fact: Line ${line} no longer has ${clause}.
    answer: Why it was written, and what makes that case harmless now.
    follow_up: Which test would fail if the clause were still needed?
    trigger: a case that the dropped clause decided

  - id: boundary-moved
    topic: changed conditions
    failure: compatibility
    weight: 68
    kinds: [source]
    in: [code, strings]
    any:
      - changed:
          from: '(?P<left>[\w$@][\w.$>-]*(?:\([\w.$]*\)|\[\S+\])?) (?P<was>(?P<way>[<>])=?) (?P<right>[$:?@%-]?[\w.>-]*(?:\([\w.$]*\))?)'
          to: '${left} (?P<now>${way}=?) ${right}'
      - changed: {from: '(?P<left>\w+)(?:__|\.|: \{ )(?P<was>(?P<way>[gl]t)e?)\b', to: '${left}(?:__|\.|: \{ )(?P<now>${way}e?)\b'}
    ask: The outcome flips when ${left} is exactly ${right|on the boundary}. Which real callers or stored records sit there, and what do they expect?
    fact: The comparison on line ${line} goes from ${was} to ${now}.
    answer: The rule at the boundary, and a test with exactly that value.
    follow_up: Which other test of this boundary must agree?
    trigger: a value exactly on the boundary

  - id: condition-flipped
    topic: changed conditions
    failure: compatibility
    weight: 64
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {from: '${O_IF}|return .*', lost: '^(?:==+|if|<=?)$', gained: '^(?:!=+|unless|>=?)$'}
      - changed: {from: '${O_IF}|return .*', lost: '^(?:!=+|unless|>=?)$', gained: '^(?:==+|if|<=?)$'}
      - changed: {from: '${O_IF}|return .*', lost: '^(?:!|not|)$', gained: '^(?:!|not|)$'}
        not: '[\w)]![.)]'
      - changed: {from: ' && | \|\| | (?i:and|or) ', lost: '${O_JOINER}', gained: '${O_JOINER}'}
        ask: When only one side of ${code} is true, who relied on the old outcome, and which test holds the new one?
    # With other edits nearby, the branches were most likely swapped to match.
    unless:
      - {match: '\w', where: hunk, lines: added, count: 2, within: 4}
      - {match: '\w', where: hunk, lines: removed, count: 2, within: 4}
      - {match: '[\w)\]]!(?:[^=]|$)', where: line, lines: old}
      - {match: '[\w)\]]!(?:[^=]|$)', where: line}
    ask: Who relied on the old outcome of ${old_code}, and which test fails if the condition is turned back?
    fact: Line ${line} goes from ${old_code} to ${code}, and the lines around it stay.
    answer: The cases that change branch, and their tests.
    follow_up: Does what the old condition stored need repair?
    trigger: a case that changes branch

  - id: guard-removed
    max_lines: 30
    topic: changed conditions
    failure: compatibility
    weight: 63
    kinds: [source]
    status: [modified]
    in: [code, strings]
    any:
      - removed: '${O_GUARD}'
        with: [{match: '\b(?:continue|next|raise|throw|err!)|\breturn(?: [\w\[\], ]*)?;?$|return .*(?i:err|bad|notfound|fail|\b4\d\d)', where: function, within: 1, lines: removed}]
      - removed: '^\s*(?:return|next|raise)\b.* (?:if|unless) (?P<test>.+)'
    with:
      - {match: '\w', where: parent, lines: unchanged}
      # A check that moved keeps its longest names.
      - {match: '^(?:.*${O_IN_TEST}\W(?P<word>[A-Za-z_]{7,}))?', where: line}
    unless:
      - {match: '${O_PLUMBING}', where: line}
      - {match: '\w', where: hunk, lines: added, within: 8}
      - {match: '\w', where: hunk, lines: removed, count: 9}
      - {match: '${test}|\b${word}', where: change, kinds: [source], lines: added}
      - {match: '(?i:container|empty\(\$this|__construct|typeof)', where: line}
      - {match: '\w', in: comments, where: hunk, lines: removed}
      - {match: '\w', kinds: [source], lines: added, count: 5}
      - {match: '(?i:enabled)', where: line, not: '(?i:user|account|plugin)'}
    ask: What was the early exit on ${test} protecting against when it was put in, and what stops that case now?
    fact: The early exit on ${test} is removed, and nothing is added in its place.
    answer: Why that case can't occur, or how the code below copes.
    follow_up: Who can still bring that case here?
    trigger: the case that the removed guard turned away

  - id: filter-dropped
    topic: changed queries
    failure: compatibility
    weight: 72
    kinds: [source]
    status: [modified]
    in: [code, strings]
    not: '${O_IN_MEMORY}'
    any:
      - changed: {from: '(?:${O_FILTER}|\b(?:WHERE|AND|where) ).*', gained: '^$', lost: '${O_CLAUSE}'}
        with: [{match: '${O_FILTER}(?:${O_TEXT})?${clause}|(?:\.|->)${clause}|(?i:where).* ${clause}', where: statement, lines: old}]
      - removed: '${O_CLAUSE_LINE}'
        with: [{match: '\w', where: function, lines: unchanged, within: 1}]
        unless: [{match: '\w', where: hunk, lines: added}]
      - removed: '${O_PAIR}'
        languages: [typescript, javascript, python]
        with: [{match: '(?:where: \{[^{}]*|\.filter(?:_by)?\([^()]*)${clause}', where: statement, lines: unchanged}]
        unless: [{match: '\w', where: hunk, lines: added}]
    unless:
      - {match: '${clause}', where: file, lines: added}
      - {match: '\w', where: hunk, lines: added, count: 2}
      - {match: '\w', where: hunk, lines: removed, count: 4}
    ask: Which rows did ${clause} keep out, and what happens to them now that ${function} takes them in?
    fact: The query no longer has ${clause}.
    answer: The rows that now count, and why each caller is right to get them.
    follow_up: How many more rows is that for the largest account?
    trigger: a row that the filter kept out

  - id: filter-added
    enabled: false
    topic: changed queries
    failure: compatibility
    weight: 60
    kinds: [source]
    status: [modified]
    in: [code, strings]
    not: '${O_IN_MEMORY}'
    any:
      - changed: {to: '(?:${O_FILTER}|\b(?:WHERE|AND|where) ).*', lost: '^$', gained: '${O_CLAUSE}'}
        with: [{match: '${O_FILTER}(?:${O_TEXT})?${clause}|(?:\.|->)${clause}|(?i:where).* ${clause}', where: statement}]
      - added: '${O_CLAUSE_LINE}'
        with: [{match: '\w', where: statement, lines: unchanged}]
        unless: [{match: '${O_FILTER}|\b(?:AND|WHERE)\b', where: hunk, lines: removed}, {match: '\bSELECT\b|(?i:join|select)\w*\(', where: hunk, lines: added}]
      - added: '${O_PAIR}'
        languages: [typescript, javascript, python]
        with: [{match: '(?:where: \{[^{}]*|\.filter(?:_by)?\([^()]*)${clause}', where: statement, lines: unchanged}]
        unless: [{match: '\w', where: hunk, lines: removed}]
      - added: '^\s*(?P<query>\$?\w+) = \$?\w+\.(?P<clause>(?:[wW]here|filter)\(${O_TEXT}\));?$'
        with: [{match: '\w', where: parent, lines: unchanged}, {match: '${query} :?= ', where: before, lines: unchanged}]
        unless: [{match: '\w', where: hunk, lines: removed}, {match: '\b(?:if|else)\b', where: parent}]
    unless:
      - {match: '${clause}', where: file, lines: removed}
    ask: Which stored rows fail ${clause}, and who still expects ${function} to find them?
    fact: An existing query gains ${clause}.
    answer: The rows that drop out, nulls included, and who read them.
    follow_up: What does a caller do when yesterday's row is not found?
    trigger: a row that the new filter leaves out

  - id: sort-changed
    enabled: false
    topic: changed queries
    failure: ordering
    weight: 58
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {from: '${O_ORDER}', to: '${O_ORDER}'}
        unless:
          - {match: '\w', where: hunk, lines: added, count: 2, within: 3}
          - {match: '${by}\W*(?:$|\))', where: hunk, lines: removed}
      - changed: {from: '(?i:sort|order|\basc|\bdesc).*', lost: '^${O_WAY}$', gained: '^${O_WAY}$'}
      - changed: {from: '\.sort\(.*=> (?P<a>\S+) - (?P<b>[^\s)]+)', to: '=> ${b} - ${a}'}
    ask: Who takes the first result of ${function}, or pages through it, and relies on the old order?
    fact: The order goes from ${old_code} to ${code}.
    answer: The callers that rely on the order, and what becomes of cursors in use.
    follow_up: Which index serves the new order, and what breaks a tie?
    trigger: a caller that relies on the old order
    unless:
      - {match: '(?i:lower|get_?order)', where: line}

  # Old callers and settings
  - id: route-removed
    topic: old callers
    failure: compatibility
    weight: 78
    replaces: [area-api]
    kinds: [source]
    in: [code, strings]
    # A client's call, or a client's path parameter.
    not: '^\s*(?:return|await|const) |@Path\("\w+"\) \w+:|\[controller\]"|"/static/'
    any:
      - removed: '${O_ROUTE}'
        with: [{match: '^(?:.*?(?P<stem>["''][^"''{:<]*)[{:<][^"'']*?(?P<tail>[\w/-]*["'']))?', where: line}]
        unless:
          # The same path stands elsewhere, or only a parameter was renamed.
          - {match: '["''`: ]/?${route}/?(?:["''`,?]|\{\w+\?|$)|${stem}[{:<][^"'']*${tail}', where: change, kinds: [source], lines: added}
          - {match: '(?i:redirect|deprecated|obsolete)', where: hunk, within: 2}
      - changed: {from: '${O_ROUTE}', lost: '${O_VERB}', gained: '${O_VERB}'}
        ask: Which clients still call ${route} with ${lost}, and what do they get after this ships?
    ask: Which clients, links or scripts still call ${route}, and what do they get after this ships?
    fact: The route ${route} in ${file} is removed or changed.
    answer: Evidence that nothing calls it, or an alias for old callers.
    follow_up: Last year's client calls it tomorrow. Who finds out?
    trigger: a request to the old route
    unless:
      - {match: '(?:->name|\.Name)\(', where: statement}

  - id: field-removed
    topic: old callers
    failure: compatibility
    weight: 74
    replaces: [area-api]
    kinds: [source]
    status: [modified]
    in: [code, strings]
    only_new: false
    any:
      - removed: '${O_WIRE}'
        with: [{match: '\w', where: parent, lines: unchanged}]
      - removed: ['${O_PROPERTY}', '^\s+pub (?P<name>\w+): ']
        with: [{match: '${O_CONTRACT}', where: parent}]
      - removed: '${O_FIELD}'
        path_words: [model, schema, dto, request, response, api, type, payload, event, job]
        with: [{match: '${O_CONTRACT}', where: parent}]
      - removed: '${O_FIELD}'
        paths: ['**/api/types.ts', api.ts]
        with: [{match: '^export interface', where: parent}]
      - removed: '^\s+va[lr] (?P<name>\w+): '
        with: [{match: '${O_CONTRACT}', where: statement, lines: unchanged}]
      - removed: '^  (?P<name>\w+)(?:\(.*\))?: |^\s+[\w. ]+ (?P<name>\w+) = \d+;'
        languages: [graphql, protobuf]
        with: [{match: '^(?:type|input|message) ', where: parent}]
        unless: [{match: 'reserved|@deprecated', where: hunk, lines: new, within: 1}]
      - removed: '^\s*(?:field|argument|attribute|expose) :(?P<name>\w+)|^\s+(?P<name>\w+) = (?:serializers|graphene|fields)\.'
      - removed: '${O_KEY}'
        path_words: [serializer, presenter, transformer]
        not: ': (?:true|false),'
      - removed: '${O_KEY}'
        path_words: [api, route, controller, handler, view, resource, model, app, server]
        with: [{match: '${O_REPLY}', where: statement, lines: unchanged}]
      - removed: '${O_KEY}'
        path_words: [api, route, resource, model]
        with:
          - {match: '^return [\[{]', where: statement, lines: unchanged}
          - {match: '(?i:to_?(?:dict|array|json)|@(?:router|app)\.)', where: signature}
      - removed: '^\s+(?:@\w+ )*[\w<>?]+ (?P<name>\w+),$'
        path_words: [request, response, dto]
        with: [{match: '\brecord ', where: statement, lines: unchanged}]
      - changed: {from: 'record \w+(?:Request|Response|Dto)\(.*', gained: '^$', lost: '(?P<name>\w+)(?:, \w+)?$'}
      - changed: {from: '${O_PARAMETER}', to: '${O_PARAMETER}', lost: '^(?P<name>\w+)$'}
        unless: [{match: '[.:"'']${name}\b', where: function, lines: new}]
        fact: The request parameter ${name} is no longer read here.
      - changed: {from: '(?:^\s*fields = |^\s*attributes :|\.permit\().*', gained: '^$', lost: '^["'':]*(?P<name>\w+)'}
        path_words: [serializer, controller]
      - changed: {from: '${O_REPLY}.*', lost: '^["'']?(?P<name>\w+)'}
        with: [{match: '[{,\[(]\s*["'']?${name}["'']?(?::| =>) ', where: line, lines: old}]
    unless:
      - {match: '\w', where: parent, lines: removed}
      - {match: 'Insertable', where: parent}
      - {match: '\b(?:${name}|${name|any_case})\??(?:[:(]| [={])|(?:[:"'']|\w )${name|any_case}(?:[,;"'']|$)', where: file, lines: added}
      - {match: '(?:field :|argument :|json:")${name}\b', where: other_files, kinds: [source], lines: added}
      - {match: '(?i:deprecated|obsolete|serde\(skip|JsonIgnore)', in: [code, comments], where: hunk, within: 1}
    ask: Which clients or stored payloads still use the field ${name}, and what happens to them once it is gone?
    fact: The serialised field ${name} is removed or renamed in ${file}.
    answer: Who uses the field, and a period in which both forms work.
    follow_up: Does an old client fail loudly, or carry on with a missing value?
    trigger: an old client that uses the field

  - id: serialisation-changed
    enabled: false
    topic: old callers
    failure: compatibility
    weight: 68
    replaces: [area-api]
    kinds: [source]
    status: [modified]
    in: [code, strings]
    any:
      - added: '(?P<mark>JsonIgnore\b|serde\(skip(?:_serializing)?\)|@Exclude|rename_all|deny_unknown_fields|JsonInclude|JsonNaming)'
        with: [{match: '(?:class|struct|enum|va[lr]) (?P<name>\w+)|(?P<name>\w+)(?: \{ get|;|: )', in: code, where: decorators, lines: unchanged}]
        unless: [{match: '\bva[lr] ', where: hunk, lines: added}]
      - changed: {to: 'json:"(?P<name>\w+),(?P<mark>omitempty)', lost: '^$', gained: 'omitempty'}
    ask: Which clients, caches or stored payloads rely on how ${name} was serialised before ${mark}?
    fact: "${name} gains ${mark}, which changes its serialised form."
    answer: The payload before and after, and who reads it back.
    follow_up: One release writes it and the other reads it. What is lost?
    trigger: a reader that expects the old form
    unless:
      - {match: 'JsonInclude|omitempty', where: line}

  - id: field-type-changed
    topic: old callers
    failure: compatibility
    weight: 72
    replaces: [area-api]
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {from: '(?:public|private) (?P<was>${O_PLAIN})\?? (?P<name>\w+)(?: \{ get|;)', to: '(?P<now>${O_PLAIN})\?? ${name}\b'}
      - changed: {from: '(?P<name>\w+)\??: (?:Option(?:al)?[<\[])?(?P<was>${O_PLAIN})', to: '\b${name}\??: (?:Option(?:al)?[<\[])?(?P<now>${O_PLAIN})'}
      - changed: {from: '(?P<was>(?:\[\])?[\w.]*${O_PLAIN})\s+`json:"(?P<name>\w+)', to: '(?P<now>(?:\[\])?[\w.]*${O_PLAIN})\s+`json:"${name}'}
    with:
      - {match: '${O_CONTRACT}|json:"', where: hunk}
    unless:
      - {match: '(?:^|[\s<\[*])${was}\W+(?:json:")?${name}\b|${name}\W+(?:Option(?:al)?\W)?${was}\b', where: line}
      - {match: '\b(?:def|fn|fun|function)\b', where: statement}
    ask: What do clients and stored payloads that have ${name} as ${was} do when it becomes ${now}?
    fact: The serialised field ${name} changes its type in ${file}.
    answer: Its readers and writers, and how each copes with the other form.
    follow_up: Old and new code exchange this field. Which direction fails?
    trigger: an old client that meets the new type

  - id: field-now-nullable
    topic: old callers
    failure: compatibility
    weight: 64
    replaces: [area-api]
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {to: '${O_NULLABLE}'}
        with: [{match: '${O_CONTRACT}', where: parent}]
      - changed: {to: 'field :(?P<name>\w+),.*null: true|\s\*[\w.]+\s+`json:"(?P<name>\w+)'}
    with:
      - {match: '${name}(?:[:,"]| \{)', where: line, lines: old}
      - {match: '(?i:response|read\b|view|dto|\bfield :|json:)', where: function, within: 60}
    unless:
      - {match: '\?|Option|None|[nN]ull[^:]|null: true|\*', where: line, lines: old}
      - {match: 'Insertable', where: parent}
      - {match: '${O_INPUT}|(?i:config|setting)', where: parent}
      - {match: 'pub\(crate\)', where: line}
    ask: Which clients outside this repository assume that ${name} is always there, and what do they do when it is null or missing?
    fact: The serialised field ${name} was always present, and may now be empty.
    answer: When the value is absent, and how each reader copes.
    follow_up: Which client refuses the whole payload over one null?
    trigger: an old reader that meets a null

  - id: field-now-required
    topic: old callers
    failure: compatibility
    weight: 78
    replaces: [area-api]
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {from: '^\s*(?:\w+ :|["''])?(?P<name>\w+)\W.*${O_OPTIONAL}', to: '\b${name}\b.*'}
        unless: [{match: '${O_OPTIONAL}|default', where: statement}]
      - changed: {to: '^\s*(?P<name>\w+)(?:\s.*(?:binding|validate):"required| = serializers.*required=True|: .*\.required\(\))', gained: '[rR]equired'}
        unless: [{match: 'required', where: line, lines: old}]
      - changed: {from: '\brequired"?: \[.*', lost: '^$', gained: '^["'']?(?P<name>\w+)'}
        unless: [{match: '(?i:response|reply|error)', where: statement}]
      - changed: {from: '${O_NULLABLE}', to: '\b${name}: [^?=]*$'}
        with: [{match: '${O_INPUT}|BaseModel|\wBase\)|derive\(.*Deserialize', where: parent}]
        unless:
          - {match: 'Option|None|null', where: line}
          - {match: 'Response|View\b|Read\b|Queryable|Insertable', where: parent}
          - {match: 'serde\(default', where: hunk}
      - changed: {from: 'val (?P<name>\w+): \S+\?', to: 'val ${name}: [^?=]*$'}
        with: [{match: '${O_INPUT}', where: statement}]
      - added: '^\s*(?:\[Required\b|@Not(?:Null|Blank|Empty)\b)'
        with:
          - {match: '${O_INPUT}|Dto', where: parent}
          - {match: '(?P<name>\w+)(?: \{ get|;)', where: decorators, lines: unchanged}
    ask: Which callers or stored records lack ${name} today, and what do they get now that it is required?
    fact: "${name} was optional, and is now required."
    answer: Evidence that every caller sends it, or a default.
    follow_up: What happens when an old record without it is saved again?
    trigger: a request or record without the field

  - id: new-required-field
    topic: old callers
    failure: compatibility
    weight: 76
    replaces: [area-api]
    kinds: [source]
    status: [modified]
    in: [code, strings]
    any:
      - added: '^\s*argument :(?P<name>\w+), [^,]+(?:, required: true.*)?$|^\s+(?P<name>\w+)\s.*(?:binding|validate):"required|^\s+(?P<name>\w+) = (?:serializers|forms|fields)\..*required=True|^\s*["''](?P<name>\w+)["''] => \[?["'']required\b|public required \S+ (?P<name>\w+)'
      - added: '^\s+(?P<name>\w+): (?:z\.|Joi\..*required)'
        with: [{match: '\.object\(', where: statement, lines: unchanged}]
        not: 'optional|nullish|default|[^,]$'
      - added: '^\s*(?:\[Required\b|@Not(?:Null|Blank|Empty)\b|@IsNotEmpty)'
        with:
          - {match: '${O_INPUT}|Dto', where: parent}
          - {match: '(?P<name>\w+)(?: \{ get|;|: )', not: 'public (?:bool|int) ', where: decorators, lines: added}
      - added: '^\s+(?:pub )?(?P<name>[a-z]\w*): (?:[^=?(]+$|.* = Field\(\.\.\.)'
        languages: [python, typescript, rust]
        path_words: [model, schema, dto, request, api, type, payload, route, router, handler, job, main]
        not: 'Option|None|Any'
        with: [{match: '${O_INPUT}', where: parent}]
        unless: [{match: 'declare module', where: around}, {match: 'serde\(default|Optional', where: decorators}, {match: '^[^=]*\(', where: statement}]
      - added: '^\s+(?:val (?P<name>\w+): [^=?]+$|@Not\w+ \S+ (?P<name>\w+),?$)'
        with: [{match: '${O_INPUT}', where: statement, lines: unchanged}]
      - added: '^  (?P<name>\w+): \S+!$'
        languages: [graphql]
        with: [{match: '^input ', where: parent}]
      - changed: {to: '(?:def \w+\(|public ).*', lost: '^$', gained: '^(?:(?P<name>\w+): (?:str|int|bool)(?: = (?:Query|Header)\(\.\.\..*)?|@Request(?:Param|Header)\S* \w+ (?P<name>\w+))$'}
        with: [{match: '@(?:\w+\.(?:get|post|put|patch|delete)|\w+Mapping)\b', not: '\{${name}\}', where: decorators, lines: unchanged}]
    with: [{match: '\w', where: hunk, lines: unchanged, within: 3}]
    unless:
      - {match: '(?i:response|reply)', where: statement}
      - {match: '\w', where: parent, lines: added}
      - {match: '\b${name}\b', where: file, lines: removed}
      - {match: '/Services/', where: path}
      - {match: ': \w*(?:Connection|Logger|Client|Storage|Service|Span|Signal)\b', where: line}
    ask: What do existing clients get when they leave out ${name}, which they have never had to send?
    fact: "${name} is added as required to an existing input in ${file}."
    answer: A default for old callers, or an order of release.
    follow_up: Which client can't be updated with the server?
    trigger: a request without the new field

  - id: setting-removed
    topic: existing settings
    failure: compatibility
    weight: 76
    kinds: [source, config]
    status: [modified]
    in: [code, strings]
    only_new: false
    any:
      - removed: '${O_SETTING}'
        path_words: [config, configuration, conf, setting, env, option]
      - removed: '${O_SETTING}'
        with: [{match: '(?i:env|config|viper|@Value)\w*[.(\[:]', where: hunk, lines: added, within: 1}]
      - removed: '${O_SWITCH}'
        not: '(?i:deprecated)'
        ask: Which scripts, cron jobs or deployments still pass ${name}, and what happens when they next run?
        fact: The command-line option ${name} is removed or renamed.
    unless:
      - {match: '["'' .]${name}["'' ;)]', where: change, lines: new, kinds: [source]}
      - {match: '["''.]${name}\b', where: file, lines: new}
      - {match: '\{${name}[}:]', where: file, lines: new}
    ask: Which deployments set ${name} today, and what changes for them once it is silently ignored?
    fact: The setting ${name} is no longer read in ${file}.
    answer: A fallback to the old name, or a refusal that names the new one.
    follow_up: Which value applies in its place, and who is told?
    trigger: a deployment with the old setting

  - id: new-required-setting
    max_lines: 100
    topic: existing settings
    failure: rollout
    weight: 72
    kinds: [source]
    in: [code, strings]
    any:
      - added: '(?:os\.environ\[|ENV\.fetch\(|(?i:(?:must|required?)_?(?:get)?_?env\w*)\(|getOrThrow\()["''](?P<name>\w+)["''](?:\]\s*(?:$|[^\s=])|\)\s*(?:$|[^\s{d]))|process\.env\.(?P<name>\w+)!(?:$|[^=])|env::var\("(?P<name>\w+)"\)(?:\?|\.expect|\.unwrap\(\))|(?:envconfig|env):"(?P<name>\w+).*required|"(?P<name>[A-Z_]+)"[)\]] (?:\?\?|\?:) throw'
      - added: 'if \(?(?:!process\.env\.|not os\.(?:getenv|environ\.get)\(["''])(?P<name>\w+)'
        with: [{match: '\b(?:throw|raise|exit)\b', where: block, within: 1}]
      - added: '${O_SETTING}'
        with:
          - {match: '^\W*(?:const |let |var |String )?(?P<variable>[\w.]+) :?= ', where: line}
          - {match: '^if\b.*(?:!\W?${variable}\b|not ${variable}\b|${variable} (?:==+ (?:""|null)|is None))', where: after, within: 2, as: check}
          - {match: '\b(?:throw|raise|panic|Fatal\w*|[eE]xit|Errorf|errors\.New)\b', where: function, of: check, within: 1}
    unless:
      - {match: '\b${name}\b', where: change, lines: old}
      - {match: '\b${name}\b', where: change, paths: ['*.yml', '*.yaml', '*.tf', '*.properties']}
      - {match: '\b(?:if|unless)\b.*${name}', where: around}
      - {match: 'OUT_DIR|CARGO_|"(?:HOME|PATH|PROFILE)"', where: line}
      - {match: '\.rake$|(?:^|/)(?:tasks|scripts?)/', where: path}
    ask: What happens in an environment where ${name} is not set yet, and who sets it there before this ships?
    fact: Line ${line} reads ${name} with no default, and no deployment file in the change sets it.
    answer: Where each environment gets the value, or a safe default.
    follow_up: Does a missing value stop the start-up, or only a later request?
    trigger: a deployment that lacks the new setting

  - id: enum-value-removed
    topic: stored values
    failure: compatibility
    weight: 74
    kinds: [source]
    status: [modified]
    in: [code, strings]
    only_new: false
    any:
      - removed: '${O_MEMBER}'
        path_words: [enum, type, status, state, kind, role, model, entity, schema, event]
        with: [{match: '${O_ENUM}', where: parent, lines: unchanged}]
      - removed: '${O_MEMBER}'
        path_words: [enum, type, status, model, constant]
        with: [{match: '${O_CHOICES}', where: statement, lines: unchanged}]
      - removed: '${O_NAMED}'
        with: [{match: '${O_ENUM}', where: parent, lines: unchanged}]
      - removed: '^    (?P<name>[A-Z]\w+)(?P<value>),$'
        languages: [rust]
        with: [{match: '${O_ENUM}', where: parent, lines: unchanged}]
      - removed: '${O_GO_MEMBER}'
        with: [{match: '^const \(', where: statement, lines: unchanged}]
      - changed: {from: '(?:${O_CHOICES}).*', gained: '^$', lost: '^[|"'': ]*(?P<name>(?P<value>\w+))'}
    unless:
      # The stored value stays, whatever it is now called.
      - {match: '${value}(?:\W|$)|^\W*${name}\b\W*(?:$|[,|])', where: file, lines: added}
      - {match: '(?i:error|operation)', where: parent}
      - {match: '${name|any_case}', where: change, kinds: [migration], lines: added}
      - {match: '(?i:permission)', where: parent}
    ask: What happens when a stored row, queued message or old client still carries the old ${name}?
    fact: "${name} leaves ${owner}, or its value changes."
    answer: A migration of stored values, or a reader that accepts the old one.
    follow_up: Does one such row fail alone, or its whole list?
    trigger: a stored value that no longer exists

  - id: enum-value-added
    topic: stored values
    failure: compatibility
    weight: 48
    kinds: [source]
    status: [modified]
    in: [code, strings]
    any:
      - added: '${O_MEMBER}'
        path_words: [enum, type, status, state, kind, role, model, entity, schema, event]
        with: [{match: '${O_STORED_ENUM}', where: parent, lines: unchanged}]
      - added: '${O_MEMBER}'
        path_words: [enum, type, status, model, constant]
        with: [{match: '${O_CHOICES}', where: statement, lines: unchanged}]
      - added: '${O_NAMED}'
        with: [{match: '${O_STORED_ENUM}', where: parent, lines: unchanged}]
      - added: '${O_GO_MEMBER}'
        with: [{match: '^const \(', where: statement, lines: unchanged}]
      - changed: {to: '(?:${O_CHOICES}).*', lost: '^$', gained: '^[|"'': ]*(?P<name>(?P<value>\w+))'}
    unless:
      - {match: '\b${name}\b|${value}', where: file, lines: removed}
      - {match: 'Error', where: parent}
      - {match: '\w', where: hunk, lines: removed, count: 2}
      - {match: '\w', where: siblings, count: 60}
      - {match: '\benum\b', where: line}
      - {match: '\benum (?:class )?\w*(?:Event|Notification|Message|Log)', where: parent}
    ask: What does an old client, or the previous release after a rollback, do when it meets ${name} in ${owner}?
    fact: "${owner} gains the value ${name}."
    answer: What each reader does with a value that it does not know.
    follow_up: Which switch sends it down a default branch?
    trigger: an old reader that meets the new value

  - id: job-changed
    topic: queued jobs
    failure: compatibility
    weight: 78
    replaces: [area-jobs]
    kinds: [source]
    in: code
    any:
      - changed: {from: 'def perform\b.*', lost: '^$', gained: '^(?P<name>\w+)(?:: | ?= ?)\S'}
        weight: 56
        ask: During the deploy or after a rollback, what does an old worker do with a job that carries ${name}?
      - changed: {from: 'def perform\b.*', to: 'def perform\b[^*]*$', gained: '^(?:[^:=]|:,|:$)*$'}
      - changed: {from: 'def \w+\(.*', to: 'def \w+\(.*'}
        with: [{match: '@(?:\w+\.)?(?:shared_)?(?:task|actor|job)\b', where: decorators}]
        unless: [{match: '${gained}(?:\)|, )', not: '^[^=]*$', where: statement}, {match: '\w${gained}(?:\)|:$)', not: '\(${gained}', where: statement}]
      - changed: {from: '.*\} = job\.data'}
      - changed: {from: '(?:[qQ]ueue\.add|send_task|asynq\.NewTask)\(["''](?P<job>[\w.:-]+)', lost: '^[\w.:-]+$'}
        in: [code, strings]
        ask: What runs the jobs that are still queued as ${job} when this ships?
      - changed: {from: 'function __construct\(.+', to: 'function __construct\(.+'}
        with: [{match: 'ShouldQueue', where: parent}]
      - removed: '^\s*class (?P<job>\w+(?:Job|Worker)) <'
        only_new: false
        unless: [{match: '\b${job} [<=]', where: change, lines: added}]
        ask: What happens to a ${job} that is queued, scheduled or waiting for a retry when this ships?
        fact: The job class ${job} is removed or renamed.
    ask: What happens to jobs that were queued with the old arguments when the new ${function} picks them up?
    fact: "${old_code} becomes ${code}."
    answer: Code that takes both forms until the queue has drained.
    follow_up: How long can a job wait, retries included?
    trigger: a job that waits through the deploy

  - id: stored-name-changed
    topic: stored names
    failure: compatibility
    weight: 68
    kinds: [source]
    in: [code, strings]
    changed:
      from: '(?P<name>\w*(?i:queue|topic|cookie|header|channel|event|bucket|routing|(?:cache|storage|session)_?key|task|job)(?i:_?(?:name|key|type|as|id))?)${O_SET_TO}(?P<was>["''][\w.:/-]{3,}["''])'
      to: '${name}${O_SET_TO}(?P<now>["''][\w.:/-]{3,}["''])'
    unless:
      - {match: '${was}', where: file, lines: new}
    ask: What is still stored, queued or sent under ${was}, and who reads it once the code uses ${now}?
    fact: "${name} goes from ${was} to ${now}."
    answer: A period in which both names are read, or why the old one is empty.
    follow_up: Old and new instances use different names. What is lost between them?
    trigger: data or messages under the old name

  - id: removed-name-still-used
    topic: removed names
    failure: compatibility
    weight: 80
    status: [modified]
    only_new: false
    any:
      - removed: '^(?:export |pub |async )*(?:(?:def|func|function|fn|fun) (?P<name>[A-Za-z][a-z]+[A-Z_]\w+)|(?:const )?(?P<name>[A-Z]+_[A-Z_]+)(?:: \w+)? = )'
        kinds: [source]
        with: [{match: '\b${name}\b', where: other_files, in: code, kinds: [source], as: use}]
      - removed: '^[\s-]*(?P<name>[A-Z]+_[A-Z_]+)[=:]'
        kinds: [config]
        with: [{match: '(?i:env)\w*\W+(?:get\W+)?${name}["''\s;]', not: ',|\|\||\?\?', where: other_files, kinds: [source], as: use}]
    unless:
      - {match: '(?:def|func|function|fn|fun|as|async|private|public|static) ${name}\b|\b${name}(?:: \w+| ?=[^=])|^(?:func \(.*\) )?${name}\(.*\{$', where: change, lines: new}
      - {match: '\b${name}\b', where: file, lines: new}
    ask: What does the remaining use of ${name} reach, now that it is gone from ${file}?
    fact: "${name} is removed here, and another changed file still uses it on line ${use_line}."
    answer: The definition that it now finds, or an edit that removes the use.
    follow_up: Which code outside this change still uses it?
    trigger: a run of the remaining use

  - id: default-changed
    topic: changed defaults
    failure: compatibility
    weight: 68
    kinds: [source, config]
    in: [code, strings]
    any:
      - changed:
          from: '(?P<name>\w*(?i:default)\w*)${O_SET_TO}(?P<was>${O_VALUE})'
          to: '${name}${O_SET_TO}(?P<now>${O_VALUE})'
        not: 'env\(["'']\w+["''], |export default'
      - changed:
          from: '(?P<lead>(?i:env|config|setting|option|opts|param|query|flag|args)[\w.]*(?:(?:\((?:&\S+ )?["'':][\w.:-]+["'']?, )|\S* (?:\|\||\?\?|or) |\S*unwrap_or\())(?P<was>${O_VALUE})'
          to: '${lead}(?P<now>${O_VALUE})'
        not: '(?i:\b(?:set(?:env)?|put|add|with)(?:[A-Z_]\w*)?\()'
      - changed: {from: '(?P<lead>set; \} = |^    \w+: (?:bool|int|str) = |@Value\("\S+:)(?P<was>\d+\b|${O_VALUE})', to: '${lead}(?P<now>\d+\b|${O_VALUE})'}
      - changed:
          from: '\b(?:def|function|fun|public) .*[(, ](?P<name>\$?\w+(?:: [\w\[\]]+)?(?: ?= ?|: ))(?P<was>${O_VALUE})'
          to: '${name}(?P<now>${O_VALUE})'
        not: '\bconst\b|\bfinal\b'
        unless: [{match: '${name}${was}', where: hunk}]
    unless:
      - {match: '(?i:version|image)', where: line}
      - {match: '(?i:colou?r|theme|icon|label)', where: statement}
    ask: Who relies on the default of ${was} today without setting it, and what changes for them with ${now}?
    fact: The default on line ${line} goes from ${was} to ${now}.
    answer: Who never set the value, and how they are told.
    follow_up: How does someone keep the old behaviour?
    trigger: a caller that never set the value

  - id: limit-changed
    topic: changed limits
    failure: compatibility
    weight: 66
    kinds: [source, config]
    in: [code, strings]
    any:
      - changed: {from: '${O_LIMIT_IS}', to: '${name}${O_SET_TO}(?P<now>${O_AMOUNT})', lost: '^\d', direction: down}
        ask: ${name} drops from ${was} to ${now}. How often does production need more than that, and what happens to those cases?
      - changed: {from: '${O_LIMIT_IS}', to: '${name}${O_SET_TO}(?P<now>${O_AMOUNT})', lost: '^\d', direction: up}
        max_lines: 10
        not: '(?i:timeout|delay|interval|length)'
        ask: ${name} grows from ${was} to ${now}. What was the old figure protecting, and what was measured to show that it holds at the new one?
      - changed: {from: '${O_LIMIT_IS}', to: '${name}${O_SET_TO}(?P<now>${O_AMOUNT})', lost: '^(?i:\w*(?:second|minute|hour|day)s?)$'}
      - changed: {from: '(?:if |if\().*?(?P<name>[\w.]+(?:\([\w.]*\))?) [<>]=? (?P<was>\d\d[\d_]*)', to: '${name} [<>]=? (?P<now>\d[\d_]*)', lost: '^\d'}
    unless:
      - {match: '${O_ASSETS}|compose', where: path}
      - {match: '(?i:width|height|version|status)', where: line}
      - {match: '(?i:backoff|retry\w*(?:delay|timeout)|m(?:ax|in)Timeout|debounce)', where: line}
      - {match: 'max_length|\.limit\(', where: line, not: '\b\d\d?\b'}
      - {match: '(?i:retry|signed_?url)', where: line, not: '(?i:retries|attempts)'}
      - {match: '\w', in: comments, where: hunk, lines: added, within: 1}
    ask: The figure for ${name} goes from ${was} to ${now}. Which records or callers in production lie between the two?
    fact: "${name} goes from ${was} to ${now}."
    answer: The measurement behind the new value.
    follow_up: Which other limit was chosen to fit the old value?
    trigger: a value between the old and the new limit

  - id: limit-added
    enabled: false
    topic: changed limits
    failure: compatibility
    weight: 54
    kinds: [source]
    status: [modified]
    in: code
    any:
      - added: '(?:^\s*|(?:const|static|final|val)(?: \w+)? )(?P<name>(?:\w+_)?MAX_\w+|[mM]ax[A-Z]\w+|\w+(?:_LIMIT|Limit))(?:: \w+)?(?: =|:) (?P<now>${O_AMOUNT})'
      - added: '(?:^\s*\.?|(?:const|static|final|readonly)(?: \w+)? )(?P<name>\w*(?i:timeout)\w*)${O_SET_TO}(?P<now>${O_AMOUNT}\)?)'
        not: '(?i:settimeout|idle|keep|socket|lock|cache|shutdown)'
        ask: Which legitimate call takes longer than the new ${name} today, and what state is left when it is cut off?
    unless:
      - {match: '(?i:retr|attempt|concurren|width|height|visible|depth|length: |\W0\b)', where: line}
      - {match: '${name|any_case}', where: change, lines: removed}
      - {match: '(?i:max|limit|timeout)|\b${now}\b', where: file, lines: removed}
      - {match: '\w', where: parent, lines: added}
      - {match: '${O_ASSETS}', where: path}
      - {match: '(?i:cache)', where: line}
    ask: How often does production go beyond ${now} today, and what do those callers do once ${name} applies?
    fact: "${name} is new in ${file}, and is set to ${now}."
    answer: The largest real value, and what happens above the limit.
    follow_up: How would you learn that it is reached?
    trigger: real use above the new limit

  - id: status-changed
    topic: old callers
    failure: compatibility
    weight: 70
    replaces: [area-api]
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {from: '${O_STATUS}', to: '${O_STATUS}'}
      - changed: {from: '${O_REFUSAL}', to: '${O_REFUSAL}'}
      - changed: {from: '${O_CODE}', to: '${O_CODE}'}
    with:
      - {match: '^(?:.*?(?P<word>(?i:bad|found|forbidden|unauthori|unprocessable|conflict|internal|content)))?', where: line, lines: old}
    unless:
      - {match: '${word|any_case}', where: hunk, lines: added}
      - {match: '\b${status}\b', where: hunk, lines: removed}
      - {match: '\w', where: hunk, lines: added, count: 3, within: 3}
      - {match: '[!=]=| (?:if|unless) ', where: line}
      - {match: 'SeeOther|\b30[37]\b', where: line}
    ask: Which clients branch or retry on the old answer from ${function}, and what do they do with ${status}?
    fact: "${old_code} becomes ${code}."
    answer: The clients that read the status, and how each treats the new one.
    follow_up: Which client now retries in vain, or gives up too early?
    trigger: an old client that reads the status

  - id: new-rejection
    max_lines: 30
    topic: old callers
    failure: compatibility
    weight: 62
    replaces: [area-api]
    kinds: [source]
    status: [modified]
    in: [code, strings]
    any:
      - added: '${O_GUARD}'
        with: [{match: '${O_REJECT}|\b(?:throw|raise) ', where: block, within: 1, lines: added}]
        unless: [{match: '^(?:if|s?[lL]og)', where: inside, within: 1}]
      - added: '^\s*(?:return .*${O_REJECT}|raise\b).* (?:if (?P<test>.+)|(?P<test>unless .+))'
      - added: '^\s*(?:await |if err := )?(?:[\w$.]+(?:\.|->))?(?P<test>_?(?:[vV]alidate|[eE]nsure|is_valid|check)[_A-Z]\w+)[!(]|^\s*require\((?P<test>${O_TEXT})\) \{'
        unless: [{match: '\w', where: hunk, lines: removed}]
        ask: How many real requests would fail ${test} today, and how will those callers learn that ${function} now refuses them?
    with:
      - {match: '\w', where: parent, lines: unchanged}
      - {match: '^(?:.*\.(?P<field>\w{4,})(?:[^(\w]|$)|\W*if \(?(?:!\s?|not )?(?P<found>\$?\w+)(?: ${O_NULL})?\W*$)?', where: line}
    unless:
      - {match: '[eE]nsure_?(?:[fF]ile|[dD]ir)', where: line}
      - {match: '${O_PLUMBING}', not: 'err := \S*(?i:validate)', where: line}
      # Failures of other calls, type checks and access checks are other matters.
      - {match: '${O_IN_TEST}(?i:status_?code|response|\bresp?\b|result|typeof|instanceof|is_err|ModelState|error|\bcan[A-Z_]\w+\()|(?i:permission|authori[sz]|check\w*_(?:mod|admin))', where: line}
      - {match: '\b(?:catch|except|rescue)\b|\b(?:main|constructor)\(', where: parent}
      - {match: '${O_REJECT}|\b(?:throw|raise)\b|\bif\b', where: function, lines: removed, within: 25}
      - {match: '${test}', where: change, lines: removed}
      # A record that is not found failed before, too.
      - {match: '${found}\W* :?= ', not: '(?i:req|body|param|data|payload|form|input)\w*\W+(?:get\W+)?\w*\W*$', where: before}
      # Nobody sends a field that this change brings in.
      - {match: '^(?:pub |public \S+ )?${field}(?:\??: | +[\w*\[{])', where: change, kinds: [source], lines: added}
      - {match: '(?i:config|setting|enabled|allowed|\.\.)', where: line}
    ask: How many real requests hit ${test} and succeed today, and how will those callers learn that ${function} now refuses them?
    fact: "${function} gains a check that can refuse, on line ${line}."
    answer: Logs or data that show nobody does this, or how they are moved first.
    follow_up: How is a record that is already in that state repaired?
    trigger: a request that used to be accepted

  - id: validation-added
    topic: old callers
    failure: compatibility
    weight: 66
    kinds: [source]
    status: [modified]
    in: [code, strings]
    any:
      - added: '^\s*validates(?:_\w+_of)? :(?P<name>\w+)'
        unless:
          # The field is new, so no old row has it.
          - {match: ':${name}\b|def ${name}\b', not: '^validates', where: change, kinds: [source, migration], lines: added}
          - {match: 'validates.* :${name}\b', where: file, lines: removed}
      - added: '^\s*(?:\* )?(?:\[(?:StringLength|MaxLength|Range|RegularExpression|EmailAddress|Url)\b|@(?:Size|Pattern|Max|Min|Email|MaxLength|Length|Matches|IsEmail|IsUrl)\b|#\[Assert)'
        with: [{match: '(?P<name>\w+)(?: \{ get|;|: )', where: decorators, lines: unchanged}]
        unless: [{match: '^[@#\[]', where: hunk, lines: removed}]
      - changed: {to: '^\s*["'']?(?P<name>\w+)["'']?(?::| =>?) .*(?:\.(?:max|min|regex|email|uuid|url)\(|m(?:ax|in)_length=|\|max:).*', lost: '^$', gained: '^[.|]?(?:max|min|regex|email|uuid|url)'}
    ask: Which stored records or existing callers break the new rule on ${name}, and what happens when they next save?
    fact: Line ${line} adds a validation to ${name}.
    answer: A count of the rows that fail it, and a clean-up for them.
    follow_up: What does a user see on editing another field?
    trigger: an old record that fails the new validation

  # One expression is edited in a small change. Each question asks for what no diff shows: old data, deployments, other systems.
  - id: condition-rewritten
    topic: changed conditions
    failure: compatibility
    weight: 55
    kinds: [source]
    max_lines: 200
    in: [code, strings]
    not: '\b\w?err\b|:=|\blet |#\[|(?i:time_?(?:equals|c[om]+p)|safe_?(?:equal|compare)|TryGetValue|typeof|\$\w+ = )'
    # A string that gave way to a name was only extracted.
    changed: {from: '${E_TEST}', lost: '^[^"''\w]*(?P<old>[A-Za-z_]\w*)|^[<>]|^[=!]=+ \w|^$', gained: '^(?:and |or )?\W*(?:\w+(?:\.|->|::))*(?P<new>[A-Za-z_]\w*)|[<>]'}
    any:
      - max_lines: 40
        with: [{match: '\b(?:if|unless)\b.*${gained}', where: line}, {match: '\b(?:if|unless)\b.*${E_MONEY}', where: line, lines: old, in: code}]
        unless: [{match: '(?:&&|\|\|)$', where: line, lines: old}, {match: '(?i:display|show|render|action|view|valid)', where: signature}, {match: '${test}', not: '(?:if|unless) \(?${test}', where: line}]
      - with: [{match: '(?P<setting>\b\w*(?i:config|settings|opts)(?:\.\w+)*\.(?:${gained}|${new})[\w.]*)', where: line}]
        ask: Which deployments have ${setting} set so that this branch of ${function} changes on upgrade, and how do their operators find out?
    unless:
      - {match: '${E_FRONT}', where: path}
      - {match: '${E_NULL}|\w\([^()]*${gained}|\.(?:value|String\(\))', where: line}
      - {match: '\w', where: hunk, lines: removed, count: 6}
      - {match: '\w', where: hunk, lines: added, count: 10, within: 6}
      - {match: '${lost}', where: change, kinds: [source], lines: removed, count: 4}
      - {match: '${E_OLD}', where: change, kinds: [source], lines: removed}
      # What is tested comes with this change, so nothing relies on it yet.
      - {match: '${E_NEW}', where: change, kinds: [source, migration], lines: added}
    ask: Which records were already billed or settled under the old condition ${test}, and which of them need correcting?
    fact: The condition on line ${line} goes from ${old_code} to ${code}.
    answer: Who or what is on the other side of the condition now, and what is done about them.
    follow_up: Which query would list them?
    trigger: a case that changes branch

  - id: key-format-changed
    topic: stored names
    failure: compatibility
    weight: 60
    kinds: [source]
    max_lines: 400
    in: [code, strings]
    # An old cache entry is only a miss.
    not: '${E_LOG}|(?i:route|HandleFunc|path = \[|@Get|throw|raise|error|cache_?key|\{[\w.]+\(["''])'
    changed: {from: '(?P<was>${E_FORMAT})', to: '(?P<now>${E_FORMAT})(?:[,;) ]|$)', gained: '^$|[:/_{-]|^\w+$'}
    any:
      - with: [{match: '^[^"''`]*(?i:key|\bid|_id|prefix|file_?name)\b[^=(]*(?:=|: )|^(?:return )?f?["`]\w+:\S+["`]', where: line}]
      - with: [{match: '(?i:key|file_?name)\w*\(|def \w*key', where: signature}]
      - changed: {from: '(?P<name>\b(?i:(?:header|cookie)\w+|\w+(?:identifier|prefix|salt|namespace)))(?:: \S+)?\s*= (?P<was>"[^" ]+"|''[^'' ]+'')', to: '${name}(?:: \S+)?\s*= (?P<now>"[^" ]+"|''[^'' ]+'')'}
        ask: What is still stored under ${was}, or expected under it by other systems, and what happens to that once ${name} is ${now}?
    ask: What is still stored or counted under ${was}, and who finds it once the code looks under ${now}?
    fact: The form of the key on line ${line} changes.
    answer: Whether old entries are moved, still read or left to expire.
    follow_up: While old and new code both run, which key does each use?
    trigger: an entry under the old key

  - id: option-changed
    topic: changed calls
    failure: compatibility
    weight: 50
    kinds: [source]
    max_lines: 120
    in: [code, strings]
    not: '${E_NOISE}|(?i:required|blank|null|description)'
    any:
      - changed: {to: '[(,].*', lost: '^$', gained: '^\{? ?${E_OPTION},? ?\}?$'}
      - added: '^\s+${E_OPTION},$'
        with: [{match: '\w', where: statement, lines: unchanged}]
        unless: [{match: '\w', where: hunk, lines: added, count: 2}, {match: '\b${new}\b', where: file, lines: removed}]
      - changed: {from: '[(,].*', gained: '^$', lost: '^\{? ?${E_OPTION},? ?\}?$'}
        unless: [{match: '\b${new}\b', where: file, lines: added}]
        ask: Which existing records or callers depend on ${option} here, and what happens to them now that the default applies?
      - changed: {to: '${E_OPTION}', lost: '^(?i:true|false)$', gained: '^(?i:true|false)$'}
        with: [{match: '\w', where: signature}]
    unless:
      - {match: '${E_FRONT}', where: path}
      - {match: '\w', where: hunk, lines: removed, count: 4}
      # The change itself shows what the option does.
      - {match: '\b${new}\b', not: '${new}(?:=|: )[:TtFf]', where: change, kinds: [source], lines: added}
    ask: With ${option} set here, which existing records or other callers are treated differently, and which of them should not be?
    fact: The options on line ${line} change.
    answer: What the option does here, and who needed the old setting.
    follow_up: Which similar calls still have the old setting?
    trigger: a case that relied on the old setting

  - id: endpoint-changed
    topic: other systems
    failure: compatibility
    weight: 54
    kinds: [source]
    max_lines: 150
    in: [code, strings]
    not: '${E_NOISE}|(?i:docs?\b|help|icon|image|\.(?:png|svg|md|html)|localhost|example\.|github|route|HandleFunc|like\(|#/)'
    changed: {from: '(?P<name>\w*(?i:ur[li]|endpoint|issuer|host|base))\b.*["''`](?P<was>(?:https?://|\w+\.\w+\.|[^"''` ]*/)[^"''` ]+)["''`]', to: '.*["''`](?P<now>[^"''` ]*[/.][^"''` ]+)["''`].*'}
    unless:
      - {match: '${E_FRONT}', where: path}
      - {match: '["''`]${was}["''`]', where: change, kinds: [source], lines: added}
      - {match: '\w', where: hunk, lines: removed, count: 6}
    ask: What has shown that ${now} works against the real system, and which existing links, tokens or clients are tied to ${was}?
    fact: The address on line ${line} goes from ${was} to ${now}.
    answer: What is tied to the old address, and a real call to the new one.
    follow_up: Which firewall rules or registered callbacks name the old one?
    trigger: a system that expects the old address


  - id: pattern-changed
    topic: old data
    failure: compatibility
    weight: 58
    kinds: [source]
    in: [code, strings]
    ask: Which values that are stored or sent today matched the old ${name} and fail the new one, or the other way round?
    fact: The regular expression on line ${line} is edited.
    answer: The two patterns run over real values, and what happens to those on which they differ.
    follow_up: Which input makes the new pattern slow?
    trigger: a real value on which the two patterns differ
    changed: {from: '(?P<name>\w*(?i:regex|pattern|_re\b)\w*).{0,40}[=(].*[\[\\].*', lost: '[\\\[\]|^$+*?]|^$'}
    with: [{match: '${lost}|${gained}', where: line, in: strings}]

  # Statements that come to, or leave, an existing function
  - id: branch-removed
    topic: changed conditions
    failure: compatibility
    weight: 56
    kinds: [source]
    status: [modified]
    in: [code, strings]
    max_lines: 600
    removed: ['^\s*(?:\} )?(?:else ?|el|els)?(?:${W_TEST})', '^\s*(?:case|when) (?P<test>[^(].*?):?$']
    with:
      # A named kind, which records and callers can still carry.
      - {match: '(?:==|^(?:case|when)|Contains\() ?(?:["'':]\w|\w+(?:\.|::)[A-Z]\w+)|\.[iI]s_?[A-Z]\w+\)? ?[{:]?$', not: 'Nil\b|Empty|env\(', where: line}
      - {match: '${W_OLD}', where: signature, lines: new}
      - {match: '\w', where: parent, lines: unchanged}
      - {match: '\w{3}', not: '(?i:\b_?s?log\w*\.|print|^(?:throw|raise)|error)', where: inside, lines: removed}
      # A branch that moved keeps its longest name.
      - {match: '^(?:.*\W(?P<word>[A-Za-z_]{7,}))?', where: line}
    unless:
      - {match: '${W_PLUMBING}', where: line}
      - {match: '\w', where: hunk, lines: added, within: 10}
      - {match: '\w', where: function, lines: added, count: 3}
      - {match: '${W_ASIDE}', where: path}
      - {match: '${test}|\b${word}', where: change, kinds: [source], lines: added}
      - {match: '["'']E[A-Z]{4,}["'']', where: line}
    ask: The branch for ${test} is gone. Which stored records, queued work or outside callers still carry that value, and what moves them off it?
    fact: The branch on ${test} is removed, and nothing is added in its place.
    answer: Why that case can't occur, or how the remaining code copes.
    follow_up: What would show in production that the case still occurs?
    trigger: a case that the removed branch handled

  - id: moved-to-background
    topic: new side effects
    failure: ordering
    weight: 62
    kinds: [source]
    status: [modified]
    in: code
    any:
      - changed: {from: 'perform_now|deliver_now|\.call\b', to: '(?P<step>[\w:.]+\.(?:perform_later|deliver_later|perform_async|perform_after_commit))'}
      - changed: {to: '^\s*(?:(?:go|void) (?P<step>[\w.]+)|(?P<step>[\w.]+)\.delay)\(', lost: '^(?:await|)$', gained: '^(?:go|void|\.delay)$'}
    unless: [{match: '\bgo func', where: hunk, lines: removed}]
    ask: "${step} now runs in the background. What expects that work to be done when ${function} returns, and who learns if it fails?"
    fact: Line ${line} no longer waits for the work.
    answer: What is seen before the work has run, and where its failure shows.
    follow_up: The work runs an hour late. What has changed in between?
    trigger: a read that comes before the background work

  - id: lock-added
    topic: concurrent calls
    failure: concurrency
    weight: 60
    kinds: [source]
    status: [modified]
    in: code
    added: '(?P<lock>[\w.@]*with_(?:advisory_)?lock|[\w.@]+\.(?:lock!|Lock\(\))|select_for_update|[fF]orUpdate\b|lockForUpdate|LOCK\.UPDATE|\block ?\(\w+\)|synchronized(?: ?\(\w+\))?|[\w:.]*Lock\w*(?:\.|::)(?:call|acquire)|[\w.]*(?:[aA]cquire|with)Lock)'
    with: [{match: '${W_OLD}', where: signature, lines: old}]
    unless:
      - {match: '${LOCK}', where: function, lines: old}
      - {match: '${W_ASIDE}', where: path}
    ask: "${function} now takes a lock with ${lock}. Which other code changes the same data without it, or takes its locks in another order?"
    fact: Line ${line} adds a lock to an existing function.
    answer: Every writer of the data, the lock that it takes, and how long a caller may wait.
    follow_up: The holder stalls on a slow call. What piles up behind it?
    trigger: a writer that does not take the new lock

  # New code that rests on a guess
  - id: first-of-several
    topic: one of several
    failure: ordering
    weight: 52
    kinds: [source]
    in: code
    # Only a record's own list: a local one was usually built a few lines above.
    added: '(?P<list>[\w$]+(?:\(\))?(?:(?:[?&!]*\.|->)\w+(?:\(\))?)*(?:[?&!]*\.|->)\w+s(?:\(\)|\.[dD]ata|\.active|\.all\(\))?)${N_FIRST}'
    with: [{match: '(?i:${N_MONEY}|fee|item|line|account|user|member|owner|address|email|identit|organi[sz]ation|customer|plan|price|discount|coupon|tax|incident|case|project|group|role|polic|provider|method|channel|stock|warehouse|fulfil|code|cluster|instance|container|image|artifact|resource|contact|device|factor|cert|phase|rule|team|task|product|integration|alarm|target)\w*s(?:\(\)|\.[dD]ata|\.active|\.all\(\))?${N_FIRST}', where: line}]
    not: '(?i:\blog|assert|\[0\] = |currency|\b(?:this|self)(?:\.|->)\w+\[)'
    unless:
      - {match: '${N_ASIDE}', where: path}
      # The list is ordered, counted, or used whole as well.
      - '${list}.{0,9}(?:\[[1i]\]|\.(?:last|sum|map|each|for)\w*\b)|(?i:\bsort|order_?by|\.order\(|\bsplit\(|\blimit\b|returning|(?:len|length|count|size)\b.{0,40}(?:[=!]=|>) ?1\b|\.one\?)'
      - {match: '(?i:first|only|single|\bone\b|same|multiple|assum)', in: comments, within: 4}
      - {match: '${list}', where: hunk, lines: removed}
    ask: In production, when does ${list} hold more than one, and what then makes the first the right one for ${function}?
    fact: The first of ${list} is taken; the function neither sorts nor counts them.
    answer: What guarantees a single item or a fixed order, or a test with two.
    follow_up: Do two runs pick the same one?
    trigger: a second item in the list

  - id: text-decides
    topic: text from outside
    failure: compatibility
    weight: 48
    kinds: [source]
    in: [code, strings]
    any:
      - added:
          - '(?i:message|\bmsg|description|\.error\(\)|stderr)(?:\(\))?(?:${N_HAS}| ===? |, )(?P<part>${N_WORDS})'
          - '(?P<part>${N_WORDS}) (?:not )?in (?:str\(e\w*\)|e\w*\.message)'
        with:
          - {match: '\b(?:if|when|unless|return|elif|elsif)\b.*(?i:contains|include|start|==| in )', where: statement}
          - {match: '(?i:\be\b|\bex\b|err|exception|status|cause)', where: line}
        ask: ${function} knows this error by the words ${part}. Which versions of its source use exactly those words, and who notices when one stops?
        not: 'idx_|index_'
        weight: 58
      - added:
          - '(?P<text>[\w.?]*(?i:url|host|hostname|domain|agent|origin|referr?er|email))(?:\(\))?${N_HAS}(?P<part>${N_WORDS})'
          - 'strings\.(?:Contains|HasSuffix)\((?P<text>[\w.]*(?i:url|host|domain|issuer|origin|email)), (?P<part>${N_WORDS})'
          - '(?P<part>${N_WORDS}) in (?P<text>str\([\w.]+\)|[\w.]*(?:url|host|email)\b)'
        not: '(?i:str\(e\w*\)|["''](?:\w+:/*|/.*)["''])'
        ask: ${function} looks for ${part} inside ${text} instead of parsing it. What happens when another value holds the same text by accident?
    unless:
      - {match: '${N_ASIDE}', where: path}
      - {match: '${part}', where: change, lines: removed}
      - {match: '${part}', where: other_files, kinds: [source]}
    fact: A branch depends on the text ${part}.
    answer: A code, type or parsed field to go by instead, or a test with real values.
    follow_up: What does its producer promise about this text?
    trigger: text that is worded differently

  - id: output-unescaped
    enabled: false
    topic: unescaped text
    failure: injection
    weight: 56
    kinds: [source, view]
    in: [code, strings]
    any:
      - added: ['(?:__html: |v-html="|mark_safe\(|(?:Html|Safe)\.Raw\(|innerHTML \+?= |\{!! |template\.HTML\()(?P<value>[a-zA-Z$][\w.$>-]*)(?:[^\w.(?]|$)', '(?P<value>[\w.]+)(?:\.html_safe\b| ?\| ?(?:raw|safe) ?\}\})']
        not: '(?i:saniti|purif|json|trans\b|icon|svg|nonce|css|style|script|event\.)'
        ask: ${value} goes into the page unescaped. Which part of it can a user write, and what strips a script from it?
      - added: '[?&]\w+="?(?:\$\{|#\{|\{)(?P<value>[\w.]*(?i:name|email|query|search|value|title|term|url|branch|text))\}'
        unless: ['(?i:encode|quote)']
        ask: ${value} goes into this query string unencoded. What does the receiver read when it holds `&`, `+` or `#`?
        weight: 50
    unless:
      - {match: '${N_ASIDE}', where: path}
      - {match: '(?i:escape|saniti[sz]e|purify)', within: 8}
      - {match: '${value}', where: change, lines: removed}
      - {match: '(?i:branding|config|theme|setting)', where: line}
    fact: Line ${line} inserts ${value} as it is.
    answer: Where the value comes from, and where it is escaped.
    follow_up: Which stored values already hold such characters?
    trigger: a value with special characters

  - id: record-deleted
    topic: deleted records
    failure: partial-failure
    weight: 52
    kinds: [source]
    in: code
    added:
      - '^\s*(?:await )?(?:\$this->)?(?P<record>[\w$.]+?)(?:\.(?:destroy|discard)!?(?:\(\)|\(\{ transaction \}\))?|(?:\.|->)delete\((?:&?(?:mut )?conn)?\)(?:\.await)?\??);?$'
      - '(?:session\.delete|[rR]epo(?:sitory)?(?:\.|->)(?:Delete(?:Async)?|delete|remove)|(?:tx|db)\.Destroy|(?:[cC]ontext|ctx|db)(?:\.\w+)?\.Remove|[mM]anager->remove)\((?P<record>\$?[a-z]\w{2,})\)'
    not: '(?i:client\.|cache|token|relayState)'
    with:
      # Records that others usually hang on.
      - {match: '(?i:user|account|org|organi[sz]ation|tenant|team|group|project|provider|customer|contact|plan|charge|product|category|role|client|store|channel|workspace|template|type|activity|integration|coupon|tax|collection|folder)s?(?:(?:\.|->)d|\))', where: line}
      - {match: '^[^(]*(?:\) \w*)?(?i:delete|destroy|remove)|class Destroy', where: around, lines: added}
    unless:
      - {match: '${N_ASIDE}', where: path}
      - {match: '(?i:(?:delete|destroy|discard|remove)\w*[!(])', where: file, lines: removed}
      - {match: '${LOOP}', where: around}
      - {match: '(?i:cascade|dependent: )', where: change, lines: added}
      # What refers to it is counted first, or deleted too.
      - '(?i:\bcount|amount|in_?use|(?:delete|destroy|discard)_?all)'
    ask: When ${function} deletes ${record}, what happens to the stored records and queued work that still refer to it?
    fact: A new path deletes ${record}.
    answer: Each thing that points at it, and whether that goes too, stays or blocks the delete.
    follow_up: What does a second delete return?
    trigger: a record that is still in use

  - id: purge-added
    topic: deleted records
    failure: growth
    weight: 60
    kinds: [source]
    in: [code, strings]
    added: '(?i:delete from|\.(?:delete|destroy)_all|(?:\.|->)delete\(\)|deleteMany|\.destroy\(\{|deleteFrom\(|diesel::delete|ExecuteDelete|RemoveRange)'
    with: [{match: '(?i:(?:_at|[a-z]date|published|created|timestamp|expir)\w*\W{0,4}(?:<|__lte?\b|\.l[te]\(|\.lessThan|: \{ \[?(?:op\.)?lt))', within: 4, lines: added}]
    unless:
      - {match: '${N_ASIDE}', where: path}
      - {match: '(?i:delete|destroy)', where: file, lines: removed}
      - {match: '(?i:create_?table)', where: change, lines: added}
      - {match: '(?i:\blimit \d)', where: statement}
      - {match: '(?i:create[_ ]?table|Schema::create)', kinds: [migration], lines: added}
    ask: How many production rows will the first run of this clean-up delete, and who still needs any of them?
    fact: New code deletes rows by their age.
    answer: The count in the largest installation, how the work is batched, and who reads old rows.
    follow_up: If it deletes too much, how do you get it back?
    trigger: years of old rows on the first run

  - id: creation-repeated
    topic: repeated requests
    failure: duplicates
    weight: 58
    kinds: [source]
    in: code
    added: '^\s*(?:return |await |(?:var |const |val |let )?\w+ :?= )*(?P<call>[\w.:]*(?:(?i:create)_?${N_MONEY}\w*|(?i:create)\w+Payment|${N_MONEY}\w*(?:\.|::)(?i:create)[\w.]*|\.(?:Refund|Pay|Charge)[A-Z]\w*))!?\('
    not: '\bbase\.|(?i:model|form|view|url|query|dto)'
    any:
      - with: [{match: '\[HttpPost\b|@PostMapping|(?:router|app)\.post\(|#\[post\(|Controller\b.*def create', where: signature, lines: added}]
      - with: [{match: '^def create$', where: signature, lines: added}, {match: 'controller', where: path}]
      - with: [{match: 'def perform|async perform\(|@(?:app\.|shared_)task', where: signature, lines: added}]
        unless: [{match: '(?i:unique)', where: file}]
        ask: If this job is retried or queued twice, what stops ${call} from taking effect twice?
    unless:
      - {match: '${N_ASIDE}', where: path}
      - '(?i:idempot|exist|already|conflict|duplicate)'
      - {match: '${call}', where: change, lines: removed}
    ask: If a client times out and sends this request again, what stops ${call} from taking effect twice?
    fact: A new endpoint or job calls ${call}.
    answer: The unique or idempotency key, and what the second request gets back.
    follow_up: What if the two arrive together?
    trigger: the same request sent twice

  - id: assumed-verified
    topic: who may do this
    failure: access
    weight: 62
    kinds: [source]
    in: code
    added: '(?P<flag>\w*(?:[vV]erified|[cC]onfirmed))(?::| =|=) *[tT]rue'
    not: '(?i:filter|where|bool)'
    with: [{match: '(?i:email)', within: 4}]
    unless:
      - {match: '${N_ASIDE}', where: path}
      - {match: '(?i:verif|confirm|token|otp)\w*\(|if .*(?i:verified)', not: '^(?:func|def|public|async|fun) .*[,(] ?\w*[tT]ok', where: around}
    ask: ${function} sets ${flag} to true outright. What proves that this person owns the address, and whose account could they claim otherwise?
    fact: The address is marked as verified by a constant.
    answer: The check, or the provider's promise, that stands behind it.
    follow_up: What is linked or granted because of this flag?
    trigger: someone else's address

  - id: cloud-right-needed
    part: outcome
    topic: the rollout
    failure: rollout
    weight: 54
    kinds: [source]
    status: [modified]
    in: code
    added:
      - '\b(?i:(?:amazon|aws)?(?:ec2|s3|iam|ecs|ecr|kms|autoscaling|elb|sqs|sns|route53|cloudwatch|dynamodb)_?(?:client)?)\.(?P<call>(?i:describe|list|put|create|delete|update|modify|attach|tag|copy)_?[A-Za-z]\w+)\('
      - '\bclient\.(?P<call>(?:conversations|usergroups|bookmarks|reactions|pins|files)_\w+)\('
      - '\bnew (?P<call>\w+(?:Object|Bucket|Upload|Parts?|Queue|Secret)\w*)Command\('
    not: '(?i:(?:get|put|head)_?object(?:Command)?\()'
    unless:
      - {match: '${N_ASIDE}', where: path}
      - {match: '${call}', where: file, lines: old}
      - {match: '${call}', where: change, lines: removed}
    ask: Which deployed roles or tokens lack the permission for ${call}, and what does ${function} do for them after this ships?
    fact: This file did not call ${call} before.
    answer: The permission that it needs, and who grants it before the deploy.
    follow_up: What has already been done by the time that it is refused?
    trigger: credentials that were set up before this change

  - id: browser-policy
    topic: response headers
    failure: compatibility
    weight: 52
    kinds: [source]
    in: [code, strings]
    any:
      - added: '(?i:cache-control\W+(?P<value>(?:public, ?)?(?:s-maxage|max-age)=[1-9]\d+))'
        ask: With ${value}, browsers and proxies keep this response. What goes wrong while they serve it after it has changed or been withdrawn?
      - added: '(?i:(?:set|add|append|insert|header)\w*[(\[]\W*(?P<value>content-security-policy|x-frame-options|strict-transport-security|cross-origin-\w+-policy)["''])'
        ask: Which embeds, clients or plain-HTTP installations that work today will browsers block once they get this ${value}?
    not: '(?i:immutable|static|asset)'
    unless:
      - {match: '${N_ASIDE}|(?i:static|asset)', where: path}
      - {match: '${value}', where: change, lines: removed}
    fact: Responses now carry ${value}.
    answer: Who was checked against the header, and how long browsers remember it.
    follow_up: How do you take it back from browsers that have seen it?
    trigger: a browser that obeys the new header

  # Old data
  - id: column-dropped
    topic: existing data
    failure: compatibility
    weight: 86
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: Once `${name}` is dropped, what happens to the previous release, still running or rolled back to, when it uses it?
    fact: The migration drops `${name}`.
    answer: The earlier release that stopped using it, and where its data lives on.
    follow_up: You roll back an hour later. Where does the data come from?
    trigger: the previous release running on the new schema
    invariant: Old and new code both work on the same data.
    added: '(?i:\bdrop[_ ]?(?:column|table)|\bremove_?(?:column|field|reference)|\bt\.remove :|DeleteModel|Schema::drop|alter table \S+ drop )'
    not: '(?i:\.down\b|drop (?:constraint|index|foreign|primary|key|default|check)|te?mp|#\w|(?:_|\b)old\b|backup|table \W+ \$)'
    with:
      - where: block
        match:
          - '(?:\bcolumn|dropTable table)Name[:=]\W*(?P<name>\w+)'
          - '(?:(?i:\bdrop(?: column| table)?)|t\.remove) +${D_NAME}(?P<name>\w+)'
          - '(?i:drop_?|remove_?|delete)(?i:column|table|field|reference|model|IfExists)?s?[( ]+(?:model_name=\S+ |\W\w+\W?, *)?(?:name[:=] ?)?\W{1,2}(?P<name>\w+)'
    unless:
      - {match: '${D_DOWN}|(?i:unused|no longer|stopped (?:read|us|writ))', where: before, in: [code, comments]}
      - {match: '${D_DOWN_FILE}', where: path}
      # A table that is rebuilt, or a column that the code gave up earlier.
      - {match: '(?i:(?:rename.* to|create table|add(?: column)?) ${D_NAME})${name}\b|SeparateDatabaseAndState', where: file}
      - {match: 'ignored_columns.*${name}', where: change, lines: old}

  - id: column-renamed
    topic: existing data
    failure: compatibility
    weight: 82
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: Between this migration and the last instance restarting, what happens to queries that still use the name `${name}`?
    fact: The migration renames `${name}` in one step.
    answer: A period in which both names work, or a deploy that stops the old code first.
    follow_up: You roll the code back. Which name does it ask for?
    trigger: the previous release running on the new schema
    added: '(?i:rename|new_column_name|alter table \S+ change )'
    not: '(?i:index|constraint|te?mp|_(?:old|new)\b|_[pf]?key|idx_)'
    with:
      - where: statement
        match:
          - '(?i:alter table \S+ change(?: column)?) \W?(?P<name>\w+)|(?i:rename(?: column)? \W?(?P<name>\w+)\W? to |alter table ${D_NAME}(?P<name>\w+)\W? rename to|sp_rename \W+(?P<name>[\w.]+))'
          - '(?:(?i:rename_?column)|alter_column)[( ]+\W\w+\W?, *\W(?P<name>\w+)\W?, *[:"''n]|(?i:rename_?(?:column|table|field|model)).*?(?:old_name=|old\w+Name=|\bname: |[( ])[:"''](?P<name>\w+)'
    unless:
      - {match: '(?i:change \W?${name}\W+${name}\b|new\W? to)', where: statement}
      - {match: '${D_DOWN}', where: before, in: [code, comments]}
      - {match: '${D_DOWN_FILE}', where: path}
      - {match: '(?i:(?:create table|add column) ${D_NAME})${name}\b|(?i:drop table)', where: file}

  - id: not-null-on-old-rows
    topic: existing data
    failure: compatibility
    weight: 80
    replaces: [area-data, new-column-empty, column-type-changed]
    kinds: [migration]
    in: [code, strings]
    ask: What fills ${column|this column} for the rows already in ${table|the table}, and for those that the previous release still inserts?
    fact: The column becomes NOT NULL; the migration shows no default or backfill.
    answer: A default, or a backfill and a release that always writes it, before the constraint.
    follow_up: The migration fails in production on one old row. What state is the deploy in?
    trigger: a table that already holds rows
    any:
      - added: '(?i:\badd(?: column)? +${D_NAME}(?P<column>\w+)\W* \w[^,]* not null *[,;])'
        not: '(?i:default|identity|serial|generated|constraint)'
      - added: '(?i:not null|null(?:able)?(?:[:=] ?|\()"?false|notNullable|change_column_null.*false)|\$table->(?:string|\w*[iI]nteger|boolean|text|foreignId|uuid|decimal|date\w*)\('
        with:
          - match: '(?i:alter table|add_?(?:column|reference)|alter_?column|change_column|\$table->|notNullable|<constraints)'
            not: '(?i:default|identity|serial|generated|is not null|drop not null|->nullable|->change|existing_nullable=False|modify|rename|\bchange |alter column \S+ \w+[^ t] not|oldNullable: false)'
            where: statement
          - {match: '${D_COLUMN}', where: statement}
    with:
      - {match: '${D_TABLE}', where: statement}
    unless:
      - {match: '${D_DOWN}|(?i:\bupdate\b.*\bset\b|update_all|update\(|delete from|\.commit\(|RunPython)', where: before, in: [code, strings, comments]}
      - {match: '${D_DOWN_FILE}', where: path}
      - {match: '${D_CREATE}|defaultValue', where: around}
      - {match: '${D_NEW_TABLE}', where: change, lines: added}
      - {match: '(?i:update_all|\bupdate\b.*\bset\b|change_column_default|find_each)', where: before}
      - {match: '(?i:alter column \S+ \w+(?:\(\w+\))? not null)', not: '(?i: set not)', where: statement}

  - id: constraint-on-old-rows
    topic: existing data
    failure: compatibility
    weight: 72
    replaces: [area-data, locking-index]
    kinds: [migration]
    in: [code, strings]
    answer: A query on production that finds no such rows, or a step that repairs them first.
    follow_up: One such row is written between your check and the deploy. What happens?
    trigger: an old row that breaks the new constraint
    not: '(?i:validate_|belongs_to|has_|drop|models\.Foreign|= (?:sa\.)?Column\()'
    any:
      - added: '(?i:create unique|\bunique ?(?:\(|key\b)|unique[:=] ?true|unique_?(?:constraint|together|index))'
        ask: If ${table|the table} already holds two rows that collide on this unique key, what does the migration do?
        fact: A unique key is added to an existing table; the migration shows no clean-up of duplicates.
      - added: '(?i:foreign[_ ]?key ?[(:]|\bforeign\(|add_?check_?constraint|add constraint \S+ check)'
        ask: If ${table|the table} already holds a row that breaks this constraint, what does the migration do?
        fact: A constraint is added to an existing table; the migration shows no clean-up before it.
    with:
      - {match: '${D_TABLE}', not: '${D_CREATE}|(?i:not valid|validate: false|nocheck|AlterField|\.references |remove_|drop_)', where: statement}
    unless:
      - {match: '${D_DOWN}|(?i:delete from|\bupdate\b.*\bset\b|duplicate|dedup|RunPython|->nullable|add[_ ]?(?:column|field|reference)|drop[_ ]?(?:constraint|foreign|index|fk_)|remove_(?:index|foreign)|alter table \S+ add [^cfu])', where: before, in: [code, strings, comments]}
      - {match: '(?i:add[_ ]?(?:column|field|reference)|drop constraint|>(?:string|uuid)\()', where: statement}
      - {match: '${D_DOWN_FILE}', where: path}
      - {match: '${D_CREATE}', where: around}
      - {match: '${D_NEW_TABLE}', where: change, lines: added}
      - {match: '${D_CREATE}', where: before, within: 12}
      - {match: '(?i:add[_ ]?column)', where: change, kinds: [migration], lines: added}

  - id: column-type-changed
    topic: existing data
    failure: compatibility
    weight: 68
    replaces: [area-data]
    kinds: [migration]
    in: [code, strings]
    ask: How long is ${table|the table} locked while ${column|this column} is converted, and which stored values would not survive it?
    fact: The migration changes the type of an existing column.
    answer: How each old value converts, and whether the table is rewritten.
    follow_up: Can the old type hold what is written after this, if you roll back?
    trigger: a large table with a value that does not convert
    added: '(?i:alter column \S+ (?:set data )?type\b|\bmodify (?:column )?\S+ \w|change_column[( ]|\btype_=sa\.|oldType: (?P<was>"[^"]+")|modifyDataType|alter column \S+ (?:n?var|n?char|int|dec|small|date))|->change\(\)|\.alter\(\)'
    not: '(?i:\b(?:medium|long)?text\b|\(max\)|bigint|varchar\(\d{3,}\)|nullable\()'
    with:
      - {match: '${D_TABLE}', where: statement}
      - {match: '${D_COLUMN}', where: statement}
    unless:
      - {match: ' type: ${was}', where: statement}
      - {match: '${D_DOWN}', where: before, in: [code, comments]}
      - {match: '${D_DOWN_FILE}', where: path}
      - {match: '(?i: after \w+)', where: statement}

  - id: locking-index
    topic: the migration's locks
    failure: rollout
    weight: 60
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: How many rows does ${table|this table} hold in production, and what happens to writes while this index is built?
    fact: An index is built on an existing table, with no concurrent or online option.
    answer: A concurrent or online build, or a table small enough that the lock does not matter.
    follow_up: The build waits behind one long transaction. What queues up behind the build?
    trigger: writes to a large table during the migration
    added: '(?i:create (?:unique |nonclustered )?index\b|\b(?:add|create)_?index[( ])'
    with:
      - {match: '${D_TABLE}', where: statement}
    unless:
      - {match: '(?i:concurrent|online|lock ?= ?none)', where: statement}
      - {match: 'disable_ddl_transaction', where: file}
      - {match: '${D_DOWN}', where: before, in: [code, comments]}
      - {match: '${D_DOWN_FILE}|(?i:sqlite|mysql)|\.php$', where: path}
      - {match: '${D_NEW_TABLE}', where: change, lines: added}

  - id: migration-rewrites-rows
    topic: existing data
    failure: rollout
    weight: 66
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    answer: The number of rows in production, batches if it is large, and a way back.
    follow_up: It stops halfway. What does a second run do?
    trigger: a table of production size, written to during the migration
    any:
      - added: '(?i:(?:^\s*|["''`])update\s+(?:\S+(?: as)?(?: \w+)?\s+set\b|\S+(?: \w\w?)?$)|^\s*update$)|\.update_all\b|\)(?:->|\.)update\(|objects\.update\('
        ask: How long does this update hold its locks on ${table|the table} in production, and what fixes rows the old code writes after it?
        fact: The migration updates existing rows in one statement.
      - added: '(?i:(?:^\s*|["''`])(?:delete from|truncate) )|\.(?:delete_all|destroy_all)\b|\)(?:->|\.)del(?:ete)?\(\)'
        weight: 76
        ask: Which production rows of ${table|the table} does this delete match, and how do you get them back if it matches too many?
        fact: The migration deletes existing rows.
      - added: '\bfor \w+ in (?P<table>\w+)\.objects\.|\bin \w+\.query\((?P<table>\w+)|(?P<table>[A-Z]\w+)(?:\.|::)(?:\S+\.)?(?:find_each|all\.each|all\(\))'
        ask: How many `${table}` rows does this loop visit in production, and what waits for it to finish?
        fact: The migration walks existing rows one at a time.
    with:
      - {match: '${D_TABLE}', not: '(?i:\blimit \d|\btop ?\(|@\w|(?:config\w*|settings|migrations\w*)\W* (?:set|where))', where: statement}
    unless:
      - {match: '${D_DOWN}|(?i:batch|chunk|(?:create|alter|replace) (?:function|proc|trigger))', where: before, in: [code, comments]}
      - {match: 'batch', where: statement}
      - {match: '${D_DOWN_FILE}', where: path}
      - {match: '${D_NEW_TABLE}', where: change, lines: added}
      - {match: '(?i:drop[_ ]?column|remove_column|\bwhere \w*id ?= ?[?:$])', where: file, lines: added}

  - id: migration-edited
    enabled: false
    topic: existing data
    failure: rollout
    weight: 70
    replaces: [area-data]
    kinds: [migration]
    status: [modified]
    in: [code, strings]
    ask: How does a database that has already run ${file} get this edit?
    fact: An existing migration is edited in place.
    answer: That it has run nowhere yet, or a new migration that brings the others to the same state.
    follow_up: How would you notice that old and fresh databases now differ?
    trigger: a database that ran the earlier version
    added: '(?i:\b(?:create|alter|add|drop|update|delete|insert|remove)(?:\b|_|col|ind|field)|not null|null(?:able|:)|default|varchar|unique|references| (?:integer|bigint|text|boolean|uuid|timestamp\w*)\b|table->|\bt\.\w|max_length)'
    not: '(?i:if (?:not )?exists|return |raise |\bid: )'
    with:
      - {match: '(?:^|/)\D{0,8}\d{3,}[^/]*(?:/\w+\.sql)?$|/V\d|/versions/', where: path}
    unless:
      - {match: 'changeSet', where: file, lines: added}
      - {match: '${D_DOWN}|^class .*ApplicationRecord', where: before, in: [code, comments]}
      - {match: '${D_DOWN_FILE}', where: path}
      - {match: 'Schema::create\(', where: around}
      - {match: '\w', where: hunk, lines: removed, count: 3}

  - id: cascade-delete
    enabled: false
    topic: existing data
    failure: compatibility
    weight: 62
    kinds: [migration, source]
    in: [code, strings]
    ask: When the parent is deleted, its rows in ${table|this relation} now go too. Which of them does anyone still need afterwards?
    fact: An existing table or model gains a cascading delete.
    answer: Which code deletes the parent, and why nothing needs these rows afterwards.
    follow_up: A parent is deleted by mistake. What can be restored?
    trigger: the deletion of a parent with children
    any:
      - added: '(?i:on_?\s?delete\W+(?:\w+\.)*cascade|cascadeOnDelete)'
        status: [added]
        with:
          - {match: '${D_TABLE}', where: statement}
          - {match: '(?i:alter table.* add constraint|add_?foreign_?key|create_foreign|->foreign\()', where: statement}
        unless:
          - {match: '${D_CREATE}|(?i:add[_ ]?column)', where: file}
          - {match: '${D_DOWN}', where: before, in: [code, comments]}
          - {match: '${D_DOWN_FILE}', where: path}
      - changed: {gained: '(?i:cascade)|:destroy|delete_all', to: '(?i:on_?delete\W+(?:\w+\.)*cascade)|dependent: :de\w+|CascadeType\.(?:REMOVE|ALL)|cascade=\W.*delete'}
        kinds: [source]
        with: [{match: '^(?:has_\w+ :(?P<table>\w+))?', where: statement}]

  - id: procedure-parameter
    topic: old callers
    failure: compatibility
    weight: 80
    replaces: [area-data]
    languages: [sql]
    kinds: [source, migration]
    status: [modified, renamed]
    in: code
    ask: While the previous release still calls ${function} without `${name}`, what happens to those calls?
    fact: "`${name}` is a new parameter with no default."
    answer: A default for the parameter, or a new version of the procedure beside the old.
    follow_up: You roll the code back and keep the database. Which calls fail?
    trigger: a call from the previous release
    added: '^\s*,?(?P<name>@\w+|p_\w+) +(?:AS )?[\w\[\].]+(?: ?\([\w, ]+\))?(?: READONLY)?,?\s*$'
    with:
      - {match: '(?i:^(?:create|alter) .*(?:proc|function))', where: statement, lines: unchanged}
    unless:
      - {match: '${name}\b', where: file, lines: old}

  - id: new-column-empty
    enabled: false
    topic: existing data
    failure: empty-input
    weight: 52
    replaces: [area-data]
    kinds: [migration]
    in: [code, strings]
    answer: What that value means to each reader, or a backfill.
    follow_up: Which filter or sum silently gets those rows wrong?
    trigger: a row written before this change
    added: '(?i:\badd[_ ]?(?:column|reference)\b|AddColumn<|\bAddField\(|alter table \S+ add |^\s*add \[)|\$table->.*nullable\(\)'
    any:
      - ask: Every existing row gets `${value}` in `${column}`. For which old rows is that wrong, and what corrects them?
        fact: "`${column}` is added with a default that also fills old rows; the change shows no backfill."
        with:
          - {match: '${D_COLUMN}', where: statement}
          - match: '(?i:default(?:Value)?[:= (]+\W?(?P<value>true|now\(\)|current_timestamp)|(?:amount|cents|count|total|status|type|role|verified)\w{0,6}[^\w:=].*default(?:Value)?[:= (]+\W?(?P<value>0|false)\b)'
            not: '(?i:add.*add )|updated|feature|account'
            where: statement
      - ask: Rows written before this change have no `${column}`. What does the new code that reads it do for them?
        fact: "`${column}` is added with no default or backfill."
        with:
          - {match: '${D_COLUMN}', not: '(?i:default(?:[^ ]| [^n])|not null|null(?:able)?[:=] ?false|constraint|generated|ManyToMany|deleted|ed_?by)', where: statement}
          - {match: '^(?:.*?(?i:(?P<key>\b\w*(?:_id|version|_type|status|role|currency|zone))\b))?', where: line}
          # Any use of a key counts; of another column, only one that null would break.
          - match: '(?:\.|->)(?:${key|any_case}\b|${column|any_case}(?:\.\w|->| ?[<>*+/] ))|(?:[<>*+/] |\[)[\w.]+\.${column|any_case}\b'
            not: '\.(?:clone|as_\w+|map)\('
            where: other_files
            kinds: [source]
            lines: added
            in: code
        unless:
          - {match: '\b(?:if|unless)\b.*\b${column|any_case}\b(?:[):]|$| [{&a])|${column|any_case}\W{0,2}(?:[?&]\.|\?\?|\|\||[!=]=+ ?n[ui]l|(?i:is.(?:not )?(?:null|none|some))|nil\?|present\?|blank\?|HasValue|or |unwrap_or)', where: change, lines: added, kinds: [source]}
    unless:
      - {match: 'migrations\..*migrations\.', where: statement}
      - {match: '(?i:\bupdate\b.*\bset\b[^@]*$|update_all|\.update\(|RunPython|backfill)', where: change, kinds: [migration]}
      - {match: '${D_DOWN}', where: before, in: [code, comments]}
      - {match: '${D_DOWN_FILE}', where: path}
      - {match: '${D_CREATE}', where: around}

  - id: column-now-nullable
    enabled: false
    topic: existing data
    failure: compatibility
    weight: 62
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    in: [code, strings]
    ask: What does the previous release, still running or rolled back to, do with the first null in `${column}`?
    fact: "`${column}` may now be null."
    answer: The code that relied on it, and what that code does now.
    follow_up: What has to be cleaned up before you can roll this back?
    trigger: a row that the old schema refused
    added: '(?i:drop not null|change_column_null.*true|allowNull: true)|\bnullable=True'
    with:
      - {match: '(?i:drop not null|change_?column|alter_column)', not: 'existing_nullable|onDelete', where: statement}
      - {match: '(?i:alter column \W?(?P<column>\w+)\W? drop)|(?:[cC]olumn|null)[( ]+\W\w+\W?, *\W(?P<column>\w+)', where: statement}
    unless:
      - {match: '${D_DOWN}', where: before, in: [code, comments]}
      - {match: '${D_DOWN_FILE}', where: path}

  # Concurrency and duplicates
  - id: check-then-act
    topic: overlapping calls to ${function}
    failure: duplicates
    weight: 84
    replaces: [area-api, area-data, area-jobs, slow-before-ack, effect-before-commit, missing-record]
    kinds: [source]
    in: [code, strings]
    ask: If two calls to ${function} overlap, what stops both from passing this check?
    fact: ${field} is checked on line ${line} and written on line ${write_line}; the function shows no lock or conditional update.
    answer: A claim that only one can win, such as a unique key, a conditional update or a row lock, taken before any effect.
    follow_up: The second call arrives after the first has passed the check and before it commits. What does each one do?
    trigger: two calls for the same record that arrive together, both before either has written
    invariant: The work is done once for each record, however many calls overlap.
    any:
      # A state is read, and set later.
      - added: '\b(?:if|unless)\b.*?\b(?P<record>[a-zA-Z_]\w*)(?:\??\.|->|\[["''])(?:get|[iI]s_?)?(?P<field>${C_DONE}(?:_?[aA]t)?)\b'
        not: '(?i:\b(?:res|resp|response|result|err|error|e|req|request|params|self|this|\w+_?in)(?:\??\.|->)(?:get)?stat)'
        with:
          - {match: ['${C_EXIT}', '${DB_WRITE}'], where: block}
          - match:
              - '\b${record}(?:\.|->|\[["''])(?:(?:is_?)?${field|any_case}["''\]]{0,2} ?=[^=]|set${field|any_case}\(|${field}!)'
              - '(?i:update\w*[!(]|update .* set |\.set\().*\b${field|any_case}\b'
              - '\b(?i:set|update)_?\w*${field|any_case}\('
              - '\b(?i:mark_?(?:as_?)?\w*${C_DONE})'
            where: after
            as: write
          - {match: ['${DB_WRITE}', '\b[mM]ark_?\w+[!(]', '\.(?:Exec|exec|query|update|Update)\w*\('], where: after}
          - {match: ['${EFFECT}', '${C_DELIVERY}', '${RETRY}', '(?i:paid|processed|fulfil|settled|captured|shipped|refund|payout|charge|credit|balance|redeem|coupon|invit|reserv|_later\b|enqueue|\.delay\()']}
      # The same, by shape alone: a value is tested for, and then stored.
      - added: '\bif\b.*?\b(?P<field>\w+)["''\])(]{0,2} ?(?:===?|\.equals\() ?(?:["''](?P<value>[\w-]+)["'']|(?P<value>\w+(?:\.|::)[A-Z]\w+))'
        with:
          - {match: '${C_EXIT}', where: block}
          - {match: '(?:\.|->|\b(?i:set) |[{,(] ?)(?:set)?${field|any_case}["''\]]{0,2} ?[=:(] ?["'']?${value}\b', not: '^(?:if|else|\} else)\b[^;]*$', where: after, as: write}
          - {match: ['${DB_WRITE}', '\.(?:Exec|exec|query|update)\w*\('], where: after}
      - added: '\bif\b.*?\b(?P<field>[sS]tatus|state) ===? '
        with:
          - {match: '${C_EXIT}', where: block}
          - {match: '(?i:\bselect\b.*)\b${field|any_case}\b', where: before}
          - {match: '(?i:\bupdate\b.*\bset\b).*\b${field|any_case}\b', where: after, as: write}
      # A row is looked for, and inserted later.
      - added:
          - '\b(?:if|unless)\b.*?(?P<field>[\w.]*(?i:exists?\w*|already_?\w+|(?:is|has|was)_?(?:been_?)?(?:processed|seen|handled|duplicate)\w*))\b'
          - '\bif\b.*\b(?P<field>[\w.]+\.(?:query|find\w*|filter|where)\(.*\))\.(?:first|count|one_or_none)\('
        not: '!|\b(?:not|unless)\b|(?i:file|path|dir\b|directory|\bos\.|\bfs\.|_exists\(|IsNotExist|ErrNotExist)'
        weight: 72
        fact: The look-up on line ${line} comes before the insert on line ${write_line}; the change shows no unique key or lock.
        with:
          - {match: '${C_EXIT}', where: block}
          - {match: ['${DB_READ}', '(?i:(?:repo\w*|store|dao|db|redis|objects)\b.*(?:exist|processed|seen|already))', '\.exists\?'], within: 6}
          - match:
              - '(?i:\binsert\s+into\b|\b(?:\w*repo(?:sitory)?|\w*store|\w*dao|db|session|prisma|objects)(?:\.\w+)?(?:\.|->)(?:add|create|insert|record|mark_?\w*)(?:Async)?\()'
              - '\b[A-Z]\w+(?:\.|::)create!?\(|\.save\(new '
            where: after
            as: write
        unless:
          - {match: '${C_UNIQUE}', where: change}
      - added: '\b(?:if (?:not |\(?!)|unless )\(?(?:await )?(?P<field>[\w.:>$-]+\(.*(?:\.|->)exists\(\)|\w+\.exists\?|\w*(?:[rR]epo\w*|[sS]tore)\.[eE]xists\w*)'
        weight: 72
        fact: The look-up on line ${line} comes before the insert on line ${write_line}; the change shows no unique key or lock.
        with:
          - {match: '(?:\.|::|->)(?i:create|insert|save)(?:Async)?[!(]', where: block, as: write}
        unless:
          - {match: '${C_UNIQUE}', where: change}
      # The same through helpers.
      - added: '\bif\b.*?\b(?P<field>(?i:(?:already|is|was|has)_?(?:been_?|already_?)?(?:processed|handled|seen|sent|paid|duplicate))\w*)[?(]'
        fact: ${field} on line ${line} and the mark on line ${write_line} are separate steps; the function shows no lock.
        with:
          - {match: '${C_EXIT}', where: block}
          - {match: '\b(?i:(?:mark|record|remember|set)_?(?:as_?)?\w*(?:processed|handled|seen|sent|paid|done|event))', where: after, as: write}
    unless:
      - '${LOCK}'
      - '${C_ATOMIC}'
      - {match: 'DbUpdateException|Channel<', where: file}

  - id: find-then-create
    topic: overlapping calls to ${function}
    failure: duplicates
    weight: 67
    kinds: [source]
    in: code
    ask: If two calls to ${function} both find nothing here, what keeps them from creating two rows?
    fact: It looks the row up and creates it on line ${create_line} if there is none; the change shows no unique key or lock.
    answer: A unique key, and what the call that loses does with the violation.
    follow_up: Two rows exist after all. Which one does the next look-up return, and who notices?
    trigger: two first calls that arrive together
    invariant: There is at most one such row.
    any:
      - added: '(?P<call>\b(?:find_or_create_by!?|first_or_create!?|firstOrCreate|updateOrCreate))[( ]'
        not: '\b(?:def|function|async) '
        ask: If two calls to ${function} both find nothing in ${call}, what keeps them from creating two rows?
        fact: ${call} reads and then inserts; the change shows no unique key or lock.
        unless:
          - {match: '(?i:seed|tasks?/|commands?/|scripts?/|populate|random|factor|dummy|setup)', where: path}
      - added:
          - '^\s*if \(?(?:not |! ?)\$?(?P<row>\w+)\)?(?::| \{|$)'
          - '^\s*if \(?\$?(?P<row>\w+) (?:is None|===? (?:null|nil)|is null)\)?(?::| \{|$)'
        with:
          - {match: '\b${row}\b.{0,20}=.*(?i:\.query\(|\.objects\.|(?:\.|::|->|\b)(?:find|get)_?(?:one|first|unique|by)|repo\w*(?:\.|->)(?:get|find)|firstOrDefault)', where: before, within: 8}
          - {match: '(?i:(?:\.|::|->|= )(?:create|insert)(?:Async)?\(|\b(?:\w*session|db|\w*context\.\w+)\.add(?:Async)?\(|persist\(|\.save\(new )', where: inside, as: create}
    unless:
      - '${LOCK}'
      - '${C_ATOMIC}'
      - {match: '${C_UNIQUE}', where: change}
      - {match: '(?i:existing[A-Z]\w+[A-Z]|\w+Id == .*&& .*Id ==)', within: 8}

  - id: limit-checked-then-used
    topic: overlapping calls to ${function}
    failure: concurrency
    weight: 73
    kinds: [source]
    in: code
    ask: If two calls to ${function} pass this check of ${amount} at the same moment, what keeps the two together within the limit?
    fact: The check on line ${line} and the write on line ${write_line} are separate steps; the function shows no lock.
    answer: A conditional update or a row lock that makes check and write one step, or why a small overshoot is fine.
    follow_up: Someone sends fifty of these at once on purpose. How far past the limit do they get?
    trigger: two requests that each fit, but not together
    invariant: The limit holds however many calls overlap.
    added: '\bif\b.*?(?P<amount>[\w.$>-]*(?i:balance|stock|seats|quota|credits|remaining|available|count|redemptions|uses)\w*)(?:\(\))? (?:<|>=?) [A-Za-z_$]'
    with:
      - {match: '\b(?:return|raise|throw)\b', where: block}
      - {match: ['(?i:balance|stock|quota|credits|remaining|available)\w*(?:\(\))? <', '>=? [\w.$>:-]*(?i:max|limit|quota|seats|capacity)'], where: line}
      - {match: ['${DB_READ}', '(?i:\.count\b|getCount|count_?by)'], not: '^(?:def|func|public|private)', within: 12}
      - {match: '${DB_WRITE}', where: after, within: 30, as: write}
    unless:
      - {match: '(?i:delete|empty)', where: signature}
      - '${LOCK}'
      - '${C_ATOMIC}'
      - {match: '(?i:lock)', where: before}

  - id: retry-in-handler
    topic: overlapping calls to ${function}
    failure: retries
    weight: 82
    replaces: [area-api, area-jobs, slow-before-ack, effect-before-commit, retry-not-idempotent]
    kinds: [source]
    in: code
    ask: Who retries here, we or the sender? If it redelivers while ${call} is still retrying, how many emails go out?
    fact: ${call} retries inside ${function|the handler}, before the sender has its answer.
    answer: An outbox row written with the state and sent by a worker, so that the handler answers at once and one side retries.
    follow_up: The mail server hangs for a minute and the sender gives up after ten seconds. How many copies are running by then?
    trigger: a slow mail server, so that the sender times out and delivers again
    invariant: One event has its effect once, however often it is delivered.
    any:
      - added: '\b(?P<call>[\w.]*(?i:retry|retries|retriable|backoff)[\w.]*)(?:\(| do\b| \{)'
        not: '^\s*(?:@|(?:export |async |pub |private |public |static )*(?:def|func|function|fn|fun) )'
        with:
          - {match: ['${EFFECT}', '(?i:\b(?:send|notify|e?mail|confirm|receipt)\w*[(,):]|_?send_?with|mailer|notifier|deliver_now)'], where: block}
      # The helper that it calls is in the change, and retries.
      - added: '(?P<call>\b\w*(?:[sS]end|[nN]otify|[eE]mail|[rR]eceipt|[cC]onfirm|deliver\b)\w*)\('
        not: '\b(?:def|func|function|fn|fun|void) |\b(?:res|reply|response)\.'
        with:
          - {match: '\b(?:def|func|function|fn|fun|void|Task|const)\b[^=]*\b${call} ?[(=]', where: change, as: helper}
          - {match: ['^(?:for|while)\b.*(?i:attempt|tries|retr|range)', '(?i:^@.*(?:retry|backoff)|\bretry\w*[(.]|with_?retr|^retry$)'], of: helper}
          - {match: ['\b(?:catch|except|rescue)\b', 'err [!=]= nil', '(?i:retry|backoff)'], of: helper}
      - added: '\b(?P<call>${C_SEND})\('
        with:
          - {match: '${EFFECT}', where: statement}
          - {match: '^(?:for|while)\b.*${RETRY}', where: around}
    with:
      - {match: ['${C_DELIVERY}', '(?i:hooks?(?:\b|_|controller)|_callback\b|\b(?:event|evt)\b)'], where: file}
      - {match: '(?i:paid|payment|order|invoice|purchase|status|hook)'}
    unless:
      - {match: '(?i:idempotency|outbox)'}
      - {match: '(?i:worker|\bjobs?\b|task|cron|drain|relay)', not: '\bTask\b', where: signature}
      - {match: '(?i:queue|job)', where: line}

  - id: sequential-duplicate-test
    part: outcome
    topic: overlapping calls to ${function}
    failure: proof
    weight: 70
    replaces: [area-tests]
    kinds: [test]
    in: [code, strings]
    ask: Which test fails when the two deliveries arrive together?
    fact: ${function|The test} sends them one after the other, and no changed test runs anything at the same time.
    answer: A test that releases two calls together, and counts one effect.
    follow_up: Take the duplicate check away and put a sleep in its place. Which test notices?
    trigger: two deliveries that overlap, which no test sends
    any:
      - added: '(?P<call>[\w.]*\b\w*(?i:post|deliver|handle|webhook|process|receive|consume|serveHTTP|send|perform|inject|notify|\bon_?(?:pay|paid|event)|\bhit\b|\bfire)\w*)[( ]'
        not: '\b(?:def|func|function|fn|fun|void|it|test|describe|assert_\w+|verify|const \w+ = \(\) =)\b'
        with:
          - {match: '(?:^|[^\w.])${call}[( ]', not: '\b(?:assert_\w+|verify|toHaveBeenCalled\w*)\b', where: after, as: again}
      - added: '\brange\(2\)|\brange 2\b|\b2\.times|< 2;|\b0\.\.2\b|repeat\(2\)'
        with:
          - {match: '(?i:post|deliver|handle|webhook|process|receive|consume|serveHTTP|send|perform)', where: block}
    with:
      - {match: '(?i:duplicate|twice|idempot|replay|redeliver|same_? ?(?:event|webhook|message)|second_? ?deliver|once|repeated|retried)', not: '(?i:token|login|factor)', where: around}
      - {match: '(?i:hook|callback|consum|event|\bevt|deliver|payload|paid|payment)', where: file, within: 12}
      - {match: '(?i:paid|\bpay|hook|charge|mail|receipt|confirm|refund|order)', where: change}
    unless:
      - {match: '${C_TOGETHER}', where: tests}

  - id: read-modify-write
    topic: concurrent updates
    failure: concurrency
    weight: 76
    kinds: [source]
    in: code
    ask: If two calls to ${function} read the same ${field} before either saves, which update is lost?
    fact: ${field} is computed from the value that was read, and saved on line ${save_line}; the function shows no lock.
    answer: An update that the database computes (`SET n = n + 1`), a row lock, or a version that the write checks.
    follow_up: A hundred of these arrive in one second for the same row. What is the value afterwards?
    trigger: two updates of the same row at the same moment
    invariant: Every update counts exactly once.
    any:
      - added: '\b(?P<record>\w+)(?:\.|->)(?P<field>\w*${C_LEDGER}\w*) ?(?:[-+]=|\+\+|--)'
        not: '\b(?:self|this|result|stats|summary|metrics|report)(?:\.|->)'
        with:
          - {match: ['\b${record}(?:\.|->)(?i:save)', '(?i:save|update|replace|persist)\w*\((?:\w+, )?[&$]?${record}\b', '\.(?:[cC]ommit|SaveChanges\w*)\('], where: after, as: save}
          - {match: '\b${record}\b.{0,30}=.*(?i:get|find|load|fetch|query|first|single)', where: before}
      - fact: The new ${field} is computed from the value that was read; the function shows no lock.
        added:
          - '\b(?P<field>\w*${C_LEDGER}\w*)["'']? ?(?:=>?|:) ?\$?(?P<record>\w+)(?:\.|->)\w*${C_LEDGER}\w* [-+] '
          - '\b(?P<record>\w+)(?:\.|->)set(?P<field>\w*${C_LEDGER}\w*)\(\$?\w+(?:\.|->)get\w+\(\)(?: [-+] |\.(?:add|subtract)\()'
        with:
          - {match: '(?:[=:(] ?\$?|=> ?\$)${record}(?:\.|->)(?:get)?${field|any_case}\b', where: line}
          - {match: ['${DB_WRITE}', '(?:\.|->)update\(', 'UpdateAsync\('], within: 6}
      - added: '\b(?P<fresh>\w+) :?= (?P<field>(?:\w+(?:\.|->))?\w*${C_LEDGER}\w*) [-+] \w'
        with:
          - {match: '${DB_READ}', where: before}
          - {match: '(?i:\bupdate|\.set_?\w*\().*\b${fresh}\b', where: after, as: save}
    unless:
      - '${LOCK}'
      - '${C_ATOMIC}'
      - {match: '\bF\(|increment', where: statement}

  - id: lock-removed
    topic: concurrent updates
    failure: concurrency
    weight: 86
    kinds: [source]
    in: [code, strings]
    ask: With ${lock} gone from ${function}, what keeps two callers from running this at once?
    fact: The change removes ${lock}, and the function takes no other lock.
    answer: What the lock protected, and the constraint or single owner that protects it now.
    follow_up: Two requests for the same record now run side by side. Walk through both, line by line.
    trigger: two callers in this code at the same moment
    invariant: Only one caller at a time changes this state.
    removed: '(?P<lock>[\w.]+\.R?Lock\(\)|\bFOR (?:NO KEY )?UPDATE\b|\b\w*(?:for_update|[fF]orUpdate)\b|\bwith_(?:advisory_)?lock\b|\.lock!|\bsynchronized\b|@Synchronized|\block ?\(\w+\)|\bwith [\w.]*lock\b|pg_advisory\w*lock|\bwithLock\b|\.lock\(\))'
    with:
      - {match: '\w', where: signature, lines: unchanged}
    unless:
      - {match: ['${LOCK}', '(?i:atomic|concurrent)', '${C_ATOMIC}'], lines: new}
      - {match: '${LOCK}', where: change, lines: added, kinds: [source]}

  - id: transaction-removed
    topic: partial failure
    failure: partial-failure
    weight: 78
    kinds: [source]
    in: code
    ask: Now that ${function} has no transaction, what is left behind if it fails between two writes?
    fact: The change removes ${transaction}, and the function opens no other.
    answer: Which writes must stand or fall together, and what undoes or finishes the first when the second fails.
    follow_up: The process is killed right after the first write. Who finds the half-done work?
    trigger: an error or a crash between two of the writes
    invariant: The writes stand or fall together.
    removed: '(?P<transaction>[\w:.]*\.(?:[tT]ransaction|atomic|\$transaction|withTransaction|BeginTx|BeginTransaction\w*)\b|@Transactional|DB::transaction)(?:\(| do\b| \{|$)'
    not: '(?i:readOnly)'
    with:
      - {match: '\w', where: signature, lines: unchanged}
      - {match: ['${DB_WRITE}', '\.(?i:create|update|delete|destroy|exec)\w*[!(]'], lines: new, count: 2}
    unless:
      - {match: '${TRANSACTION}', lines: new}
      - {match: '${TRANSACTION}', where: change, lines: added, kinds: [source]}

  - id: outer-connection
    topic: transactions
    failure: concurrency
    weight: 83
    kinds: [source]
    in: code
    ask: This call uses ${outer}, not ${tx}. What does it see of the open transaction, and what undoes it on a rollback?
    fact: It stands inside the transaction that opens on line ${open_line}.
    answer: The call made through the transaction, or why it must stay outside and can't wait for a lock or a connection that the transaction holds.
    follow_up: Every connection of the pool is in such a transaction, and each needs a second one. What happens?
    trigger: a rollback after this call, or a pool with no free connection
    invariant: All the work of the transaction runs on its connection.
    added: '(?:^|[^\w.])(?P<outer>(?:\w+\.)?(?:db|DB|pool|prisma|knex|conn))(?:\.\w+[.(]|[,)(])'
    not: '(?i:transaction|\bbegin|\b(?:tx|trx|txn|tnx)\b)'
    any:
      - with:
          - {match: '\b${outer}\.(?:\$|with|With)?[tT]ransaction\w*\((?:\w+, )?(?:func\(|async \(?|\()?(?P<tx>tx|trx|txn|tnx|t|client|manager)\b', where: around, as: open}
      - languages: [go]
        with:
          - {match: '^(?P<tx>\w+), \w+ :?= ${outer}\.Begin', where: before, as: open}
          - {match: '\b${tx}\.Commit\(', where: after}
    unless:
      - {match: '\b${tx}\b', where: statement}

  - id: return-in-transaction
    topic: transactions
    failure: partial-failure
    weight: 72
    kinds: [source]
    in: code
    ask: When ${function} returns here, are the writes that the transaction has made so far committed or rolled back?
    fact: The return is inside the transaction that opens on line ${open_line}.
    answer: Which of the two is meant, and a test that takes this exit and then reads the rows.
    follow_up: What does the caller believe was stored after this exit?
    trigger: the input that takes this early exit
    any:
      - languages: [ruby]
        added: '^\s*return\b'
        with:
          - {match: '\b(?:transaction|with_lock)\b.* do\b', where: around, as: open}
          - {match: '\.(?:save|update|update_all|destroy|create|discard)!?(?:\(|$)|Service\.call', not: '^return', where: before, within: 40, as: write}
          - {match: '\b(?:transaction|with_lock)\b.* do\b', where: around, of: write}
        unless:
          - {match: '\w', in: comments, where: line}
      - languages: [go]
        added: '^\s*return\b'
        ask: When ${function} returns here, what ends the transaction and frees its locks?
        fact: The return comes between the begin on line ${open_line} and the commit, and no rollback is deferred.
        with:
          - {match: '^(?P<tx>\w+), \w+ :?= .*\.Begin(?:Tx|x)?\(', where: before, as: open}
          - {match: '\b${tx}\.Commit\(', where: after}
        unless:
          - '^defer\b.*(?:func|[rR]ollback)'
          - {match: '[rR]ollback', where: before, within: 4}
          # The return for a failed begin has nothing to end.
          - {match: ', err :?= .*\.Begin', where: before, within: 2}
      - languages: [typescript, javascript, python, java, kotlin, csharp, php]
        added: '\breturn\b'
        ask: When ${function} returns here, what ends the transaction and frees its locks?
        fact: The return comes between the begin on line ${open_line} and the commit, with no rollback before it.
        with:
          - {match: ['\(["''`]BEGIN\b', '(?:::|->|\.)(?:beginTransaction|startTransaction)\(', 'setAutoCommit\(false'], where: before, as: open}
          - {match: '(?i:\bcommit)', where: after}
        unless:
          - {match: '(?i:rollback|commit)', where: before, within: 3}
          - {match: '(?i:rollback)', where: statement}

  - id: unawaited-work
    topic: work that nobody waits for
    failure: partial-failure
    weight: 66
    kinds: [source]
    in: code
    ask: If the process stops before ${call|this goroutine} ends, the caller has already heard of success. What redoes the work?
    fact: ${function} starts it and does not wait for its result.
    answer: The result awaited, or the work put on a durable queue, or why losing it does no harm.
    follow_up: A deploy restarts the process a moment after the response went out. What is lost?
    trigger: a failure or a restart after the caller has had its answer
    any:
      - languages: [typescript, javascript]
        added: '\.(?P<call>forEach)\(async\b'
        weight: 78
        ask: "`forEach` does not wait for its async callback: what runs before those calls end, and who sees one fail?"
        with:
          - {match: '\bawait\b', where: block}
      - languages: [typescript, javascript]
        added: '^\s*(?:void )?(?P<call>[\w.]*\b(?:send[A-Z]\w+|save\w*|charge\w*|refund\w*|insert\w*|persist\w*|process[A-Z]\w+))\('
        with:
          - {match: '\basync\b', where: signature}
          - {match: ['^(?:void )?[\w.]*\b${call}\(.*\);?$'], where: statement}
          - {match: ['${EFFECT}', '${DB_WRITE}', '^void .*(?:process|charge|refund)'], where: statement}
        not: '\b(?:res|reply|response|socket|ws)\.'
        unless:
          - {match: '\.(?:catch|then)\(', where: statement}
      - languages: [go]
        added: '^\s*go (?:func|(?P<call>[\w.]+))\('
        with:
          - {match: 'ResponseWriter|gin\.Context|echo\.Context', where: signature}
          - {match: ['${EFFECT}', '${DB_WRITE}', '^go \S*(?i:process|handle|send|save)'], where: block}
        unless:
          - '\.Wait\(\)|<-'
      - languages: [python]
        added: '^\s*(?:asyncio|loop)\.(?:create_task|ensure_future)\((?P<call>[\w.]+)'
      - languages: [csharp]
        added: '^\s*(?:_ = (?P<call>[\w.]+Async|Task\.Run)|(?P<call>_\w+\.\w+Async|Task\.Run))\('
        with:
          - {match: '^(?:_ = )?${call}\(', where: statement}
        unless:
          - {match: '\.(?:Wait\(|GetAwaiter|Result\b|ContinueWith)|\bcatch\b', where: block}
      - languages: [java, kotlin, ruby]
        added: '^\s*(?P<call>CompletableFuture\.runAsync|GlobalScope\.launch|Thread\.new)\b'
        unless:
          - {match: '\.(?:join|get|exceptionally|whenComplete|handle)\b|\b(?:catch|rescue)\b', where: block}
    unless:
      - {match: '^go ', where: hunk, lines: removed}

  - id: dedupe-key
    topic: duplicate deliveries
    failure: duplicates
    weight: 80
    kinds: [source]
    in: [code, strings]
    ask: Duplicates are told by ${key}. What happens to a second, different event that has the same one?
    fact: The key names the thing that the event is about, not the event.
    answer: The event's own id as the key, or why there can be only one event for each.
    follow_up: A payment and then its refund arrive for one order. Which of them is processed?
    trigger: two different events for the same order, such as a payment and its refund
    invariant: Each event is processed once, and none is dropped.
    added: '(?i:dedup|idempoten|already_?(?:processed|seen|handled)|(?:is|has|was)_?(?:processed|seen|duplicate)|processed|seen\w*[.\[:]|set_?nx).*?(?P<key>(?:\w+(?:\.|->|\[["'']))*(?i:(?:order|customer|user|account|invoice|subscription)(?:_|\.|->)?(?:get)?id)\b)'
    not: '(?i:(?:event|evt|delivery|message|request)(?:_|\.|->|\[["''])?(?:get)?(?:id|type)\b|\blog|print)'
    with:
      - {match: '${C_DELIVERY}'}
    unless:
      - {match: '(?i:idempotency.?key["'']? ?[:=])', where: statement}

  - id: random-idempotency-key
    topic: duplicate effects
    failure: duplicates
    weight: 80
    kinds: [source]
    in: [code, strings]
    ask: The idempotency key comes from ${fresh}. When ${function} is called again after a time-out, what makes it the same key?
    fact: A new key is made on each call.
    answer: A key derived from the order or the request, or stored before the first attempt.
    follow_up: The provider took the money and the response was lost. What does the retry send?
    trigger: a retry after a lost response
    invariant: Every attempt at one operation carries the same key.
    added: '(?i:idempotency[_-]?key).{0,30}?(?P<fresh>(?i:[\w.:]*(?:uuid\w*(?:\.New\w*)?|NewGuid|Date\.now|time\.time|time\.now|uniqid)))(?:\(|$|,)'
    not: '\?\?|\|\||\bor\b|uuid5|uuid\.UUID\(|NewSHA1|nameUUID'

  - id: in-memory-dedupe
    topic: duplicate deliveries
    failure: duplicates
    weight: 75
    kinds: [source]
    in: code
    ask: ${name} lives in one process's memory. What stops a duplicate after a restart, or on a second instance?
    fact: What was already handled is remembered in a plain collection.
    answer: A unique key in the database or another shared store, or why one process that never restarts is enough.
    follow_up: The service scales to three instances behind a balancer. How often does a redelivery reach the one that remembers it?
    trigger: a redelivery after a restart, or to another instance
    invariant: Each event is processed once, across restarts and instances.
    added: '(?P<name>\w*(?i:processed|seen|handled|delivered|idempoten|dedup)\w*)\b.{0,40}?(?:\bset\(\)|new (?:Set|Map|(?:Concurrent)?Hash(?:Set|Map)|ConcurrentDictionary)\b|\bmap\[string\]|sync\.Map|Set\.new|newKeySet|mutableSetOf|HashSet<)'
    with:
      - {match: '${C_DELIVERY}', where: file}
    unless:
      # A local variable only removes duplicates within one call.
      - {match: '^(?:async )?(?:def|func|function|fn|fun)\b|\) ?(?:=> )?\{$', not: '\b(?:__init__|initialize|constructor|New\w+|class)\b', where: parent}
      - {match: '^(?:async )?(?:def|func|fn|fun)\b', not: '\b(?:__init__|initialize|New\w+)\b', where: around}

  # Retries and partial failure
  - id: retry-not-idempotent
    topic: retries
    failure: retries
    weight: 81
    replaces: [area-jobs]
    kinds: [source]
    in: code
    ask: If ${call} succeeds but its answer is lost, what keeps the retry from doing it twice?
    fact: It is retried by line ${retry_line}, and the function shows no idempotency key.
    answer: A key that is the same on every attempt and that the other side honours, or a check of what happened before trying again.
    follow_up: The first attempt times out after the other side has done the work. How many times is it done in the end?
    trigger: a time-out after the other side has already acted
    invariant: The effect happens once, however many attempts it takes.
    added: '(?P<call>[\w.:>-]*(?i:send|deliver|charge|refund|capture|payout|transfer|payment_?intent|post)[\w.]*)\('
    not: '\b(?:def|func|function|fn|fun|void) |^\s*@'
    with:
      - {match: ['${EFFECT}', '${F_POST}', '\.(?i:charge|refund|capture|payout)\w*\('], where: line}
    any:
      - with:
          - {match: ['^(?:for|while)\b.*(?:${RETRY}|(?i:max_?(?:attempts|tries)))', '(?i:retry|retrying|retries)\w*(?:\.\w+)?(?:\(| do\b| \{)', '^@\w*(?:retry|Retry|backoff)'], not: '^(?:(?:export|async|public|private) )*(?:def|func|function|class|if)\b', where: around, as: retry}
      - with:
          - {match: '(?i:\b\w*retry\w*)(?:\.\w+)?\(.*${call}', where: statement, as: retry}
      - languages: [ruby]
        with:
          - {match: '^retry\b', where: after, as: retry}
    unless:
      - {match: '(?i:idempoten|dedup|outbox|message_?id)'}

  - id: retry-loop
    topic: retries
    failure: retries
    weight: 70
    kinds: [source]
    in: code
    ask: If the error never goes away, what ends this loop?
    fact: ${function} tries again after a failure, and shows no count of attempts or deadline.
    answer: A limit on attempts or time, and where the failure goes after that.
    follow_up: The other service is down for an hour. What is piling up behind this loop?
    trigger: an error that does not go away, such as a rejected request
    any:
      - added: '^\s*while ?\(?(?:True|true)\b'
        with:
          - {match: '${F_CATCH}', where: inside, as: catch}
          - {match: '^(?:return|break)\b', where: inside}
          - {match: '(?i:^continue|sleep|delay|^pass$)', where: inside, of: catch}
        unless:
          - {match: '^(?:raise|throw|return|break)\b', where: inside, of: catch}
          - {match: '(?i:cancel|stop|shutdown|queue|\brec(?:v|eive)|poll|accept|input\()', where: inside}
      - languages: [go]
        added: '^\s*for \{'
        with:
          - {match: 'err == nil \{', where: inside, as: done}
          - {match: '^(?:return|break)\b', where: inside, of: done}
        unless:
          - {match: 'Done\(\)|ctx\.Err|^return .*\berr\b|backoff', where: inside}
      - languages: [rust]
        added: '^\s*loop \{'
        with:
          - {match: '\bOk\(.*(?:return|break)', where: inside}
          - {match: '^Err\(\w+\) => ', not: '\b(?:return|break|panic)', where: inside, as: failed}
        unless:
          - {match: '\b(?:return|break)\b', where: inside, of: failed}
      - languages: [ruby]
        added: '^\s*retry$'
        ask: If the error never goes away, what ends this `retry`?
    unless:
      - '(?i:attempt|tries|retries|deadline|max_?\w+|elapsed|count)'

  - id: retry-without-backoff
    topic: retries
    failure: retries
    weight: 58
    kinds: [source]
    in: code
    ask: When the other side is overloaded, what spaces out these attempts?
    fact: The loop tries again at once; it shows no pause.
    answer: A growing pause with jitter, or why the failure clears at once.
    follow_up: A thousand callers hit the same outage. How many requests reach the service as it comes back?
    trigger: an outage that lasts longer than a few milliseconds
    added: '^\s*(?:for|while)\b.*(?i:attempt|retries|retry|\btries)'
    not: '(?i: in (?:self\.)?\w*attempts| of \w|range \w*attempts)'
    with:
      - {match: ['${F_CATCH}', 'err [!=]= nil'], where: inside}
      - {match: ['${EFFECT}', '(?i:http|fetch\(|client\.|requests\.|axios|gateway)'], where: inside}
    unless:
      - {match: '(?i:sleep|delay|backoff|wait\w*\(|setTimeout|time\.After|timer|pause|tick)', where: block}

  - id: retry-added
    topic: retries
    failure: retries
    weight: 62
    replaces: [area-jobs]
    kinds: [source]
    status: [modified, renamed]
    in: code
    ask: If ${error|the failure} comes after part of the work is done, what does the retry do a second time?
    fact: The job is now run again from its start.
    answer: Which steps come before the failure, and what makes each harmless to repeat.
    follow_up: The last attempt fails too. Where does the work go, and who is told?
    trigger: a failure after the job's first effect
    invariant: Running the job twice has the effect of running it once.
    added:
      - '^\s*retry_on\(? ?(?P<error>[\w:]+)'
      - '\bautoretry_for=\(?(?P<error>[\w.]+)'
      - '^\s*(?:@Retryable|@Retry\b|\[AutomaticRetry)'
    not: '(?i:lock|NotFound|Deserial|Stale|Throttl|RateLimit|Open|Refused|Ready)'
    unless:
      - {match: 'retry_on.*${error}|autoretry_for', where: file, lines: removed}
      - {match: '(?i:idempoten)', where: file, in: [code, strings, comments]}

  - id: writes-without-transaction
    topic: partial failure
    failure: partial-failure
    weight: 60
    kinds: [source]
    in: [code, strings]
    ask: If the write on line ${second_line} fails, what undoes the one on line ${line}?
    fact: ${function} makes both, and shows no transaction.
    answer: One transaction around both, or what finds and finishes the half-done work.
    follow_up: The process is killed between the two. What does the user see, and what does a retry do?
    trigger: an error or a crash between the two writes
    invariant: The writes stand or fall together.
    any:
      - added: '(?i:\b(?:insert into|update|delete from)) (?P<table>\w+)(?: \(| (?i:set|where|values)\b)'
        weight: 66
        with:
          - {match: '\b(?:db|DB|pool|jdbc\w*|knex|pdo)(?:\.|->|::)\w+\(', where: statement}
          - {match: '\b(?:db|DB|pool|jdbc\w*|knex|pdo)(?:\.|->|::)\w+\(.*(?i:\binsert into|\bupdate \w+ set|\bdelete from)', where: after, within: 25, as: second}
        unless:
          - '(?i:commit|\bwith (?:self\.)?db\b)'
      - added: '(?P<store>\b\w*(?:[rR]epo(?:sitory)?|Dao)|\b(?:prisma|db)\.\w+)(?:\.|->)(?i:create|insert|update|delete|save|replace|debit|withdraw)\w*\('
        with:
          - {match: '^(?:(?:const|let|var|val) \w+ = )?(?:await )?(?:this\.|\$this->|s\.)?${store}', where: statement}
          - {match: '(?:\b\w*(?:[rR]epo(?:sitory)?|Dao)|\b(?:prisma|db)\.\w+)(?:\.|->)(?i:create|insert|update|delete|save|replace|credit|deposit)\w*\(', not: '\b${store}\b|(?i:event|audit|log)', where: siblings, within: 10, as: second}
          - {match: '\b${store}\b', where: before, of: second}
          - {match: '\bawait\b|\berr\b', where: statement, of: second}
      - languages: [ruby, php, python]
        added: '^\s*\$?(?P<first>\w+)(?:\.|->)(?:save|update|decrement)!?(?:\(|$)'
        with:
          - {match: '^\$?\w+(?:\.|->)(?:save|update|increment)!?(?:\(|$)', not: '^\$?${first}\b', where: after, within: 5, as: second}
          - {match: '(?i:balance|credit|stock|inventory)', within: 4}
      - languages: [ruby, php, python]
        added: '^\s*(?:\$?\w+ = )?[A-Z]\w+(?:::|\.objects\.|\.)create!?\('
        with:
          - {match: '^[A-Z]\w+(?:::|\.objects\.|\.)create!?\(', where: after, within: 4, as: second}
          - {match: '(?i:transfer|ledger|debit|payment|checkout)', where: signature}
    unless:
      - '${TRANSACTION}'
      - {match: '${TRANSACTION}', where: around}
      - {match: ['${F_CATCH}', '^(?:\} )?else\b'], where: after, within: 25}
      - {match: '^(?:try|begin)\b', where: around}

  - id: effect-before-commit
    topic: partial failure
    failure: partial-failure
    weight: 74
    kinds: [source]
    in: code
    ask: If the transaction rolls back after ${call}, what takes it back?
    fact: It runs inside the transaction that opens on line ${open_line}.
    answer: The effect moved after the commit, or into an outbox row that commits with the data.
    follow_up: The commit fails on a deadlock and the request is tried again. What has the outside world seen by then?
    trigger: a failed commit right after the effect
    invariant: Nothing outside sees a change that was not committed.
    not: '\b(?:def|func|function|fn|fun|void) |^\s*@|(?i:after_?commit|on_?commit|outbox)'
    any:
      - added: '${F_ENQUEUE}'
        ask: If ${call} is picked up before the transaction commits, or after it rolls back, what does the job find?
        with:
          - {match: '\b(?:transaction|with_lock|atomic\w*|traced_atomic_transaction)\b.*(?: do\b|:$)|^@.*atomic', not: '^(?:def|if|class)\b|\.each', where: around, as: open}
      - added: '(?P<call>[\w.:>-]*(?i:send|deliver|charge|refund|capture|payout|publish|\.post)[\w.]*)(?:\(|$)'
        with:
          - {match: ['${EFFECT}', '${F_POST}', '(?i:(?:queue|producer|kafka\w*|bus|publisher|sqs|sns)\.(?:send|publish))'], where: line}
          - {match: '(?:\.|::|\bwith )\$?(?:[tT]ransaction|atomic|begin|withTransaction)\b.*(?: do\b|:$|\{$)|^@(?:Transactional|transaction\.atomic)', not: '^(?:def|if|class)\b', where: around, as: open}
        unless:
          - {match: '\b(?:tx|trx|txn)\b', where: statement}
      - added: '(?P<call>[\w.:>-]*(?i:send|deliver|charge|refund|capture|payout)[\w.]*)\('
        ask: If the commit on line ${commit_line} fails after ${call}, what takes it back?
        fact: The effect comes before the commit.
        with:
          - {match: '${EFFECT}', where: line}
          - {match: '(?:\.|->|::)(?:[cC]ommit|SaveChanges)(?:Async)?\(|["''`]COMMIT', where: after, within: 15, as: commit}
        unless:
          - {match: '(?:\.|->|::)(?:[cC]ommit|SaveChanges)(?:Async)?\(', where: before}
          - {match: '(?i:\b(?:tx|trx|txn)\b|idempoten)', where: statement}
    unless:
      - {match: '(?i:after_?commit|on_?commit)', where: around}
      - {match: '(?i:after_?commit|on_?commit|outbox)', where: statement}

  - id: swallowed-error
    topic: hidden failures
    failure: swallowed-errors
    weight: 64
    kinds: [source]
    in: code
    ask: When ${call|this} fails, how does anyone learn of it?
    fact: The error is caught, and neither logged nor passed on.
    answer: Which errors are expected here, and that the others are raised, or at least logged and counted.
    follow_up: This has failed on every call for a week. What shows it?
    trigger: any failure of the call, such as a time-out
    invariant: A failure is never reported as success.
    any:
      - added: '(?:^|[\s}])${F_ANY_ERROR}'
        with:
          - {match: '.', where: opener, as: try}
          - {match: ['${F_WORK}', '${F_FETCH}'], not: ['${F_LOG}', '${F_HARMLESS}'], where: inside, of: try}
        unless:
          - {match: '\w', not: '^(?:pass|continue|next|return(?: (?:null|None|nil))?);?$', where: inside}
          - {match: '\{ ?\w', where: line}
          - {match: '\w{3}', in: comments, within: 2}
      - added: '\bcatch ?\((?:final )?(?:IO|SQL|Sql|Http\w*|Timeout|Runtime|DataAccess|Db\w*|Persistence|Messaging|Mail|\w*Api|\w*Client)Exception\b'
        with:
          - {match: '.', where: opener, as: try}
          - {match: '(?P<call>\w+\.\w+)\(', not: ['${F_LOG}', '${F_HARMLESS}'], where: inside, of: try}
        unless:
          - {match: '\w', where: inside}
          - {match: '\{ ?\w|ignore', where: line}
          - {match: '\w{3}', in: comments, within: 2}
      - languages: [python]
        added: '^\s*except(?: Exception(?: as \w+)?)?:'
        weight: 58
        ask: When the code in this `try` fails, for any reason at all, how does anyone learn of it?
        with:
          - {match: '^(?:pass|continue)$', where: inside}
        unless:
          - {match: '\S', not: '^(?:pass|continue)$', where: inside}
          - {match: '\w{3}', in: comments, within: 2}
      - added: '\.catch\(\(\) => (?:\{ ?\}|null|undefined)\)'
        with:
          - {match: '${F_WORK}', not: '${F_HARMLESS}', where: statement}
        unless:
          - {match: '\w{3}', in: comments, within: 1}
      - languages: [go, rust]
        added: '^\s*(?:let _|_|_, _) = (?P<call>[\w.:]*(?i:save|insert|upsert|update|delete|exec|commit|send|publish|charge|enqueue)\w*)\('
        not: '(?i:\b(?:tx|sender|\w+_tx)\.send|\bw,)'
        fact: Its error is thrown away.
      - languages: [go]
        added: '^\s*if (?:.*; )?err != nil \{'
        with:
          - {match: '^(?:continue|return nil)$', where: inside}
          - {match: '\berr :?= (?P<call>[\w.]+)\(', within: 1}
          - {match: '\) error \{$|^for\b', where: around}
        unless:
          - {match: '\w', not: '^(?:continue|return nil)$', where: inside}
          - {match: '\w{3}', in: comments, within: 2}

  - id: failure-looks-empty
    topic: hidden failures
    failure: swallowed-errors
    weight: 65
    kinds: [source]
    in: [code, strings]
    ask: When ${call} fails, the result is ${value}. How does the caller of ${function} tell that from a real ${value}?
    fact: The handler catches every error and gives ${value} in its place.
    answer: The error raised or returned as such, or why every caller may treat an outage as "nothing there".
    follow_up: The other system is down for ten minutes. What is decided, cached or deleted on the strength of that empty answer?
    trigger: an outage of the system that is read
    invariant: A failure is never reported as an empty result.
    added: '(?:^|[\s}])${F_ANY_ERROR}'
    with:
      - {match: '^(?:return )?(?P<value>\[\]|\{\}|0|empty(?:List|Map|Set)\(\)|Optional\.empty\(\)|(?:List\.of|Collections\.empty\w+)\(\));?$', where: inside}
      - {match: '.', where: opener, as: try}
      - {match: '${F_FETCH}', not: ['${F_LOG}', '${F_HARMLESS}'], where: inside, of: try}
    unless:
      - {match: '^(?:if|raise|throw|when|case)\b', where: inside}
      - {match: '\w{3}', in: comments, where: inside}
      - {match: '(?i:\btry_?[a-z]|OrNull|_or_none|safe)', where: signature}

  - id: error-only-logged
    topic: hidden failures
    failure: swallowed-errors
    weight: 63
    kinds: [source]
    in: code
    ask: A failure here used to stop ${function}. Now that it is only logged, what is left undone while the caller sees success?
    fact: The change takes away ${exit} and logs in its place.
    answer: What the later steps do without this one, and who acts on the log line.
    follow_up: This fails for every request for an hour. What has to be repaired afterwards, and from which record?
    trigger: the failure that used to be raised
    invariant: A failure is never reported as success.
    any:
      - removed: '^\s*(?P<exit>raise\b ?\w*|throw (?:new )?\w+|return (?:\w+, )?(?:err\b|fmt\.Errorf|errors\.\w+))'
        with:
          - {match: ['${F_CATCH}', '^if .*\berr != nil'], where: parent, lines: unchanged, as: handler}
          - {match: '^\w*${F_LOG}', where: inside, of: handler, lines: new}
        unless:
          - {match: '\b(?:raise|throw|return|retry|panic|exit|Fatal\w*|abort|fail\w*)\b', where: inside, of: handler, lines: new}
      # Old lines are wrapped in a new handler.
      - added: '^\s*(?:\} ?)?(?:catch ?\((?:[a-z_]\w*|\\?(?:Exception|Throwable) \$?\w+|\w+: (?:Exception|Throwable))\)|except(?: Exception(?: as \w+)?)?:|rescue(?: StandardError)?(?: => \w+)?$)'
        status: [modified, renamed]
        ask: A failure of ${call} used to stop ${function}. Now that it is only logged, what is left undone while the caller sees success?
        fact: A new handler catches every error from it, and does not raise it again.
        with:
          - {match: '${F_LOG}', where: inside}
          - {match: '.', where: opener, as: try}
          - {match: ['${F_WORK}', '${F_FETCH}'], not: ['${F_LOG}', '${F_HARMLESS}'], where: inside, of: try}
          - {match: '${call}\(', where: hunk, lines: old}
          - {match: '\w', where: signature, lines: unchanged}
        unless:
          - {match: '(?i:\b(?:raise|throw|return|retry|reject|next\(|fail|exit)|status|response|=)', not: '^\S*${F_LOG}', where: inside}
          - {match: '${F_CATCH}', lines: old}
          - {match: '\w{3}', in: comments, where: inside}
      - added: '(?:^|[\s}])${F_ANY_ERROR}'
        weight: 54
        ask: If ${call} fails, it is only logged and ${function} carries on. What redoes that work later?
        fact: The handler catches every error, and neither raises it again nor tells the caller.
        with:
          - {match: '^\S*${F_LOG}', where: inside}
          - {match: '.', where: opener, as: try}
          - {match: '${F_WORK}', not: ['${F_LOG}', '${F_HARMLESS}'], where: inside, of: try}
        unless:
          - {match: '\w', not: ['^\S*${F_LOG}', '^(?:continue|next)\b', '(?i:sentry|capture_?exception)'], where: inside}
          - {match: '\w{3}', in: comments, where: inside}
          - {match: '^(?:raise|throw)\b', where: after, within: 6}
          - {match: '${RETRY}'}
    unless:
      - {match: '^(?:while|loop)\b|\brun\(\)|Execute(?:Job)?Async', where: around}
      - {match: '(?i:flash|destroy\(|addError|toast)', where: inside}
      - {match: '(?i:seed)', where: path}

  - id: call-without-timeout
    topic: slow dependencies
    failure: timeouts
    weight: 56
    kinds: [source]
    in: code
    ask: If the server behind ${call} accepts the connection and never answers, how long does ${function} wait?
    fact: The call sets no time-out, and this client has none by default.
    answer: A time-out shorter than the caller's own, and what the caller gets when it runs out.
    follow_up: The other service hangs for five minutes. How many workers are left for other requests?
    trigger: a server that accepts the connection and never answers
    any:
      - languages: [python]
        added: '\b(?P<call>requests\.(?:get|post|put|patch|delete|request)|urlopen)\('
        unless:
          - {match: '\*\*\w', where: statement}
      - languages: [go]
        added: '\b(?P<call>http\.(?:Get|Post|PostForm|Head|DefaultClient\.Do))\(|(?P<call>http\.Client)\{\}'
        unless:
          - 'WithContext|WithDeadline'
      - languages: [typescript, javascript]
        added: '\bawait (?P<call>fetch|axios(?:\.(?:get|post|put|patch|delete))?)\('
        fact: The call sets no time-out or abort signal.
        weight: 50
        unless:
          - {match: ['\(\s*["''`]/', 'signal|\.\.\.\w|, \w+\)'], where: statement}
          - {match: '(?i:\b(?:window|document|localStorage)\.|react|\bvue\b|svelte)', where: file}
          - {match: '(?i:(?:^|/)(?:scripts?|static|public|client|frontend|web|ui|assets|wwwroot)/)', where: path}
      - languages: [java, kotlin, rust]
        added: '(?P<call>HttpClient\.newHttpClient|new RestTemplate|\.openConnection|reqwest::(?:get|Client::new))\('
        unless:
          - {match: '(?i:timeout)', where: file}
    unless:
      - '(?i:timeout)'
      - {match: '(?:^|/)(?:tools|scripts?|bin|examples?)/', where: path}
      - {match: '^import fetch\b', where: file}

  - id: slow-before-ack
    topic: duplicate deliveries
    failure: timeouts
    weight: 65
    kinds: [source]
    in: code
    ask: If ${call} is slow and the sender gives up and delivers again, what runs twice?
    fact: It runs inside ${function|the webhook}, before the answer on line ${ack_line}.
    answer: The event stored and acknowledged first, and the slow work done from a queue.
    follow_up: The sender waits ten seconds and this takes twelve. What happens over the next hour?
    trigger: a slow call that outlasts the sender's time-out
    added: '(?P<call>[\w.:>-]*(?i:send|deliver_now|charge|refund|generate|render_?pdf|\.post|sleep|download|upload|transcode)[\w.]*)\('
    not: '\b(?:def|func|function|fn|fun|void) |^\s*@|\b(?:app|router|res|reply)\.|(?i:webhook\w*\(|enqueue|_later|\.delay)'
    with:
      - {match: ['${EFFECT}', '${F_POST}', '(?i:generate_?\w*(?:pdf|invoice|report)|sleep\(|download|upload|transcode)'], where: line}
      - {match: '(?i:web_?hook)', where: signature}
      - {match: '\b20[024]\b|StatusOK|StatusNoContent|head :ok|\b[oO]k\(|["'']?(?:ok|received)["'']?: ?[tT]rue', where: after, as: ack}
    unless:
      - {match: '(?i:idempoten|outbox|on conflict|already_?processed)'}

  - id: marked-done-first
    topic: partial failure
    failure: partial-failure
    weight: 75
    kinds: [source]
    in: code
    ask: If ${call} fails after ${mark}, what brings this work back?
    fact: The work is marked as done on line ${line}, before it is done on line ${work_line}.
    answer: The mark made after the work or in its transaction, or taken back on a failure.
    follow_up: The process is killed between the two lines. Which record shows that anything is missing?
    trigger: a crash or an error right after the mark
    invariant: Work that is marked as done was done.
    added: '(?P<mark>[\w.>-]*(?:\.(?:[aA]ck|basic_ack|[bB]asicAck|acknowledge|[cC]ommit_?(?:[oO]ffsets?|Messages|Sync)|[dD]elete_?[mM]essage)|\bconsumer\.commit|(?i:mark_?(?:as_?)?(?:processed|done|sent|handled)|(?:save|set|update|advance|write|store)_?(?:checkpoint|watermark|cursor|offset))))\('
    not: '\b(?:def|func|function|fn|fun|void) '
    with:
      - {match: '(?P<call>[\w.>-]*\b(?i:process|handle|send|insert|upsert|write|load_|charge|fulfil|save)\w*)\(', not: '${F_LOG}|${mark}|\b(?:res|w|reply)\.', where: after, within: 8, as: work}
    unless:
      - {match: '^(?:return|continue|next|break|\} else|else)\b', not: '\berr\b|\(', where: after, within: 3}
      - '${TRANSACTION}'
      - {match: '(?i:unmark|release|delete|nack|remove)', where: after}

  - id: remote-then-local
    topic: partial failure
    failure: partial-failure
    weight: 68
    kinds: [source]
    in: code
    ask: If ${call} succeeds and the write on line ${write_line} then fails, what brings the two systems back in line?
    fact: ${function} changes the other system first, and its own data afterwards.
    answer: A record of the intent made first, an idempotency key for the retry, or a job that reconciles the two.
    follow_up: The user sees an error and tries again. What exists twice on the other side?
    trigger: a database error or a crash right after the remote call
    invariant: What the other system did is always on record here.
    added: '(?P<call>\b_?(?i:stripe|braintree|paypal|adyen|\w*gateway|payment_?(?:service|provider|client)|s3_?client)[\w.:>-]*?(?i:create|cancel|charge|refund|capture|delete|update|transfer|put_?object)\w*)\('
    not: '\b(?:def|func|function|fn|fun|void|new) |(?i:options|params|request\()'
    with:
      - {match: '(?:\.|::|->)', where: line}
      - {match: '${DB_WRITE}', not: '${call}', where: after, within: 25, as: write}
    unless:
      - '(?i:idempoten|reconcil|compensat|revert)'
      - {match: '${F_CATCH}', where: after}

  - id: effect-in-loop
    topic: partial failure
    failure: partial-failure
    weight: 57
    kinds: [source]
    in: code
    ask: If ${call} fails for one item halfway through this loop, what happens to the rest, and what does a second run repeat?
    fact: The loop on line ${loop_line} has an effect for each item, and handles no error.
    answer: A record of which items are done, or one job for each item.
    follow_up: The third of five hundred fails every time. How many copies do the first two get?
    trigger: a failure partway through the list
    invariant: Each item has its effect once, whatever happens to the others.
    added: '(?P<call>[\w.:>-]*(?i:send|deliver_now|charge|refund|payout)[\w.]*)\('
    not: '\b(?:def|func|function|fn|fun|void) |_later|\.delay'
    with:
      - {match: '${EFFECT}', where: line}
      - {match: '${LOOP}', not: '${RETRY}', where: around, as: loop}
    unless:
      - {match: ['${F_CATCH}', '\berr\b', '\.catch\(|allSettled|\.ok\(\)|if let Err', '(?i:already|idempoten|mark|sent_?at)'], where: block, of: loop}
      - {match: '^(?:break|return)\b', where: after, within: 2}
      - {match: '(?i:push)', where: line}
      - {match: '\b(?:def|fn|func|function|fun|Task|async) (?:\(.*\) )?${call}\(', where: file}
      - {match: '\b(?:def|fn|func|function|fun|Task|async) (?:\(.*\) )?${call}\(', where: other_files}

  - id: delete-then-insert
    topic: partial failure
    failure: partial-failure
    weight: 69
    kinds: [source]
    in: [code, strings]
    ask: If the insert on line ${insert_line} fails after this delete, what brings the old rows back?
    fact: ${function} deletes first and writes anew, and shows no transaction.
    answer: One transaction around both, or an upsert that never leaves the set empty.
    follow_up: What does a reader see between the two statements?
    trigger: an error or a crash between the delete and the insert
    invariant: The old rows stay until the new ones are stored.
    any:
      - added: '(?i:\b(?:delete from|truncate(?: table)?)) (?P<table>\w+)'
        languages: [go, typescript, javascript, python, java, kotlin, ruby, rust, csharp, php]
        with:
          - {match: '(?i:insert into) ${table}\b', where: after, within: 30, as: insert}
        unless:
          - '(?i:commit|\bwith (?:self\.)?(?:db|conn))'
      - added: '(?P<table>\w+)(?:\(\))?(?:\.objects\.filter\(.*\))?(?:\.|::|->)(?:deleteMany|delete_all|destroy_all|delete\(\)|[dD]elete(?:All|ManyBy|By)\w*)'
        with:
          - {match: '\b${table}(?:\(\))?(?:\.objects)?(?:\.|::|->)(?i:create|bulk_?create|insert|saveAll)', where: after, within: 20, as: insert}
    unless:
      - '${TRANSACTION}'
      - {match: '${TRANSACTION}', where: around}
      - {match: '(?i:seed)', where: path}

  - id: unchecked-response
    topic: hidden failures
    failure: swallowed-errors
    weight: 55
    kinds: [source]
    in: code
    ask: When the server answers ${call} with a 429 or a 500, what does ${function} make of that body?
    fact: This client does not raise on an error status, and the function never looks at it.
    answer: A check of the status before the body is used, and what the caller gets then.
    follow_up: The error body is valid JSON without the expected field. Where does that surface?
    trigger: an error status from the other service
    any:
      - languages: [python]
        added: '(?:= |return )(?P<call>(?:requests|httpx)\.(?:get|post|put|patch|request))\('
        with: ['\.json\(\)|json\.loads\(\w+\.(?:text|content)']
      - languages: [typescript, javascript]
        added: '= await (?P<call>fetch)\('
        with: ['\.json\(\)']
      - languages: [go]
        added: ':?= (?P<call>http\.(?:Get|Post|PostForm)|[\w.]*[cC]lient\.Do)\('
        with: ['NewDecoder\(|Unmarshal\(']
    unless:
      - '(?i:status|\.ok\b|\.error\b|["'']error|success)'

  # Time
  - id: local-time
    topic: time zones
    failure: time
    weight: 60
    kinds: [source]
    in: code
    answer: One named zone for the day or the comparison, and a test near midnight.
    follow_up: What happens on the day the clocks change?
    trigger: a user far from the server's zone, near midnight
    any:
      - ask: Whose day does ${match} mean, and what does a user in another time zone get near midnight?
        fact: A calendar day is worked out; the function names no time zone.
        added:
          - '\b(?:date|datetime|Date|DateTime|Carbon)(?:\.|::)[tT]oday\b(?:\(\))?|\bLocalDate\.now\(\)|\b(?:DateTime\.Now\.Date|Date\.(?:current|yesterday)|Time\.(?:current|now|zone\.now)\.(?:to_date|(?:beginning|end)_of_[dwm][aeo]\w+)|Time\.zone\.today)\b'
          - '\bnow\(\)(?:\.date(?:_naive)?\(\)|->(?:startOf|endOf)\w+\(\))|\w*\.setHours\(0, ?0[ ,0]*\)|Truncate\(24 ?\* ?time\.Hour\)|replace\(hour=0.*?\)|\btime\.Local\b|\w+\(\)\.startOf\(.{5}\)|Date\(\)\.toISOString\(\)\.s\w+|Now\(\)\.Format\(.{12}\)|\bnow\.Location\(\)|\bdate\(\WY-m-d\W\)'
          - '(?i:\w+_at::date|\bdate\(\w+_at\))|\w+(?:_at|At|_datetime)\.(?:to_date\b|date\(\)|Date\b|toLocalDate\(\))'
        in: [code, strings]
        unless: ['(?i:time.?zone[^.]|\btz|_tz\b|zone_?(?:id|info)|\.In\(|\butc\b)']
      - ask: ${match} is the server's local time. What is it compared with or stored beside, and what happens where the server is not on UTC?
        fact: The clock is read with no time zone.
        added: '\b(?:datetime\.now\(\)|DateTime\.Now\b|LocalDateTime\.now\(\)|Local::now\(\)\.naive_local|datetime\.fromtimestamp\([^,()]+\))'
        not: '(?i:timestamp\(\)|astimezone|ToUniversal|elapsed|\blog|\.Year)'
    unless:
      - {match: 'Time\.zone|\.to_date', where: line}

  - id: week-year
    topic: the turn of the year
    failure: time
    weight: 78
    kinds: [source]
    in: [code, strings]
    ask: Which year does ${function} give for 30 December, when that day falls in week 1 of the next year?
    answer: The ISO week-year with week numbers, the calendar year with months, and a test at New Year.
    follow_up: What does 1 January give when it falls in week 53?
    trigger: a date in the days around New Year
    any:
      - added: 'YYYY[-/.]?MM[-/.]?dd|dd[-/.]MM[-/.]YYYY'
        languages: [java, kotlin]
        fact: The pattern pairs `YYYY`, the week-based year, with month and day.
      - added: '(?:format|date)\(\W(?:Y\W*)?W\W|%Y.{0,3}%V|strftime\(.%V|isocalendar\(\)(?:\[1\]|\.week)|\.cweek\b|_, \w+ :?= .*ISOWeek\(|(?i:get_?(?:iso)?week(?:OfYear)?|\.isoWeek)\(|WEEK_OF_WEEK_BASED|iso_week\(\)\.week'
        fact: A week number stands with the calendar year.
        with: ['(?i:\.(?:get(?:Full)?)?year\b|%Y|getYear\()|\(\WY\W']
        unless: ['%G|\(\Wo\W|cwyear|(?i:week_?year|ISOWeek\.GetYear)|\.WEEK_BASED_YEAR|iso_week\(\)\.year']

  - id: calendar-arithmetic
    topic: calendar edges
    failure: time
    weight: 54
    kinds: [source]
    in: code
    answer: Calendar arithmetic in the right zone, and a test on that date.
    follow_up: Does the error add up over several periods?
    trigger: a clock change, or the end of a month
    any:
      - added: '(?i:date|day|tomorrow|start|next|due|getTime).*(?:[-+/] \(?(?:\w+ \* )?(?:86_?400(?:_?000)?\b|24 ?\* ?(?:60|3600|time\.Hour)|1000 \* 60 \* 60 \* 24)|\.Add\(24 ?\* ?time\.Hour|timedelta\(hours=24|\+ 24\.hours|(?:plus|Add)Hours\(24\))'
        not: '(?i:expir|sent|ttl|utc|cutoff|age\b|timeout)'
        ask: On the day the clocks change, which has 23 or 25 hours, what date does ${function} arrive at?
        fact: A day is taken to be 24 hours.
      - added: '\.set(?:UTC)?Month\(.*[-+]|\.AddDate\(0, -?[1-9a-z]\w*, 0\)|\.replace\((?:month|year)=.*[-+]|(?:modify|strtotime)\(.{5}month'
        in: [code, strings]
        ask: What date does ${function} give when it starts from the 31st, or from 29 February?
        fact: The month or year is moved while the day is kept.
        unless: ['first day|day=1\b|setDate\(1\)|, 1, 0, 0']

  - id: inclusive-range-end
    max_lines: 60
    topic: range boundaries
    failure: time
    weight: 56
    kinds: [source]
    in: [code, strings]
    answer: A half-open range, from the start up to but not including the next start, and a test on the boundary.
    follow_up: Do two periods side by side count each record exactly once?
    trigger: a record on the boundary
    any:
      - added: '23:59:59Z?["'' `]|[ (]23, ?59, ?59(?:, 0, \w.*)?\)|hour=23, minute=59, second=59\)'
        not: 'setTime\('
        ask: Which period gets a record stamped half a second after 23:59:59?
        fact: The range ends on a whole second.
      - added: '(?i:(?P<field>\w+_at|\w*[a-z](?-i:At)|\btimestamp)\W*(?:between (?:[:?$@%]|\w+ and)|<= ?[:$@]?\w*(?:end|to\b|until)|__range=|__lte=\w*end)|whereBetween\(.(?P<field>\w+_at))'
        ask: Where does a record go whose `${field}` is exactly on the end of this range, or later on that last day?
        fact: The range on `${field}` includes its end.
        unless: ['(?i:end_?of_?day|time\.max)']

  # Money
  - id: money-as-float
    topic: money arithmetic
    failure: money
    weight: 70
    kinds: [source, migration]
    in: code
    ask: With `${name}` as a binary float, where 0.1 + 0.2 is not 0.3, where is the result rounded before it is stored or compared?
    fact: "`${name}` is held as a floating-point number."
    answer: Whole minor units or a decimal type, or the one place that rounds.
    follow_up: Does the sum of a thousand lines still equal the total?
    trigger: an amount such as 19.99
    added:
      - '(?:\b(?:float(?:64)?|parseFloat|floatval|parseDouble)\(|\(float\) ?|\b(?:double|float|Double)\?? |t\.float :)[\w$.>-]*?(?P<name>\w*${V_MONEY}\w*)'
      - '(?P<name>\w*${V_MONEY}\w*)\W{0,2}(?:\.to_f\b|\.toDouble\(| as f64|:? +(?:float(?:32|64)?|f64|f32|Double|Float|FLOAT|DOUBLE|REAL)\b| = (?:models\.FloatField|\S*Column\(\S*Float|float\(|parseFloat\())'
      - '(?P<name>\w*${V_MONEY}\w*) \* (?:[01]\.\d+(?:[ ;)]|$)|.*toFixed\(2\)\))|(?P<name>\b(?:sub)?total(?:_price|_amount)?|balance) :?= 0\.0$'
    with: ['${V_MONEY}']
    not: '(?i:function get|rate|percent|ratio|balancer|weight|round|decimal|\.(?:zero|positive|negative)\?)'
    unless:
      - {match: '^\w+: (?:Optional\[)?float\b', where: line}

  - id: money-rounding
    topic: money arithmetic
    failure: money
    weight: 68
    kinds: [source]
    in: code
    answer: The rounding rule, who gets the remainder, and a test with an amount that does not divide.
    follow_up: Does a full refund of the parts return exactly what was charged?
    trigger: an amount that does not divide evenly
    ask: When this share of `${name}` is not a whole cent, who gets the difference, and do the rounded parts still add up?
    fact: A share of `${name}` is worked out and rounded on its own.
    added:
      - '(?:\b(?i:round|floor|trunc|int(?:64)?)\(|\((?:int|long)\) ?)[^,]*?(?P<name>\w*${V_MONEY}\w*)\W{0,2} ?[*/]'
      - '(?P<name>\w*${V_MONEY}\w*)\W? ?(?:[*/] |\.fdiv).*\)\.(?:round|floor|ceil|to_i|toFixed)\b'
      - '(?P<name>\w*(?:${V_MONEY}|[tT]otal)\w*) //? [\w$.(]*(?i:\bn\b|len\b|count|size|length|parts|instal|months|people)'
    not: '\w [*/] -?100(?:\.0|M)?[),;]|\.reduce'
    with: [{match: '${V_MONEY}', where: line}]
    unless: ['(?i:average|avg|remainder|divmod|allocate|leftover| % )']

  - id: money-factor-100
    max_lines: 60
    topic: money arithmetic
    failure: money
    weight: 72
    replaces: [money-rounding]
    kinds: [source]
    in: code
    ask: What does `${name}` become for a currency with no decimals or with three, such as JPY or KWD?
    fact: "`${name}` is converted with a fixed factor of 100."
    answer: The currency's own exponent, or a check that only two-decimal currencies get here.
    follow_up: What does 19.99 times 100 become as a whole number?
    trigger: an amount in yen
    added: '(?P<name>\w*(?:${V_MONEY}|[tT]otal)\w*)(?:\.to_[fd]|\W{0,3}) ?(?:[*/] ?|\.fdiv\()100(?:\.0+)?[mMfd]?\b'
    not: '(?i:percent|rate|pct|ratio|progress|[*/].*[*/])'
    with: [{match: '${V_MONEY}|(?i:currency)', where: statement}]
    unless: ['(?i:zero_?decimal|exponent|subunit|["'']usd["''])']

  # Absent, null or empty
  - id: empty-means-not-given
    topic: empty values
    failure: empty-input
    weight: 66
    kinds: [source]
    in: [code, strings]
    ask: How does a caller of ${function} clear `${field}`, when an empty value is treated as not given?
    fact: "`${field}` is written only when the new value is not empty."
    answer: A test for absence rather than emptiness, or the reason why the field can never be cleared.
    follow_up: A caller sends an empty value and is told that it worked. What is stored?
    trigger: an update with an empty string, zero or false
    any:
      - added: '\bif \(?(?:\S+ != null && )?(?:!empty\(|!string\.IsNullOr\w+\(|\S+\.(?:hasText|isNot\w+)\()?(?:\$?[\w.]+(?:\.get\(?|\.|->|\[))?[:$"'']{0,2}(?P<field>\w+)["''\])]*${V_BLANK}(?:\)*:?\s*\{?$|\) \w)|\bif .*!\w+\.(?:get)?(?P<field>\w+)(?:\(\))?\.is_?(?:NullOr)?(?i:empty|blank)\(\)'
        with:
          - {match: '(?:\.|->|\[\W)${field|any_case}\W{0,2} = \S*${field|any_case}\b\S*$|setattr\(.*, ${field}\)|[sS]et${field|any_case}\((?:\w+, )?\S*${field|any_case}\b', not: '= (?:true|True)\b', where: block}
          - {match: '${V_UPDATE}', where: signature}
        unless: [{match: '(?i:password|email)', where: line}, {match: '^if \w+ \{', where: line}]
      - added: '(?P<field>\w+)(?: =|:|=) ?\S+(?: or | \|\| | \?: )\$?\w+(?:\.|->)\w+'
        languages: [javascript, typescript, python, php]
        with:
          - {match: '${field}\W*(?: or | \|\| | \?: )\S+(?:\.|->)${field}\b', where: line}
          - {match: '${V_UPDATE}', where: signature}
        not: '= \$?(?:self|this)\b'
      - added: '\.(?P<field>\w+) = (?:params|args)\[.* if (?:params|args)\[:\w+\](?:\.present\?)?$'
      - added: '(?P<field>\w*(?i:retries|quantity|qty|discount|amount|price|rate|threshold|priority|percent)\w*)["'')\]]*(?: \|\| | or )(?P<default>[1-9][\d_.]*|0\.\d*[1-9]|DEFAULT_\w+)\s*(?:[,;)]|$)'
        languages: [javascript, typescript, python]
        ask: If `${field}` is 0 on purpose, it becomes `${default}` here. How does anyone ask for zero?
        fact: The fallback applies to zero as well as to a missing value.

  - id: first-of-none
    max_lines: 60
    topic: empty results
    failure: empty-input
    weight: 55
    kinds: [source]
    in: code
    ask: What does ${function} do when `${list}` is empty?
    fact: One element of `${list}` is taken; the function shows no check for none.
    answer: Why it is always there, or what the caller gets when it is not.
    follow_up: Does one such case fail only itself, or the whole batch?
    trigger: an empty or short result
    any:
      - added:
          - '(?:(?P<list>\w*(?:s|[lL]ist|[dD]ata|[rR]esult)))(?:\(\))?(?:\[0\]|\.get\(0\))'
          - '(?P<list>\w+s)\.(?:(?:First|Last|Single)\(\)|first\(\)(?:\.unwrap|\.[a-z]\w+\b[^(])|(?:first|last)\.\w)'
        unless:
          - '${list} :?= .*(?i:split|explode)'
          # In JavaScript only a use of the missing element throws.
          - {match: '^(?:const|let) .*\[0\];?$|: \S+\[0\],', where: line}
      - languages: [javascript, typescript]
        added: '(?:const|let) (?P<item>\w+) = [\w.]*?(?P<list>\w+s)\[0\];?$'
        with: [{match: '\b${item}\.\w', where: after, within: 3}]
        unless: ['(?:\bif\b|&&).*\b${item}\b[^.]|\b${item}(?:\?| &&| \?)']
      - languages: [kotlin]
        ask: What does ${function} do when `${call}` finds nothing in `${list}`?
        fact: "`${call}` throws when there is none."
        added: '(?P<list>\w+s)\.(?P<call>first|last|single)(?:\(\)| \{)'
    not: '\[0\] ?(?:\?|=[^=]|\|\|)|(?i:arg[sv]|parts|matches|bytes|segments)\[0|objects\.|(?:values|keys)\.|return \S+rows\[0\](?:$| )|-> \w+\.first'
    unless:
      - 'has\w+s\(|${V_SIZE}.{0,24}${list}\b|${list}\b.{0,12}${V_SIZE}|(?:\b(?:if|unless|while|assert)\b|&&|\band\b).*${list}(?:[^\w\[.]|$|\.\w+\?)|${list}\b(?:\[0\])? (?:\?|&&)'
      - '${list} :?= (?:\[|.*(?i:group|make\(|new ))|(?i:group_?by|count\(|returning)|(?i:split|explode).*\[0\]|${V_CATCH}'
      - {match: '${list}\[0\]', lines: unchanged}
      - {match: '(?i:is_?(?:not_?)?empty)', where: before, within: 6}
      - {match: '${list}(?:\[0\]|\.[fF]irst)', where: hunk, lines: removed}

  - id: missing-record
    topic: empty results
    failure: empty-input
    weight: 60
    kinds: [source]
    in: code
    ask: What does ${function} do when `${call}` finds nothing?
    fact: "`${call}` fails when there is no match; the function shows nothing that handles that."
    answer: Why the record always exists, or the answer that the caller gets without it.
    follow_up: Which kind of user or old record has none?
    trigger: a record that was deleted or never made
    any:
      - added: '\b(?P<call>find_by|(?:\w+(?:::|\.))?find(?:One(?:By)?|Unique|First|ByPk|ById)?|(?:First|Single)OrDefault(?:Async)?|one_or_none|first|fetchone|(?:Get|Find)(?:[A-Z][a-z]+)?By(?:Id|Email|Name)\w*|FindAsync|get_by_\w+|(?:\w+service|session|db)\.get)\('
        languages: [python, ruby, typescript, javascript, csharp, php]
        ask: When `${call}` finds nothing, line ${use_line} still uses `${record}`. Who can hit that, and what do they get?
        fact: "`${record}` is used with no check that the look-up found one."
        with:
          - {match: '^(?:\w+ )?(?P<record>\$?\w+) = (?:[^=]|=[^>])*${call}\((?:[^()]|\([^()]*\))*\);?$', not: 'Ids|GetMany|_or_[dcr]| find\(|>find\(''|\w\.find\((?:[^=]|=[^>])*$', where: statement}
          - {match: '(?:^|[^\w.])${record}(?:\.|->)\w', where: after, within: 12, as: use}
        unless:
          - '(?:\b(?:\w*_?if|(?:\w+_)?unless|assert\w*|authorize|Check\w*|Validate\w*|ThrowIfNull)\b|&&|\|\||\bor\b|\band\b).*?${record}(?:[^\w.-]|$|\.(?:nil|blank|present)\?)|${record}(?:[?&]\.|\.\w+ [!=]= null|\?->| \?| is | [!=]=| and | &&)|rejectOnEmpty'
          # An id that other code passes along is seldom dangling; one from outside can be.
          - {match: 'service\.get\(|ById|FindAsync|::find\(|where\(.id.,|find_by\(id:', not: '(?i:req|param|model\.|input|body|payload|\bpk\b|\(\$?id\))', where: statement}
          - {match: '^for .* in .*\b${record}\b|${record}\.(?:order_by|filter|all|each)\b', where: after}
          - {match: '(?i:count\(\)|empty|\.any\b)', where: before}
      - added: '\b(?P<call>(?:find|first|get|max|min|last)\w*)\((?:[^()]|\([^()]*\))*\)(?:\.await\??)?(?:\.unwrap\(\)|\.expect\(|!!|!\.|\.get\(\)|\.orElseThrow\(\))'
        languages: [rust, java, kotlin, typescript]
        not: '\bget\w*\(\)[.!]|&self\.'
        unless: ['(?i:contains|\.has\(|is_?present|is_some|is_none|is_?empty)']
      - added:
          - '\b(?P<call>find_by|first|FirstOrDefault|re\.(?:match|search))\((?:[^()]|\([^()]*\))*\)(?:\.|->)\w'
          - '(?P<call>\w+\.find)\(\(?\w+\)? =>(?:[^()]|\([^()]*\))*\)\.\w|(?P<call>\w+\.match)\(.*\)\[\d|(?P<call>\w+\.(?:find|detect)) \{.*\}\.\w|\b(?P<call>next)\(\w+ for '
        not: '\.(?:present|nil|blank|then|catch|where)\b|\bg(?:roup)?\.First|s->first'
        languages: [python, ruby, csharp, php, javascript, typescript]
        unless: [{match: 'where\(.id., \$this', where: statement}]
      - added: '(?P<call>\w+\.objects\.get)\('
        not: '\((?:pk|id)=\w+_(?:pk|id)\)'
    unless: ['${V_CATCH}', {match: '${V_SCRATCH}', where: path}, {match: '\w', in: comments, where: line}]

  - id: forced-unwrap
    enabled: false
    topic: empty values
    failure: empty-input
    weight: 50
    kinds: [source]
    in: code
    ask: Which records or callers reach ${function} with no `${name}`, and what do they get?
    fact: "`${name}` is unwrapped by force; the function shows no check of it."
    answer: What guarantees the value here, or the error that the caller gets.
    follow_up: Which test leaves it out?
    trigger: a record without the value
    any:
      - {languages: [kotlin, typescript], added: '\w\.(?P<name>\w+)(?:!!|!\.)', not: '\bit\.'}
      - {languages: [rust], added: '\w\.(?P<name>\w+)(?:\.(?:clone|as_ref)\(\))?\.unwrap\(\)', not: 'await'}
      - {languages: [go, kotlin], added: '\["(?P<name>\w+)"\](?:\.\([\w.\[\]{}]+\)| as [A-Z]\w+(?:[^?\w<]|$)|!!)', not: ', \w+ :?='}
    unless:
      - '${name}\b\W{0,2}(?:is_some|is_none|[!=]=|is |\?|= )|(?:\b(?:if|when)\b|(?i:null|require|check)\w*\().*\b${name}\b[^.!]'

  - id: divide-by-zero
    topic: empty results
    failure: empty-input
    weight: 58
    kinds: [source]
    in: code
    ask: What does ${function} give when `${name}` is empty or zero?
    fact: The line divides by a value from `${name}`; the function shows no check for zero.
    answer: A guard and the value that stands for "none", or why it cannot be zero.
    follow_up: Where does the error, NaN or infinity end up?
    trigger: an empty list or a zero total
    added:
      - '(?: //? |\.fdiv\()(?:\(\w+\) ?|float64\(|\()?(?:(?:len|count)\(\$?(?P<name>[\w.]+)\)|(?P<name>[\w.]+)\.(?:length|size|count|Count|Length|len)\b)'
      - '(?: //? |\.fdiv\()(?:\(\w+\) ?|float64\()?\$?(?:\w+(?:\.|->))*(?P<name>\w*(?:[tT]otal|[cC]ount|amount|units|elapsed|visits|views|attempts|[sS]um\b)\w*)'
    unless:
      - '(?:\b(?:if|unless|while|assert|when|require)\b|(?i:max|nullif)\().*\b${name}\b|\b${name}\b.{0,12}(?: [>=!]=* ?[01]\b| \? |zero\?|positive\?|\|\| 1| or 1)|ZeroDivision'
      - {match: '(?i:elapsed)', where: line}
      - {match: '/ [\w.]*${name}\.\w+\.\w', where: line}

  - id: parse-throws
    topic: outside input
    failure: empty-input
    weight: 52
    kinds: [source]
    languages: [python, ruby, javascript, typescript, java, kotlin, csharp, php, rust]
    in: [code, strings]
    ask: What does ${function} do when `${input}` is empty, or is text that `${call}` cannot read?
    fact: "`${call}` throws on bad text; the function shows nothing that catches it."
    answer: Who produces the text, and the error that the sender gets for a bad one.
    follow_up: Does one bad value fail only itself, or everything after it?
    trigger: empty or malformed text from outside
    added:
      - '\b(?P<call>JSON\.parse|json\.loads|(?:int|long|Guid|DateTime|decimal|Enum|Date|Time|Instant|LocalDate)\.[pP]arse|Integer\.parseInt|Long\.parseLong|UUID\.fromString|\w+(?:Type|Status|Role)\.valueOf|\w+\.(?:strptime|fromisoformat)|Carbon::parse|new URL|int|float|Integer)\((?P<input>\$?[\w.]*(?i:req\b|request|header|param|query|body|payload|cookie|response|metadata|form\b|input|raw|row|line\b|model\.)[\w.>-]*(?:\(\)|[(\[][:"''][\w-]+\W?(?:, \w+)?[)\]])*)[,)]'
      - '(?P<input>\w+)\)?\.(?P<call>parse)(?:::<\w+>)?\(\)\.unwrap\(\)'
    not: '\.url\b|_?[pP]ayload\('
    unless:
      - '${V_CATCH}|isdigit|(?i:validat)'
      - {match: '\.json\(\)\)|dumps\(|stringify\(', where: line}

  - id: unknown-value-throws
    topic: outside input
    failure: compatibility
    weight: 62
    kinds: [source]
    in: code
    ask: When the sender adds a new kind of `${value}`, ${function} fails on it. What does the sender do then?
    fact: The default branch for `${value}` fails.
    answer: Unknown kinds are logged and acknowledged, or the sender cannot add one.
    follow_up: If it is redelivered for ever, what waits behind it?
    trigger: a type that this code has not seen
    added: '\b(?:throw|raise|panic|unreachable|Errorf)\b'
    with:
      - {match: '^(?:default\b|(?:\} )?else(?:$|:| \{| ->)|case _|_ =>)', where: function, within: 1}
      - {match: '\b(?:switch|case|match|when|if|return)\b ?\(?(?P<value>\$?\w*(?i:event|payload|message|msg|webhook|notification)\w*(?:\.|->|\[\W|_)?(?i:(?:get)?type|kind|action|status)\b(?:\W\])?)', where: before}
    unless: [{match: '^(?:case [^_]|if )', where: parent}]

  # Growth
  - id: query-in-loop
    topic: growth
    failure: growth
    weight: 54
    kinds: [source]
    in: code
    ask: ${function} runs `${call}` once for each of `${list}`. How many are there for the largest customer, and how long does that take?
    fact: "`${call}` runs inside a loop over `${list}`."
    answer: A bound on the list, or one query for all its items.
    follow_up: How long does this take with 10,000 items, and what is held meanwhile?
    trigger: a list of thousands
    added: ['(?P<call>${G_QUERY})[(!]', '(?P<call>\w+::\w+)\(.*(?:pool|conn)\b.*\.await', 'await (?P<call>\w*(?:Service|Repository|[cC]lient)\.\w+)\(']
    not: '(?i:cache|authoriz|getAll\(\))'
    any:
      # In a larger change, only a list that a query filled: others are mostly a request's few items.
      - with:
          - {match: '${G_EACH}', not: '${G_BOUND}|\brange\(', where: around}
          - {match: '\b${list}\b.{0,20}=.*(?i:\.all\b|find_?(?:all|many)|get_?all|\.where\(|\.filter\(|\bselect\b)', not: '(?i:limit|take|page|=>|->\s|lambda)', where: before}
      - max_lines: 60
        with: [{match: '${G_EACH}', not: '${G_BOUND}|\brange\(|(?i:types|environments|regions|roles)\b', where: around}]
      - max_lines: 60
        with: [{match: '(?:${G_EACH}).*${call}|${call}.* for (?P<item>\w+) in (?P<list>[\w.]+)', not: '${G_BOUND}', where: statement}]
    with: [{match: '${call}.*\b${item}\b', where: statement}]
    unless: [{match: '${G_SCRATCH}', where: path}, {match: '(?i:(?:tags?|names|labels|emails|_in\.\w+))\b', not: '^(?:def|func|class|public|private|async)', where: around}, {match: '${call}', lines: removed}, {match: '\w', where: hunk, lines: removed, within: 2}]

  - id: unbounded-read
    topic: growth
    failure: growth
    weight: 50
    kinds: [source]
    in: [code, strings]
    ask: How many rows can this query return a year from now, when ${function} loads them all at once?
    fact: The query has no filter, limit or paging.
    answer: Why the result stays small, or a limit with paging.
    follow_up: What fails first at a million rows?
    trigger: a table with a million rows
    any:
      - added:
          - '(?:\bin |list\(|Serializer\()\w+\.objects\.all\(\)|\.query\(\w+\)\.all\(\)|\w+\.query\.all\(\)|select\(\w+\)\)(?:\.scalars\(\))?\.all\(\)|\b[A-Z]\w+(?:::all\(\)|\.all\.(?:each|map|to_a|select)\b|\.all$|\.find\((?:\{\})?\))|\w+(?:\.|->)find(?:All|Many)\(\)|\b_?(?:db|\w*[cC]ontext)\.\w+\.ToList(?:Async)?\(\)|\bdb\.Find\(&\w+\)'
          - '(?i:select (?:\*|\w+,[\w, ]+) from \w+(?: order by \w+(?: desc)?)?);?["''`]\s*[,)]'
        not: '(?i:count\(|QueryRow|type|config|setting|template|categor|exists|\.(?:delete|filter|first|update))'
      - added: '(?P<list>\w+) = \w+\.objects\.all\(\)$'
        with: [{match: ' in ${list}\b|Serializer\(${list}', where: after}]
      # Rows of these kinds pile up for each owner too.
      - added: '(?i:select (?:\*|\w+,[\w, ]+) from \w*(?:events|logs|messages|orders|transactions|history) where \w*(?:user|account|tenant|customer|org)\w* = \S+(?: order by [\w ,]+)?)["''`]'
        fact: The query reads all of one owner's rows, with no limit or paging.
      - ask: What limits the size of this body before ${function} holds all of it in memory?
        fact: The body is read whole; the function shows no limit.
        added: 'ReadAll\((?:r|req|request)\.Body\)|await (?:res|resp|response)\.(?:arrayBuffer|buffer)\(\)|await \w*file\.read\(\)'
        unless: ['(?i:max_?(?:bytes|size)|content.?length)']
    unless: ['${G_BOUND}', {match: '${G_SCRATCH}', where: path}]

  - id: table-only-grows
    enabled: false
    topic: growth
    failure: growth
    weight: 50
    replaces: [area-data]
    kinds: [migration]
    status: [added]
    ask: What removes old rows from `${table}`, and how large is it after a year?
    fact: "`${table}` is a new table; the change shows no clean-up for it."
    answer: The job that deletes or archives, and how long rows are kept.
    follow_up: Which query on it slows down first?
    trigger: a year of production traffic
    added: '(?i:create[_ ]?(?:table|model)|Schema::create)'
    with:
      - {match: '(?i:table|model|create)[( ]+(?:name[:=] ?)?(?i:if not exists )?(?:(?:\{\{.*?\}\}|[^\s(]+)\.)?\W?(?P<table>(?:\w*_|\w*[a-z]\B)?(?:(?i:histor(?:y|ies)|sessions|tokens|challenges|attempts|notifications|deliveries|outbox|snapshots|_events)|(?:\b|_)logs?|Logs?))\b', where: statement}
    unless:
      - {match: '(?i:clean_?up|purge|prune|retention|\bttl\b|delete_?(?:old|expired)|partition by)', where: change, lines: added}

  - id: paging-unstable
    topic: paging
    failure: ordering
    weight: 62
    kinds: [source]
    in: [code, strings]
    answer: An order that ends in a unique column, such as the id.
    follow_up: A row is inserted between two pages. What does the reader see?
    trigger: more rows than one page holds
    added: '(?:\.|->)(?:[oO]ffset|Skip|setFirstResult)\(\W?\w|\.skip\(\(?(?:page|offset|skip)|\bOFFSET [$:?@%{]|\bskip: \(?(?:page|offset|skip)|\.page\(.*\.per\(|\)\[(?:offset|start) ?:|PageRequest\.of\(\w+, \w+\)|\)->paginate\('
    not: '\((?:nil|0)\)'
    any:
      - ask: With no order on this query, what stops a row from showing on two pages of ${function}, or on none?
        fact: The query is paged; the function shows no order.
        unless: ['(?i:order(?:[_ ]?by|ing|\(|:)|sort|apply_?\w*order)']
      - ask: When rows share the same `${key}` across a page boundary, what stops one from being repeated or skipped?
        fact: The paged query is ordered by `${key}`, with no unique tie-breaker.
        with:
          - {match: '(?i:order(?:[_ ]?by\w*)?|sort)\W+(?:\w+ => )?(?:\w+\.)?(?P<key>\w*(?i:_at|At|date|time|name|score|priority))\b', where: statement}
        unless: ['(?i:(?:order(?:[_ ]?by|[(:])|sort).*[\W_]id\b|then_?(?:order_)?by)']
    unless:
      - {match: '(?i:order by [\w.\[\] ]+,).*(?i:date|id)\b', where: statement}
      - {match: '(?i:paginat|pager)', where: path}

  - id: silent-limit
    enabled: false
    topic: growth
    failure: growth
    weight: 55
    kinds: [source]
    in: [code, strings]
    ask: When there are more than ${size} results, what happens to the rest, and how does the caller of ${function} find out?
    fact: The read stops at ${size}; the function shows no next page.
    answer: A loop over pages, a sign that more exist, or why there can never be more.
    follow_up: Which ones are left out, and is it the same ones each time?
    trigger: one more result than the limit
    added: '(?:(?:\.|->)(?i:limit|take|setMaxResults)\(|\bLIMIT |\b(?i:limit|take|per_?page|page_?size|max_?results)["'']?(?:: |=| => ))(?P<size>[1-9]\d{2,}|50)\b'
    not: '(?i:message|text|name|title|string|body)\w*\.take|^\s*(?:def|const|let|var)\s+\w+(?:\(| = \d)'
    unless: ['(?i:offset|cursor[^.]|skip|has_?more|next_?(?:page|token)|\bpage\b|paginat|\bwhile\b|\bloop\b|\bfor \{|batch|auto_paging|rate_?limit|recent|latest|top)']

  - id: cache-key-scope
    topic: the cache
    failure: stale-cache
    weight: 74
    kinds: [source]
    in: [code, strings]
    ask: When two callers with a different `${owner}` reach this cache key, what stops one from getting the other's result?
    fact: ${function} uses `${owner}`, and the key does not.
    answer: A key that holds everything the value depends on.
    follow_up: Which test reads as one caller and then as another?
    trigger: two users asking for the same thing
    added: '(?i:(?:\b|cache_?)key :?= (?:f|\$|fmt\.Sprintf\(|format!\()?["''`]|(?:cache|redis)\w*(?:\.|->|::)(?:get|fetch|remember|TryGetValue)\w*\(f?\$?["''`]).*'
    not: '(?:[kK]ey :?= .*|(?:[gG]et|fetch|remember|Value)\w*\([^,]*)${G_OWNER}|[(,]$|hash|digest|(?i:getdel|token|session)'
    with:
      - '(?i:(?:cache|redis)\w*(?:\.|->|::))'
      - {match: '(?P<owner>\b(?:current_?)?${G_OWNER}(?:_?I[dD]|[_.]id|->id)\b|\bcurrent_user\b|request\.user\b)', not: '(?i:\blog)'}

  - id: cache-not-refreshed
    topic: the cache
    failure: stale-cache
    weight: 54
    kinds: [source]
    in: code
    answer: The write paths that clear the entry, or how stale it may safely be.
    follow_up: With several instances, which of them sees the change?
    trigger: a read just after an update
    any:
      - ask: After ${function} changes the ${thing}, what clears its cached copy, and who acts on the old one meanwhile?
        fact: This file caches the ${thing}; ${function} writes it and does not touch the cache.
        weight: 70
        added: '${DB_WRITE}'
        in: [code, strings]
        with:
          - {match: '\b(?i:update|set|change|rename|delete)_?(?P<thing>[A-Za-z][a-z]{3,})\w*\(', not: '\bUpdateAsync', where: signature}
          - {match: '(?i:(?:cache|redis)\w*(?:\.|->|::)(?:get|fetch|remember|TryGet)\w*\()', where: file, as: read}
          - {match: '${thing|any_case}', where: signature, of: read}
        unless: ['(?i:cache|redis|invalidat|evict)']
      - ask: After ${function} changes a ${thing}, what clears its cached copy, and who acts on the old one meanwhile?
        fact: This file caches ${thing}; ${function} writes it and does not touch the cache.
        weight: 70
        added: '\b(?P<thing>[A-Z][a-z]\w+)(?:::|\.)\w.*(?:\.|->)(?:update|delete)[!(]'
        with: [{match: '(?i:cache)\w*(?:\.|->|::)(?:fetch|remember|get_or_set)\w*\(.*\b${thing}\b', where: file}]
        unless: ['(?i:cache|redis|invalidat|evict)']
      - ask: With `${call}` gone from ${function}, what clears the cached value when the data changes?
        fact: A call that cleared the cache is removed.
        weight: 70
        removed: '(?P<call>${G_CLEAR}\w*)[( ]'
        with: [{match: '\w', where: signature, lines: unchanged}]
        unless: [{match: '(?i:cache|invalidat|evict)', lines: new}]
      - ask: When the data that ${function} caches here changes, what clears the entry?
        fact: "`${call}` stores a value with no expiry in sight; the change shows nothing that removes it."
        added: '(?P<call>\b\w*(?i:cache|\bredis)(?:\.|->|::)(?:set|Set|put|Put|fetch|write|rememberForever|GetOrCreate))[( ]'
        max_lines: 60
        not: '(?i:sign|regex|pattern|compiled|lock)'
        unless:
          - '(?i:ttl|expir|timeout|\b[ep]x\b|duration|options|minute|second|hour|memoi)|, \d+\)'
          - {match: '${G_CLEAR}', where: change}
          - {match: '${G_CLEAR}|(?i:ttl|expire|Caffeine)', where: file}

  - id: cursor-skips-rows
    topic: paging
    failure: ordering
    weight: 66
    kinds: [source]
    in: [code, strings]
    answer: A cursor taken from the last row read, with the id as a tie-breaker, or an overlap that is safe to repeat.
    follow_up: A slow transaction commits a row with an earlier time. Which run sees it?
    trigger: rows written at the moment of the cut
    any:
      - added: '(?P<field>\w+_at|\w+[a-z]At|\btimestamp)(?:\W? [<>]=? |__[gl]te?=|: \{ [gl]te?: )[^<>]{0,70}?(?i:since\).*limit|cursor|watermark|checkpoint|last_?(?:sync|seen|run|poll|processed))'
        ask: When several rows share the `${field}` at which one read stopped, which of them does the next read skip or repeat?
        fact: The position is kept as `${field}` alone.
        unless: [{match: '(?i:\bid\)? [<>]|, id\)|id__[gl]t|\bid: \{)', where: statement}]
      - added: '(?P<mark>(?i:watermark|checkpoint|last_?(?:sync|run|poll))\w*)\W{0,2} = .*(?i:now\b|Time\.current|new Date\(\))'
        ask: Which run picks up a row that changes after the read but before `${mark}` is set?
        fact: "`${mark}` is set from the clock after the rows were read."
        with: [{match: '(?:[>(,=] ?|since )[\w.$>-]*${mark}', where: before}]

  # Access
  - id: check-removed
    topic: who may do this
    failure: access
    weight: 88
    kinds: [source]
    status: [modified]
    in: [code, strings]
    ask: With ${check} gone from ${function}, what stops a caller whom it used to refuse?
    fact: The change removes ${check} here, and puts no other check in its place.
    answer: The line that refuses that caller now, or why they may pass, and a test that calls as them.
    follow_up: What can the least trusted caller read or change here now?
    trigger: a caller whom the old check refused
    invariant: Nobody can do more than before without a check on the server.
    any:
      - changed: {from: '(?P<check>${A_GUARD})', gained: '^[\w.]*$'}
        not: '^\s*(?:import|from|use|export \{)|require\('
        with: [{match: ['${A_ROUTE}', '\bdef '], where: statement}]
        unless: [{match: '${check}', where: statement}, {match: '${A_GUARD}', where: hunk, lines: added, count: 2}, {match: '${gained}[,)]', where: line, not: '${gained}\)+;?$'}]
      - removed: '(?P<check>${A_GUARD})'
        not: ['${A_DECLARES}', '${A_ROUTE}', '^[^@\[]*["''][^"'']*[aA]uthorize']
        unless:
          - {match: '\b${function}\b', where: signature, lines: removed, in: code}
          - {match: '(?i:auth|perm|access|check|verif|allow|polic|guard)', where: hunk, within: 8, lines: added, in: code}
          - {match: '${A_ROUTE}', where: statement, lines: removed}
          - {match: '${A_GUARD}', where: file, lines: added}
      - removed: ['${A_IF}', 'abort_(?:if|unless)\((?P<check>.*), 403']
        with: [{match: ['${A_DENY}', '(?i:(?:owner|user|tenant|org)\w*\.?id !=)'], where: block, within: 2, lines: removed}]
        unless:
          - {match: '\b${function}\b', where: signature, lines: removed, in: code}
          - {match: ['${A_WHO}', '(?i:access|check|verif|allow|polic)'], where: hunk, lines: added, in: code}
          - {match: ['${A_GUARD}', '${A_DENY}'], where: file, lines: added}
    unless:
      - {match: '(?i:payment|gateway)s?/', where: path}
      - {match: '${check}', where: change, lines: added, kinds: [source]}

  - id: check-changed
    topic: who may do this
    failure: access
    weight: 82
    kinds: [source]
    in: [code, strings]
    ask: Who is let in, or shut out, now that this check asks for ${gained} in place of ${lost}?
    fact: A permission check changes from ${lost} to ${gained}.
    answer: The roles that gain and lose access, and a test for one of each.
    follow_up: Which existing roles or tokens hold the old right and not the new one?
    trigger: a caller who passes only one of the two checks
    not: '^\s*(?:import|from|use|using|def|fn|pub|public|private|class)\b|^\s*\w+,?$'
    any:
      - changed:
          from: ['${A_GUARD}.*', '(?i:is_?granted|has_?(?:any_?)?(?:role|perm\w*|authority)|\bcan\??|\broles?|permission(?:s|_classes)?)(?:\(| [!=]?==? [(\["'']).*', '\b(?:if|unless) .*(?i:is_?(?:admin|owner|staff|superuser)|admin\?).*']
          lost: '${A_RIGHT}'
          gained: '${A_RIGHT}'
        # A right whose declaration goes too was renamed.
        unless: [{match: '\b${lost} ?=[^=]|\b(?:def|func|function|fn|class) ${lost}\b', where: change, lines: removed}]
      - changed: {from: '\b(?:if|unless|return)\b.*${A_WHO}.*', lost: '^$', gained: '^(?:\|\||or|&&|and) .|. (?:\|\||or|&&|and)$'}
        with: [{match: '${A_DENY}', where: block, within: 2}]
        ask: Who is let in, or shut out, now that this check also has ${gained}?
        fact: A condition that refuses callers gains ${gained}.
      - changed: {from: '\b(?:if|unless|return)\b.*${A_WHO}.*', gained: '^$', lost: '^(?:\|\||or|&&|and) .|. (?:\|\||or|&&|and)$'}
        with: [{match: '${A_DENY}', where: block, within: 2}]
        ask: Who is let in, or shut out, now that this check has lost ${lost}?
        fact: A condition that refuses callers loses ${lost}.
      - changed: {from: '(?i:\b(?:if|unless|return)\b.*(?:admin|owner|role|permission).*)', lost: '^(?:&&|\|\||and|or)$', gained: '^(?:&&|\|\||and|or)$'}
        ask: Who meets only one side of this check, and what may they do now that ${lost} is ${gained}?
      - changed: {from: '(?i:roles?\b|admin|owner).*', lost: '^$', gained: '(?i:^(?:(?:\|\||or) .*(?:\brole|[.s_])|, ?\W?(?:\w*role\w*\.)?)?(?:staff|support|manager|member|editor|viewer)\W*$|^(?:\|\||or) .*\brole)'}
        ask: What can those who are let in by ${gained} now read or change?
        fact: A check of roles gains ${gained}.
      - changed: {from: '\[Authorize\(.*', to: '\[Authorize\]'}
        ask: What can any signed-in user do here now that ${lost} is gone?
        fact: The check loses ${lost}.

  - id: check-added
    max_lines: 200
    topic: who is shut out
    failure: compatibility
    weight: 72
    kinds: [source]
    status: [modified]
    in: [code, strings]
    ask: Which real users or API clients use ${function} today without passing ${check}, and who tells them before they are refused?
    fact: Code that existed before now checks ${check}.
    answer: The roles, tokens and internal callers on this path today, and how those without the right are told or given it.
    follow_up: An integration with an older, narrower token calls this after the deploy. What does it see?
    trigger: an existing caller without the newly required right
    any:
      - changed: {to: '(?P<check>${A_GUARD})', lost: '^$', gained: '(?i:auth|admin|role|perm|login|owner)'}
        with: [{match: '${A_ROUTE}', where: decorators}]
        unless: [{match: '${check}', where: file, lines: removed}]
      - added: '^\s*[@\[](?P<check>${A_GUARD}(?:\(.{0,50}\))?)'
        with: [{match: '^\w', where: decorators, lines: unchanged}]
        unless: [{match: '${A_GUARD}', where: file, lines: removed}]
      - added: '^\s*(?:await |\$this->|before_action :)?(?P<check>${A_GUARD}(?:\(.{0,50}\))?)'
        not: '^\s*\w+,?$'
        with: [{match: '\w', where: parent, lines: unchanged}]
        unless:
          - {match: ['${A_GUARD}', '${A_DENY}'], where: file, lines: removed}
          - {match: '${A_WHO}', lines: removed}
          - {match: '=', where: before, within: 3, lines: added}
      - added: '${A_IF}'
        not: '(?i:userid(?: == null|\.HasValue)|params\[)'
        with: [{match: '${A_DENY}', where: block, within: 2, lines: added}, {match: '\S', where: parent, lines: unchanged}]
        unless: [{match: '${A_DENY}', where: file, lines: removed}, {match: '${A_WHO}', where: function, lines: removed}]
    unless:
      - {match: '(?i:payment|gateway)s?/', where: path}
      - {match: '(?i:currentContext|isGranted|\bcan\w*\()', where: file, lines: removed}

  - id: route-unguarded
    topic: who may do this
    failure: access
    weight: 86
    kinds: [source]
    in: [code, strings]
    ask: What stops a caller who would fail ${guard} from using this new route?
    fact: Line ${peer_line} has ${guard}; the new route on line ${line} shows no guard.
    answer: The guard that covers this route, or why it is open, and a test that calls it without the right.
    follow_up: What does it return to a request with no credentials?
    trigger: a request from a caller without the right
    any:
      - added: '${A_ROUTE}.*'
        with:
          - {match: '${A_ROUTE}', where: file, as: peer}
          - {match: '(?P<guard>${A_GUARD})', where: decorators, of: peer}
        unless:
          - {match: ['${A_ROUTE}', 'Route\(|Mapping'], where: hunk, lines: removed}
      - added: '^def [a-z]\w*\(request\b|^  def (?:show|create|update|destroy|export\w*)$'
        with: [{match: '^(?P<guard>@\w+_required|authorize)\b', where: file, lines: unchanged, as: peer}]
    unless:
      - {match: ['${A_GUARD}', '(?i:anonymous|permitall|\btoken\b|health|log_?in|sign_?(?:in|up)|register|webhook|[@/]public|callback|\bping|forgot)'], where: decorators}
      - {match: ['${A_GUARD}', '${A_DENY}'], where: inside}
      - {match: ['${A_GUARD}', '${A_DENY}'], not: '${A_ROUTE}', where: after, within: 6, lines: added}
      - {match: '${A_GUARD}', where: around}
      - {match: '(?:\.[uU]se|APIRouter)\(.*${A_GUARD}', where: file}

  - id: route-public
    topic: who may do this
    failure: access
    weight: 78
    kinds: [source]
    in: [code, strings]
    ask: With ${mark} here, what can a caller who has not signed in read or trigger, and how often?
    fact: Line ${line} opens this code to callers who have not signed in.
    answer: What it gives away or changes, and the token, signature or rate limit that stands in for signing in.
    follow_up: Someone calls it in a loop with guessed ids. What do they learn?
    trigger: a request with no credentials
    added: '(?P<mark>\bAllowAnonymous\b|\bAllowAny\b|\b[pP]ermitAll\b|@Public\(\)|skip_before_action :(?:authenticate|authorize|require_)\w*|withoutMiddleware\(\W+auth|\bauth: false|login_not_required|(?:permission|authentication)_classes = (?:\[\]|\(\)))'
    not: '^\s*(?:import|from|using)\b'
    unless: [{match: '(?i:health|log_?in|sign_?(?:in|up)|register|/static)', where: decorators}]

  - id: lookup-without-owner
    topic: other people's records
    failure: access
    weight: 80
    kinds: [source]
    in: [code, strings]
    ask: If a signed-in caller sends someone else's ${id}, what keeps ${function} from using that record?
    fact: Line ${line} selects by ${id} alone, and the function shows no test of owner or tenant.
    answer: The owner or tenant in the query, or a check on the record, and a test with a second user's id.
    follow_up: Do a foreign id and a missing id get the same answer?
    trigger: a valid id that belongs to another user or tenant
    invariant: A caller reaches only their own records.
    any:
      - added: '(?i:find|get|first|delete|filter)\w*!?\((?:.*(?:\bid|_id|Id|ID|\bpk)\b.*|\{$)'
        with:
          - where: statement
            match: '(?:(?:[ (.][A-Z]\w+(?:\.objects|\.query|\))?|^[A-Z]\w+|(?i:repo\w*|store|db|session|prisma\.\w+|db\.\w+))(?:\.|::|->)(?i:find(?:_?by(?:_?id|_?pk)?|one|unique|first|orfail)?|firstordefault|(?:get|delete)\w*|filter(?:_by)?|first)(?:Async)?!?|get_object_or_404)\((?:&?[\w.()]+, )?(?:\{ ?|\w+ => )?(?:where: \{ )?(?:[\w.]*(?:[iI]d|pk) ?(?:[:=]|==) ?)?(?:\w+\()?(?P<id>[$\w.]*(?:\bid|_id|Id|ID|\bpk)\b|params\[:\w*id\])[ }),]*\)'
          - match: ['${A_INPUT}', '${A_ROUTE}', '\(request, .*(?:id|pk)\b', 'Request \$request', 'function (?:show|update|destroy|download)\(.*\$id']
        # The outer id of a nested route is usually checked by middleware.
        unless: [{match: '\$request, \w+ ${id}[,)]', not: '\$id\b', where: signature}, {match: '\(.*${id}\)', where: hunk, lines: removed}]
      - added: '(?i:\bwhere (?:\w+\.)?(?P<id>id) ?= ?(?:\$\d|\?|%s|[:@]\w+)["''`])'
        with: [{match: ['${A_INPUT}', '(?i:\bid ?= ?\S+ and )${A_OWNER} ?='], where: file}]
        unless: [{match: '(?i:(?:from|update) (?:users|tenants)\b)', where: statement}]
    unless:
      - match: ['${A_DENY}', '${A_OWNER}', '(?i:owner|tenant|admin|polic|authori[sz]e\w*[ (!]|\bcan\w*[(?]|current_?(?:user|org|account|context)\w*[.)]\w|user\.id|user\(\)|\.user\b|principal|permission|access)']
      # A webhook or a job has no signed-in caller.
      - {match: '(?i:admin|public|hook|worker|consumer|\bjobs?\b)', where: path}
      - '(?i:web_?hook|\b(?:event|evt)\b|signature)'
      - {match: '\$\w+Id, \w* ?\$\w+Id', where: signature}

  - id: owner-filter-removed
    topic: other people's records
    failure: access
    weight: 88
    kinds: [source]
    in: [code, strings]
    ask: Without ${owner} in this query, what keeps it from reaching someone else's rows?
    fact: The query no longer mentions ${owner}.
    answer: Where the owner or tenant is enforced now, and a test with a second one's rows.
    follow_up: Two tenants hold a record with the same key. Which one comes back?
    trigger: a record that belongs to another user or tenant
    changed: {from: '(?i:where|filter|find|\.get\(|\band\b).*|current_.*', lost: '(?P<owner>${A_OWNER}|current_(?:user|organization|account)\b)|\b(?P<owner>owner|tenant|organization|user)[=:]'}
    not: '(?i:_id__in|_id\.eq|id: null|, null\))'
    unless:
      - {match: '(?i:owner|tenant|current_|user|org|account|team|workspace|customer|company)', where: statement}
      - {match: '\w', where: hunk, lines: added, count: 4}
      - {match: '^(?:from|import|use|using)\b', where: line}

  - id: secret-in-log
    topic: secrets in logs
    failure: secrets
    weight: 85
    kinds: [source]
    in: [code, strings]
    ask: Who can read the logs that ${secret} is written to, and what could they do with it?
    fact: The log call on line ${line} is given ${secret}.
    answer: The value is left out, masked or replaced by an id.
    follow_up: If it has been logged already, how is it revoked?
    trigger: someone who can read the logs
    added: '(?:(?i:(?:\b|_)(?:s?log|logger|logging|logrus|console)(?:\.|::|->)\w+!?)|\b(?:info|debug|warn|error|println)!|\bprint(?:ln)?|\.Print(?:f|ln)|error_log)[( ].*'
    any:
      - with: [{match: '(?i:(?:\w\[|\.get\()["'':](?P<secret>authorization|cookie|x-api-key|password|\w*_token|\w*secret)\b)', where: statement}]
      - with: [{match: '(?:[,(+{]|=>|[\w"][:=]) ?[&$]?(?P<secret>${A_SECRET}) *[,)}\]]', where: statement, in: code}]
      - with: [{match: '(?:[$#]\{|\$|(?:\bf|\$|!\()["''][^"]*\{)(?P<secret>${A_SECRET})[}" ]', where: statement}]
    unless:
      - {match: '(?i:mask|redact|hash|truncat|len\(|print\( ?\w+\(|(?:page|next|continuation|has|stopping)_?token)', where: statement}
      - {match: '(?i:lexer|parser|tokeni)', where: path}

  - id: sql-from-input
    topic: input in a query
    failure: injection
    weight: 86
    kinds: [source]
    in: [code, strings]
    ask: Can a caller influence ${value}, and what does this query do if it holds a quote or more SQL?
    fact: Line ${line} builds ${value} into the text of a query.
    answer: A bound parameter, or a fixed list that the value must be in.
    follow_up: Which test sends a value with a quote in it?
    trigger: a value that holds a quote
    any:
      - added: '(?:\b(?:WHERE|AND|SET|where) [\w."()]+ ?(?:=|(?i:i?like|in)) ?\(?''?%?|(?:ORDER BY|order by) |VALUES ?\(''?|\.(?:where|order)\("[\w.]*(?: (?:=|I?LIKE) ?''?%?)?)${A_SPLICE}'
      - added: '(?:Sprintf|format!?)\(.*(?:\b(?:WHERE|AND|where) [\w.]+ ?(?:=|I?LIKE) ?''?%*|ORDER BY )(?:%[sv]|\{\}).*", &?(?P<value>[a-z][\w.]*)'
      - added: '\bWHERE .*(?:%s.*" % \(?|\{\}.*"\.format\()(?P<value>[a-z][\w.]*)'
    unless:
      - {match: '(?i:sql`|\$(?:query|execute)Raw`|Interpolated|(?:Execute|From)Sql(?:Async)?\(|escape|quote|saniti[sz]e|placeholder|@(?:Select|Update|Delete)|^(?:log|print|raise|throw))', where: statement}
      - {match: '(?i:allow(?:ed|list)|whitelist|sortable|\.join\(|${value} = .*(?:quote|\? ["'']))'}

  - id: shell-from-input
    topic: input in a command
    failure: injection
    weight: 87
    kinds: [source]
    in: [code, strings]
    ask: Can a caller influence what is built into this command, and what runs if it holds a space or a semicolon?
    fact: Line ${line} hands a shell a command that is built from a variable.
    answer: The arguments are passed as a list, with no shell.
    follow_up: What happens to a value that starts with a dash?
    trigger: a value that holds a shell character
    added: '(?:\bos\.(?:system|popen)|(?:^|[^.\w>]|child_process\.|Runtime\(\)\.)(?:exec(?:Sync|Async)?|system|shell_exec|passthru))\(.*|shell=True|"(?:/bin/)?(?:ba)?sh"(?:, |\)\.arg\()"-c".*|"cmd(?:\.exe)?", .*'
    any:
      - with: [{match: ['\(.*["''`].*${A_SPLICE}', 'Sprintf|format!?\('], where: statement}]
      - with: [{match: '(?i:cmd|command) :?= .*(?:["''`].*${A_SPLICE}|Sprintf|format)', where: before}]
    unless: ['(?i:quote|escape)', {match: '(?i:(?:^|/)(?:command|scripts?|tools|bin)s?/)', where: path}]

  - id: token-unverified
    topic: trust in a token
    failure: access
    weight: 86
    kinds: [source]
    in: [code, strings]
    ask: What refuses a forged or expired token before its claims are used here?
    fact: "${match} reads a token without checking all of it."
    answer: The call that checks signature and expiry first, or why the claims are not trusted.
    follow_up: What does a token with an edited subject get?
    trigger: a forged or expired token
    any:
      - added: '(?i:verify_(?:signature|exp)\W+false|ignoreExpiration: true|Validate(?:Lifetime|IssuerSigningKey) = false)|ParseUnverified|get_unverified_claims|insecure_d(?:ecode|isable)\w*|parseClaimsJwt|ReadJwtToken|JWT\.decode\(\w+, nil, false|jwt\.decode\(.*verify=False'
      - added: '\b(?:jwt|JWT)\.decode\([\w.]+\)|\b(?:jwtDecode|decodeJwt)\('
    unless: ['\b(?:[vV]erify\w*|ValidateToken|ParseWithClaims)\(']

  - id: token-never-expires
    topic: a token's lifetime
    failure: access
    weight: 76
    kinds: [source]
    in: code
    ask: If a token from ${function} leaks, when does it stop working?
    fact: Line ${line} issues a token, and the file shows no expiry.
    answer: An expiry that is set here and checked on use, and a way to revoke it.
    follow_up: Does it still work after a change of password?
    trigger: an old token that has leaked
    any:
      - added: '(?i:\bjwt(?:\.|::)(?:sign|encode|NewWithClaims|create))\(|Jwts\.builder|new (?:JwtSecurityToken|SignJWT)\('
      - added: '(?i:token\b ?:?=.*(?:random|secrets\.|uuid|generate|guid))'
        with: ['(?i:reset|invit|magic)']
    unless:
      - {match: '(?i:\bexp?\b|setex|expir|ttl|max_?age|valid_?(?:until|for)|(?:sent|created)_?at)', where: file}

  - id: token-reusable
    topic: a token's lifetime
    failure: access
    weight: 78
    kinds: [source]
    in: [code, strings]
    ask: What happens when the same token is sent to ${function} a second time?
    fact: Line ${line} looks a token up, and the function does not clear it or mark it used.
    answer: The token is spent in the same write that acts on it.
    follow_up: Which of two requests that arrive together with it wins?
    trigger: a link that is used twice
    added: '(?i:(?:find|get|where|filter)\w*.*token)'
    with:
      - {match: '(?i:(?:reset|magic|redeem|accept_?invit)\w*)', where: signature}
      - {match: '(?i:set_?password|password\w* ?[:=][^=]|session|sign_?in|login\()', where: after}
    unless: ['(?i:delete|getdel|\.(?:del|pop)\(|destroy|remove|used|consum|revoke|invalidate|clear|token\w*\W{1,5}(?:nil|null|none|undefined|""))']

  - id: secret-compared
    topic: comparing secrets
    failure: secrets
    weight: 68
    kinds: [source]
    in: [code, strings]
    ask: This comparison stops at the first wrong byte. What keeps a caller from learning ${secret} by timing many guesses?
    fact: Line ${line} compares ${secret} with ordinary equality.
    answer: A constant-time comparison, and a refusal when the expected value is empty.
    follow_up: What passes when the secret is not configured?
    trigger: many timed guesses
    any:
      - added: '(?P<secret>[\w.]*(?i:signature|hmac|secret|api_?key|(?:admin|auth|api|reset|csrf|stored|webhook)_?token))(?:["''][\])])?(?: [!=]==? |\.[eE]quals\()[$a-zA-Z]'
      - added: '(?: [!=]==? |\.[eE]quals\()\$?(?P<secret>[\w.>-]*(?i:signature|hmac|secret|api_?key|(?:admin|auth|api|reset|csrf|stored|webhook)_?token|expected_?(?:sig|token)|hexdigest))\b'
    not: '[!=]= (?:nil|null|None|undefined|true|false)\b|=>|(?i:type|\.len|oauth)'
    with: ['(?i:header|hmac|\breq(?:uest)?\b|params|verif|authenticat)']

  - id: weak-random
    topic: guessable tokens
    failure: secrets
    weight: 82
    kinds: [source]
    in: code
    ask: "${source} is predictable. What could someone do by guessing the value that ${function} makes?"
    fact: Line ${line} uses a generator that is not meant for secrets.
    answer: The system's secure generator, with enough bits.
    follow_up: How many guesses does a caller get?
    trigger: a caller who predicts the next value
    added: '(?P<source>Math\.random|\brandom\.(?:choices?|randint|random|getrandbits|sample)|\brand\.(?:Int[nN]|Int63)|new Random|ThreadLocalRandom\.current|\bRandom\.next\w+|\b(?:mt_rand|uniqid|str_shuffle)|(?:^|[ (])rand)\('
    with:
      - {match: '(?i:token|secret|passw|\botp|_otp|nonce|api_?key|session_?id|(?:reset|verification|invite|auth)_?code)', within: 4, in: code}
    unless: ['(?i:jitter|sleep|delay|backoff)']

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

  - id: caller-url
    topic: a caller's URL
    failure: injection
    weight: 80
    kinds: [source]
    in: [code, strings]
    ask: If a caller sets ${url} to another site or an internal address, what stops ${function} from going there?
    fact: Line ${line} follows a URL from the request, and the function shows no check of its host.
    answer: A list of allowed hosts or paths, tested on the parsed URL and after each redirect.
    follow_up: What happens with a URL that starts with two slashes, or that redirects?
    trigger: a URL that names another host
    added: '(?:\b(?:[rR]edirect(?:_to|Response)?|sendRedirect|fetch|axios(?:\.\w+)?|(?:requests|httpx|[hH]ttp|HTTParty|Faraday|reqwest|_?httpClient)(?:\.|::)(?i:get|post)\w*|urlopen|URI\.open|file_get_contents|getForObject))[( ](?:w, r, |url=|&|URI\()?(?P<url>[$\w.>-]+(?:[(\[]["'':]\w+["'']?[)\]])?).*'
    any:
      - with: [{match: '[( ]${A_INPUT}\W+(?i:get\W+)?(?i:\w*url|next|return\w*|redirect\w*)\b', where: line}]
      - with: [{match: '(?:^|[ {])${url}\b[\w, }]* :?= (?:await )?${A_INPUT}'}]
      - with: [{match: '(?i:url|next)', where: line}, {match: '${A_ROUTE}', where: signature}, {match: '[ (]${url}[:,) ]', where: signature}]
    unless: ['(?i:allow|whitelist|safe|valid|local(?:url|redirect)|starts_?with|HasPrefix|\.host|trusted|url_from)']

  - id: forwarded-header
    enabled: false
    topic: trust in a header
    failure: access
    weight: 70
    kinds: [source]
    in: [code, strings]
    ask: If a client sends its own ${header} header, what removes it before ${function} trusts it?
    fact: Line ${line} reads ${header} from the request.
    answer: The proxy that overwrites the header, and which entry counts when there are several.
    follow_up: What happens when the service is reached without the proxy?
    trigger: a client that sets the header itself
    added: '(?i:(?:header\w*|get|meta|server|env)\W{1,4}(?:http_)?(?P<header>x[-_](?:forwarded[-_](?:for|host|user)|real[-_]ip|user[-_](?:id|role))))\W{1,2}(?:$|[^=])'
    not: '(?i:\.(?:set|add)\(|\] = |header\(+"[\w-]+", )'
    unless: [{match: '(?i:trusted|known_?proxies)', in: [code, comments]}]

  - id: webhook-unsigned
    topic: trust in a webhook
    failure: access
    weight: 79
    kinds: [source]
    in: [code, strings]
    ask: If someone other than the provider posts to this webhook, what refuses the request?
    fact: Line ${line} adds a webhook handler, and the change shows no check of a signature.
    answer: A signature over the raw body, checked in constant time before anything is done.
    follow_up: What happens when a real, signed request is replayed next week?
    trigger: a forged delivery
    added: '(?i:(?:post\w*|route|handlefunc)\(.*webhook|(?:def|func|function|fn|class) (?:\(.*\) )?\w*webhooks?(?:handler|controller)?\b)'
    with:
      - {match: '(?i:(?:event|payload|body|params|data|input)\W{1,8}(?:get)?(?:event_?)?(?:type|event|status)\b)', where: file, lines: added}
      - {match: ['${A_INPUT}', 'r\.Body|RequestBody|FromBody|Json<'], where: file, lines: added}
    unless:
      - {match: ['(?i:signature|signed|hmac|construct_?event|verif|secret|authenticat)', '${A_GUARD}'], where: file}
      - {match: '(?i:signature|hmac|construct_?event)', where: change}

  # Proof
  - id: test-skipped
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 66
    kinds: [test]
    in: code
    unless: [{match: '(?i:disabled because|manual|network)', where: hunk, within: 3, in: comments}]
    ask: What fails when this skipped test runs, and what checks that behaviour while it is off?
    fact: Line ${line} switches a test off with ${match}.
    answer: The failure, whether the code or the test is at fault, and when it comes back on.
    follow_up: Would it have passed before this change?
    trigger: the case that the skipped test covered
    any:
      - added: '\b(?:it|test|describe)\.skip\b|^\s*(?:xit|xdescribe|xcontext|xtest)\b|@(?:pytest\.mark\.(?:skip|xfail)|unittest\.skip|Disabled|Ignore)\b|#\[ignore|\(Skip ?= ?"|\[Ignore\b'
      - added: '\bt\.Skip(?:f|Now)?\b|markTest(?:Skipped|Incomplete)|^\s*(?:skip|pending)(?: ["'']|$)'
        with: [{match: '\w', where: siblings}]
        unless: [{match: '\b(?:if|unless|catch|else)\b', where: parent}]
      - added: '\b(?:it|test|describe|context)\.only\b|^\s*(?:fit|fdescribe)[ (]+["'']'
        ask: With ${match} left in, which other tests no longer run?
        fact: Line ${line} tells the runner to run only this test.

  - id: test-deleted
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 60
    kinds: [test]
    in: [code, strings]
    ask: Would ${test} still pass on this code, and which test holds that case now?
    fact: The change deletes ${test}, adds no test, and removes no function from the source.
    answer: The test that covers the case now, or why the behaviour may change.
    follow_up: What could break now with every test still green?
    trigger: the case that the deleted test covered
    any:
      - removed: '${T_TEST}'
      - removed: '\b(?:void|Task|fun|fn) `?(?P<test>\w[\w ]*)`?\(\)'
        with: [{match: '@Test|\[(?:Fact|Test)\]|#\[(?:tokio::)?test', where: decorators}]
    with:
      - {match: '${T_ASSERT}', where: inside, lines: removed}
    unless:
      - {match: '\S', where: inside, lines: unchanged, count: 3}
      - {match: ['${T_TEST}', '@Test|\[(?:Fact|Theory)|#\[\w*:*test|^it\b'], where: tests, lines: added}
      - {match: '\b(?:def|func|function|fn|fun|class|public|export) ', kinds: [source], lines: removed}
      - {match: '\w', kinds: [source, config, migration], lines: removed, count: 8}
      - {match: '(?i:feature|flag|\bdrop )', kinds: [source, migration], lines: removed}
      - {match: '\w', kinds: [source, view], lines: removed, count: 3}

  - id: assertion-weakened
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 62
    kinds: [test]
    in: [code, strings]
    answer: Why the old assertion no longer holds, and what pins the behaviour now.
    follow_up: Would the old assertion pass on this code?
    trigger: a wrong result that the old assertion caught
    any:
      - changed:
          from: '(?:(?i:equals?|assertSame|assert_eq!|toBe|\beq|CalledWith)\(|assert .* == ).*'
          to: '(?:(?i:toBeTruthy|toBeDefined|not_?(?:null|nil|none|empty|zero)|be_present|greater\w*|anything|toHaveBeenCalled\(\)|is_(?:some|ok)\(|assertIn\(|\bbe >)|is not None|assert.* (?:>=?|<|in) |assert [\w.]+$)'
          lost: '(?i:equal|toBe\b|eq\b|Same|==|With)'
        ask: Which wrong result passes this test now that it no longer checks ${old_code}?
        fact: An exact assertion becomes a looser one.
        unless: [{match: '\w', not: '${T_ASSERT}', where: hunk, lines: added}, {match: '(?i:id\(?\)+;?$)', where: line}]
      - removed: '^\s*(?:(?:self\.|\$this->)?[aA]ssert|(?:await )?expect\(|require\.|t\.(?:Error|Fatal)).*'
        ask: Would the removed assertion still pass on this code, and if not, who relied on what it checked?
        fact: The test stays, but loses ${code} and gains no assertion.
        with: [{match: ['${T_TEST}', '^it\b', '\b(?:void|Task|fun|fn) '], where: around, lines: unchanged}]
        unless:
          - {match: '${T_TEST}', where: around, lines: removed}
          - {match: '${T_ASSERT}', where: file, lines: added}
          - {match: '\w', not: '${T_ASSERT}', where: siblings, lines: removed}
          - {match: '\w', kinds: [source, view], lines: removed, count: 8}
    unless:
      - {match: '\w', kinds: [source], lines: removed, count: 6}

  - id: expectation-changed
    part: outcome
    topic: changed behaviour
    failure: compatibility
    weight: 60
    kinds: [test]
    in: [code, strings]
    ask: The same test now expects ${gained} in place of ${lost}. Which callers or stored results depend on the old outcome?
    fact: An assertion changes from ${lost} to ${gained}, while the test's set-up stays as it was.
    answer: Why the new result is the right one, and who sees the difference.
    follow_up: Was the test changed to match the code, or the code to match a requirement?
    trigger: a caller that depends on the old result
    any:
      - changed: {from: '(?i:assert|expect|require\.|status).*', lost: '${T_VALUE}', gained: '${T_VALUE}'}
        # Counts follow the fixtures.
        not: '(?i:count|len\(|length|size|queries|times|\[\d|Null\(|page=)'
      - changed: {from: '(?i:queries|query_?count).*', lost: '^\d+$', direction: up}
        ask: Which queries take this test from ${lost} to ${gained}, and do they grow with the number of rows?
    with:
      - {match: ['${T_ASSERT}', '^if '], where: statement}
      - {match: '\w', where: parent, lines: unchanged}
      - {kinds: [source]}
    unless:
      - {match: '\w', not: ['${T_ASSERT}', '^if '], where: hunk, lines: added}
      - {match: '\w', not: '${T_ASSERT}', where: before, within: 25, lines: added}
      - {match: '\w', not: ['${T_ASSERT}', '^if '], where: hunk, lines: removed}
      - {match: 'SeeOther|\b30[2378]\b', where: line}
      - {match: 'exactly\(|BigDecimal', where: line}

  - id: test-asserts-nothing
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 56
    kinds: [test]
    in: [code, strings]
    ask: Short of an exception, which wrong result would make ${test} fail?
    fact: The body of this new test shows no assertion.
    answer: An assertion on the result or the stored state.
    follow_up: Does it still pass if the code under test does nothing?
    trigger: code that runs and gives a wrong result
    any:
      - added: ['\b(?:it|test)[ (]["''`](?P<test>.+)["''`].*(?:\{|do)$', '\b(?:def|func|function) (?P<test>[tT]est\w+)']
        with: [{match: '\w', where: inside, lines: added}]
      - added: '\b(?:void|Task|fun|fn) `?(?P<test>\w[\w ]*)`?\(\)'
        with: [{match: '@Test|\[(?:Fact|Test)\]|#\[(?:tokio::)?test', where: decorators}, {match: '\w', where: inside, lines: added}]
      - added: '(?i:assert(?:_?true|\.true)?!?[( ]true\)?;?$|expect\(true\)\.to(?:Be|Equal| be| eq)\W+true)|\.called_(?:once_)?with\(|^\s*expect\([\w.]+\)(?:\.to\w+)?;$'
        ask: What could make line ${line} of this test fail?
        fact: "${code} looks like an assertion, but checks no result."
    unless:
      - {match: ['${T_ASSERT}', '[cC]heck[A-Z_(]|\.is[A-Z]|(?i:\.run\(|\(t[,)]|throw|raise|fail|must|snapshot|unwrap|panic|wait_?(?:for|until)|test|\) \.|\?;|"{3}|<<|@"|"[^"]{80})'], where: inside}
      - {match: '(?i:exception|error|throw|raise|expected)', where: hunk, within: 6, in: comments}
      - {match: '\w', where: inside, lines: unchanged}
      - {match: '(?i:(?:no|without).{0,5}(?:raise|throw|fail|crash|panic|error|exception)|expected|should_panic|TestMain|skip|smoke)', where: decorators}
      - '->expects\(|\bverify\('
      - {match: '\bawait \w+$|\bawait \w+;', where: block}

  - id: test-sleeps
    enabled: false
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 46
    kinds: [test]
    in: code
    ask: On a slow runner, what happens to this test if the work takes longer than ${wait}?
    fact: The test waits a fixed time on line ${line}, and then asserts.
    answer: A wait for the condition itself, or a clock that the test controls.
    follow_up: Does it pass a hundred times in a row under load?
    trigger: a slow or busy test runner
    added: '(?P<wait>\b(?:[sS]leep|Task\.Delay|waitForTimeout)(?:\(.*\)| [\d.]+)|setTimeout\(\w+, \d+\))'
    with: [{match: '${T_ASSERT}', where: after, within: 8}]
    unless: [{match: '${LOOP}', where: parent}, '(?i:expir|eventually)', {match: '(?i:sleep|timeout|delay)', where: hunk, lines: removed}]

  - id: condition-untested
    max_lines: 60
    part: outcome
    topic: an untested condition
    failure: proof
    weight: 50
    kinds: [source]
    in: [code, strings]
    ask: Which test fails if ${last} is dropped from this condition?
    fact: Line ${line} adds a condition of many parts, and no changed test names ${function}.
    answer: The outcome that is meant, and a test for each part that can decide it alone.
    follow_up: Which other part could you delete with every test still green?
    trigger: an input for which the parts of the condition disagree
    added: '^[\s}]*(?:else )?(?:if|elif|elsif|return|unless)\b.*(?:&&|\|\|| and | or |\($).*'
    any:
      - with: [{where: statement, match: '^(?:\} else )?\w+ \(? ?(?P<first>${T_PART}+?) (?:&&|and) ${T_PART}+ (?:\|\||or) ${T_LAST}'}]
        weight: 56
        ask: As written, ${last} is enough even when ${first} is false. Which test shows that this is meant?
      - with: [{where: statement, match: '(?:.+? (?:&&|and|\|\||or) ){3,}${T_LAST}'}, {where: statement, match: '&&| and ', in: code}]
      - with: [{where: statement, match: '\(.+ (?:\|\||or) .+\) (?:&&|and) ${T_LAST}'}]
      - with: [{where: statement, match: ' (?:&&|and) \(.+ (?:\|\||or) (?P<last>${T_PART}+)\)', not: '(?i:null|nil|none)'}]
    unless:
      - {match: '(?i:\berr\b|\bok\b|typeof|instanceof|isinstance|is_(?:int|string|array)|isset|empty|blank|has_?value|submitted| is [A-Z])', where: statement}
      - {match: '(?i:null|nil|undefined|none)', where: statement, count: 2}
      - {match: '(?i:static|assets|public|wwwroot|components|hooks|\bui)/', where: path}
      - {match: '(?:&&|\|\|| and | or )', where: hunk, lines: removed}
      - {match: '${function|any_case}', where: tests}
      - {match: '${T_ASSERT}', where: tests, lines: added, count: 4}

  - id: assertion-unreached
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 56
    kinds: [test]
    in: code
    ask: If the call does not throw at all, what makes this test fail?
    fact: The assertions on the error stand in the handler on line ${line}, and run only if something is thrown.
    answer: The framework's own check for a thrown error, or a failure after the call.
    follow_up: Does the test pass with the new check taken out?
    trigger: code that no longer throws
    added: '^\W*(?:catch|except|rescue)\b'
    with: [{match: '(?i:assert|expect\()', where: inside}]
    unless: ['(?i:fail|\b(?:throw|raise) |assertions\(|unreachable|\(false|assert false|^else)', {match: '${T_ASSERT}', where: siblings}]

  # Decision and rollout
  - id: new-dependency
    part: decision
    topic: a new dependency
    failure: rollout
    weight: 48
    kinds: [manifest]
    status: [modified]
    ask: Why take on ${name} for this, rather than the standard library, a package already here or a few lines of your own?
    fact: The change adds ${name} to ${file} and uses it in source.
    answer: The need, the option that lost and why, and the package's upkeep and licence.
    follow_up: If it is abandoned next year, how much code has to change?
    trigger: a fault or a breaking release in the new package
    added:
      - '^\s*"(?:(?P<name>@[\w./-]+)|(?:[\w-]+/)?(?P<name>[\w.-]+))": "[~^]?\d'
      - '^(?:require)?\s+(?P<name>\w+\.\S+?)(?:/v\d+)? v\d\S*$'
      - '^\s*"?(?P<name>[a-zA-Z][\w-]+)(?:\[.*\])?(?:[=~>]=\d|$| = (?:"[~^>=]*\d|\{ version))'
      - '(?:^gem ["'']|Reference Include="|<artifactId>|(?:implementation|api)[ (]+["''][\w.-]+:)(?P<name>[\w.]+)'
    # Companions and small helpers of what is there already are no decision.
    not: '(?i:util|macro|derive|types|plugin|icon|extension|runtime|cfg|once|lazy|polyfill|bundle|sdk|-api|test|mock|lint|psr/|kotlin|golang\.org|"version"|^version|optional)'
    any:
      - with: [{match: '(?i:redis|memcache|queue|kafka|amqp|rabbit|sqs|nats|bull|celery|sidekiq|elastic|meili|mongo|clickhouse)', where: line}]
        weight: 56
        ask: What happens to requests when the service behind ${name} is down, and which simpler option was rejected?
      - with: [{match: '(?i:retry|tenacity|polly|backoff|resilience|cache|caffeine|moka|\blru|axios|httpx|requests|faraday|guzzle|moment|dayjs|lodash|money|decimal|limit)', where: line}]
        max_lines: 60
      # Any other package is asked about only where little code uses it; in Rust, small crates are the custom.
      - max_lines: 40
        unless:
          - {match: 'Cargo', where: path}
          - {match: '\w', where: hunk, lines: added, in: comments}
          - {match: '\w', kinds: [source], lines: added, count: 20}
    with:
      - {match: ['^(?:import|from|use|using|require|const)\b.*\b${name|any_case}\b', '"${name}[/"]', '\b${name|any_case}(?:::|\.\w+\()'], kinds: [source], lines: added}
    unless:
      - {match: '(?i:dev.?dependencies|require-dev)', where: parent}
      - {match: '\b${name}\b', where: file, lines: old}
      - {match: '\b${name|any_case}\b', kinds: [source, view, manifest], lines: old}
      - {match: '^[^\[{}]+$', where: file, lines: removed, not: '(?i:version)'}

  - id: new-cache
    max_lines: 60
    part: decision
    topic: a new cache
    failure: stale-cache
    weight: 52
    kinds: [source]
    in: code
    ask: What goes wrong while ${cache} still serves an old value, and what was tried before caching?
    fact: Line ${line} brings a cache into a file that had none.
    answer: The measured cost, the cheaper fix that lost, and how long a reader may see an old value.
    follow_up: Two instances hold different values. What does a user see?
    trigger: a read just after the source has changed
    added: '(?P<cache>\b(?:new (?:LRU|Node|TTL)Cache|cachetools|lru_cache|Caffeine|CacheBuilder|Cacheable|Cache::(?:builder|remember)|Rails\.cache\.fetch|(?:lru|cache|ristretto)\.New\w*|AddMemoryCache|redis\w*\.set[eE]x|[cC]ache\.(?:GetOrCreate\w*|get_or_set|[sS]et)))\b'
    not: '^\s*(?:import|from|use|using)\b'
    unless: [{match: '(?i:cache|redis)', where: file, lines: old}, {match: 'def \w+\(\)', where: decorators}, {match: '(?i:cache[^/]*$|/cache/)', where: path}]

  - id: new-queue
    part: decision
    topic: a new queue
    failure: rollout
    weight: 56
    kinds: [source]
    in: code
    answer: What users see while the work waits, the alert on failures, and the simpler option that lost.
    follow_up: What happens to waiting items during a deploy?
    trigger: a worker that is down or far behind
    any:
      - added: '(?P<queue>new (?:Queue|Bull|Kafka\w*|SQSClient|ServiceBusClient|QueueClient)|\b(?:Celery|KafkaProducer|kafka\.New\w+|amqp\.(?:Dial|connect)|asynq\.NewClient|pika\.\w+Connection|Bunny\.new|(?:Kafka|Rabbit|Sqs)Listener|RabbitTemplate))\b'
        not: '^\s*(?:import|from|using)\b|new Queue(?:\(\)|<.*>\([\w.]*\))'
        unless: [{match: '(?i:queue|kafka|celery|rabbit)', where: file, lines: old}]
        ask: Who notices when work in ${queue} backs up or is lost, and which simpler option was rejected?
        fact: Line ${line} brings a queue into a file that had none.
      - added: '(?P<job>[A-Za-z][\w:]*)(?:\.(?:perform_later|perform_async|delay|apply_async)|::dispatch)\('
        with: [{match: '\w', where: parent, lines: unchanged}, {match: '\w\(', where: hunk, within: 3, lines: removed}]
        unless: [{match: '(?i:perform_|delay|async|dispatch|job|later)', where: hunk, lines: removed}]
        ask: Which callers of ${function} expect this work to be done when it returns, and what do they see until ${job} has run?
        fact: A direct call gives way to the queued ${job}.

  - id: new-schedule
    enabled: false
    part: decision
    topic: a scheduled job
    failure: rollout
    weight: 60
    kinds: [source, config]
    in: [code, strings]
    ask: If two runs of this scheduled job overlap, or one is missed, what is done twice or left undone?
    fact: Line ${line} schedules a job, and the lines around it show no lock.
    answer: What keeps two runs or two instances apart, and how the next run catches up.
    follow_up: How much does the very first run find to do?
    trigger: a run that overlaps the next, or is missed
    added: '@Scheduled\(|\bcron\.(?:schedule|AddFunc)\(|new CronJob\(|@Cron\(|\bcrontab\(|scheduler\.(?:add\w*|every)\(|^\s*every[ (]\d|\$schedule->|RecurringJob\.Add|WithCronSchedule|^kind: CronJob|\.AddFunc\("[@*\d]'
    unless:
      - {match: '[a-z_]Lock|(?i:\block|_lock|advisory|overlap|Forbid|DisallowConcurrent|max_instances|fixedDelay)', where: hunk}
      - {match: '(?i:schedul|cron|every)', where: hunk, lines: removed}
      - {match: '(?i:alive|heartbeat|health|ping|metric)', where: hunk, within: 4}

  - id: schedule-changed
    part: decision
    topic: a scheduled job
    failure: rollout
    weight: 60
    kinds: [source, config]
    in: [code, strings]
    ask: With this schedule going from ${lost} to ${gained}, which work is late, skipped or done twice?
    fact: The schedule on line ${line} changes.
    answer: How long a run takes, and that the period it reads still fits the gap between runs.
    follow_up: What happens between the last old run and the first new one?
    trigger: the first runs on the new schedule
    changed: {from: '(?i:\bcron|@Scheduled|\bevery[ (]|schedule(?::|->)).*', lost: '^.{0,30}(?:[\d*]|(?i:hour|da[yi]|minute|week)).{0,20}$', gained: '^.{0,30}(?:[\d*]|(?i:hour|da[yi]|minute|week)).{0,20}$'}

  - id: flag-added
    max_lines: 40
    part: decision
    topic: a feature flag
    failure: rollout
    weight: 52
    kinds: [source]
    in: [code, strings]
    fact: Line ${line} makes behaviour depend on ${flag}, and no changed test names it.
    answer: The default, a test for each state, and that the old path copes with what the new one left.
    follow_up: Which path runs when the flag can't be read?
    trigger: the flag switched off after it has been on
    added: '${R_FLAG}'
    any:
      - with: [{match: ['${DB_WRITE}', '${EFFECT}'], where: inside}]
        weight: 58
        ask: If ${flag} is switched on and later off again, how does the old path cope with what ${function} did meanwhile?
      - with: [{match: '\b(?:if|unless)\b', where: line}]
        ask: What is ${flag} in each environment on the day this ships, and which tests run ${function} with it on and off?
    unless:
      - {match: '(?i:tasks|scripts)/', where: path}
      - {match: '${flag|any_case}', where: file, lines: old}
      - {match: '${flag|any_case}', where: change, lines: old}
      - {match: '${flag|any_case}', where: tests}

  - id: flag-flipped
    part: decision
    topic: a feature flag
    failure: rollout
    weight: 68
    kinds: [source, config]
    in: [code, strings]
    ask: Who gets different behaviour on deploy now that ${flag} is ${gained}, and can it be switched back without a release?
    fact: "${flag} goes from ${lost} to ${gained}."
    answer: Who has run with the new value so far, and how to go back.
    follow_up: Which signal would tell you to switch it back?
    trigger: an installation that never set the flag
    changed: {from: '^\W*(?:(?:export|const|val|var|public|private|static|final|bool\w*) )*(?P<flag>[\w-]+)\W.*(?i:true|false).*', lost: '^\W?(?i:true|false)\W?$', gained: '^\W?(?i:true|false)\W?$'}
    any:
      - with: [{match: '^\W*(?:\w+ )*[\w-]*(?i:feature|enable|flag)', where: line}]
      - with: [{match: '(?i:feature|flags)', where: parent}]
      - with: [{match: '^[^=]*(?i:feature|flags)\w*.{0,30} = ', where: statement}]
      - path_words: [feature, flag]
        kinds: [config]
    unless:
      - {match: '(?i:sample|example|accept|/form/)', where: path}

  - id: feature-flag-removed
    part: decision
    topic: a feature flag
    failure: rollout
    weight: 62
    kinds: [source]
    in: [code, strings]
    ask: What shows that ${flag} is set the same way in every installation today, before the switch goes for good?
    fact: The change removes a check of ${flag} and adds none.
    answer: That every environment and customer, self-hosted too, already runs the path that stays.
    follow_up: If that path fails next week, what is the way back?
    trigger: an environment where the flag had the other value
    removed: '${R_FLAG}'
    unless:
      - {match: '${R_FLAG}', where: file, lines: added}
      - {match: '${flag}', where: change, kinds: [source], lines: added}

  - id: deploy-rights
    topic: CI and deploy rights
    failure: access
    weight: 74
    kinds: [ci, config]
    in: [code, strings]
    fact: Line ${line} has ${match}.
    answer: The step that needs the right, and why nothing narrower will do.
    follow_up: If a dependency that runs here is compromised, what can it reach?
    trigger: untrusted code that runs with these rights
    any:
      - added: '\bwrite-all'
        ask: Which rights does this workflow really use, and which third-party steps now get all the others?
      - added: '\bpull_request_target\b'
        weight: 84
        ask: With `pull_request_target`, which code or text from a fork runs with this repository's secrets?
      - added: '\b(?:contents|packages|actions|id-token): write'
        weight: 58
        ask: Which step needs ${match}, and which other steps or third-party actions get it too?
        unless: [{match: '(?i:release|publish|deploy|git push)', where: file}]
      - added: '(?:privileged|hostNetwork|hostPID|allowPrivilegeEscalation): true|--privileged|runAsUser: 0|docker\.sock:|SYS_ADMIN|cluster-admin'
        ask: What needs ${match}, and what can this container reach on the host or cluster with it?
      - kinds: [ci, config, source]
        added: '(?i:\b(?:actions?|principal|verbs)"? *[:=] *\[?["''](?:\w+:)?\*["'']\]?)|AdministratorAccess|roles/(?:owner|editor)|- ["'']?\w+:\*["'']?$'
        ask: Which actions does this role really use, and what else does ${match} let it do?
        with: [{match: '(?i:iam|polic|role|arn:|rbac|apiGroups|effect|actions)', where: file}]

  - id: check-non-blocking
    part: outcome
    topic: what CI proves
    failure: proof
    weight: 64
    kinds: [ci]
    status: [modified]
    ask: With ${match}, who notices when this check fails, and what stops the merge?
    fact: Line ${line} lets the pipeline pass when a step fails.
    answer: The failure that led to this, and when the check blocks again.
    follow_up: Does it pass today?
    trigger: a change that fails the check
    added: ['(?:continue-on-error|allow_failure|continueOnError): true', '(?:test|lint|audit|check|rspec).*\|\| true']
    with: [{match: '(?i:test|lint|audit|check|scan|rspec)', where: hunk}]
    unless: [{match: '(?i:upload|coveralls|codecov|fail-on-error|notif)', where: hunk}]

  - id: known-gap
    part: context
    topic: unfinished work
    failure: rollout
    weight: 50
    kinds: [source]
    ask: What goes wrong for a user if this ships with ${note} still open, and where is that tracked?
    fact: Line ${line} notes a gap in ${function}.
    answer: Who can reach the gap, what they see, and the ticket that closes it.
    follow_up: How would you notice that it had happened?
    trigger: the case that the note describes
    any:
      - in: comments
        added: '\b(?:TODO|FIXME|[tT]odo)\b(?:\(\w+\)| \(\w+\))?[ :-]+(?P<note>\w.{8,})'
        # Only notes about behaviour: not tidying, nor what already has a ticket.
        with: [{where: line, in: comments, match: '(?i:\b(?:handle|check|validate|verify|enforce|prevent|ensure|publish|emit|notify|send|retry|auth\w*|permissions?|access|allow.?list|missing|transaction|race|bug|broken|fails?|wrong|unsafe|not (?:work|correct)\w*|doesn.t)\b)'}]
        not: '(?i:\b(?:re)?mov(?:e|ing)|refactor|rename|clean|replace|optimi|deprecat|simplif|\bonce\b|\bafter\b|\bwhen\b|better|place|instead|\bown\b|extract|metric|trait|kludge|config|still|seems|should|maybe|\?|http|#\d|[a-z]-\d)'
      - status: [modified]
        added: '^\s*(?://|#) ?(?P<note>[a-z$][\w.>-]+\(.*\);?)$'
        with: [{match: '${note}', where: hunk, lines: removed}]
        unless: [{match: '\w', where: hunk, within: 1, lines: added}]
        ask: What did ${note} take care of, and what does that while it is commented out?
        fact: Line ${line} was live code and is now a comment.
    unless:
      - {match: '(?i:publish|emit)', in: comments, where: line}
      - {match: '(?i:todo|fixme)', in: comments, where: file, lines: removed}

gaps:
  - id: gap-delivery
    phrase: '${P_RETRIES}'
    settled: 'at.(least|most).once|exactly.once deliver|deliver\w* (is )?exactly|(may|can|will) (\w+ ){0,6}(twice|more than once|(several|multiple) times)|(redeliver|resend|retrie)s? .*\b(until|for up to)'
    decision: whether a message can arrive twice
    ask: "Is delivery at least once or at most once: may a message arrive twice, or be lost?"
    failure: retries
    ticket_line: Delivery is at least once, and copies can overlap.
    acceptance: Deliver one message twice; the result is that of one delivery.
  - id: gap-duplicate-key
    phrase: '${P_RETRIES}|(\bidempotent\b|\bde-?dup\w*|\b(no|avoid|prevent|ignore|handle|skip|remove|drop) (\w+ )?(duplicates|duplicate (event|order|charge|payment|row|record|request|message|deliver|email|submi)\w*)|double.(charg|bill)\w+|charged twice)|\b(process|handl)\w* (\w+ ){0,3}(exactly|only) once|\bretr[yi]\w* (\w+ ){0,2}(charge|payment|payout|refund)s?\b'
    about: 'retr[yi]|redeliver|resend|idempoten|dup|twice|webhook|charg|pay|refund|consum|event|message|once'
    settled: '(\bsame|dup|idempoten|unique|identif|\bkey|upsert).*${P_KEY}|${P_KEY}.*(\bsame|dup|idempoten|unique|identif|\bkey)|idempotency.key'
    decision: the key that makes two deliveries the same
    ask: Which key makes two deliveries, requests or records the same one?
    failure: duplicates
    ticket_line: Two are the same when their <key> is, also on a retry.
    acceptance: Send it again while the first is still running; count one effect.
    choices:
      - chose: a new key for each attempt, so that a retry counts as new
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${P_LOG}'}
        weight: 85
        any:
          - added: '(?i)idempotency.?key\W*(,|:|=>|\] =|=\S|\().*${P_FRESH}'
          - added: '(?P<key>\w+) :?= .*${P_FRESH}'
            with: [{match: '(?i)idempotency.*\b${key}\b', where: file}]
            unless: [{match: '(?i)attempt|retr[yi]|\b(for|while|loop)\b', where: after}, {match: '${P_STORE}', where: after, within: 4}]
      - chose: to record the key only after the effect
        <<: *program
        weight: 80
        added: '${P_CLAIM}'
        with: [{match: '${P_EFFECT}', where: before, as: effect}, {match: '${P_READ}', where: before, of: effect}]
        unless: [{match: '${P_CLAIM}|${P_ROW_LOCK}|${P_AFFECTED}|insert|\.(create|save)', where: before, of: effect}]
      - {chose: 'the order as the key, though one order has many events', <<: *program, weight: 75, added: '(?i)(seen|processed|dedup|handled).*(order|payment|customer|invoice).?id', with: ['(?i)event'], unless: [{match: '(?i)event\W{0,3}id|delivery.?id', where: change}]}
      - &unique
        chose: to let a unique key in the store decide
        <<: *program
        any:
          - {added: '${P_CLAIM}', unless: [{match: '${P_EFFECT}', where: before}]}
          - {added: '(?i)(get|first|find)_?or_?(create|insert)', with: [{match: '(?i)unique|primary.?key', where: change}]}
      - {chose: to pass an idempotency key on, <<: *program, added: '(?i)idempotency.?key["'']?\]? ?[,:=(]', with: [{match: '(?i)post|create|charge|header|request|refund|transfer', where: function}]}
      - &conditional
        chose: one conditional write, which only one caller wins
        <<: *program
        any:
          - added: '(?i)\b(update|delete from)\b'
            with:
              - {match: '(?i)\b(update \S+.* set|delete from) .*\bwhere\b.*\b(and|returning)\b', where: statement}
              - {match: '${P_AFFECTED}|(?i:\band \S+ (is null|[<>]=?|!=|<>|= (''|false))|[=!]= [01]\b)', where: function}
          - added: '(?i)(\.|->)(update_?(all|many)|ExecuteUpdate\w*|update|decrement)\('
            with: [{match: '(?i)((where|filter)\w*\(.*(,|where|null|&&).*(\.|->)(update|execute|decrement)|updateMany\()', where: statement}, {match: '(?i)^\s*(if|return|unless)\b|^[^(]*= ', where: statement}]
          - added: '${P_AFFECTED}'
            with: ['(?i)\bupdate( \S+ set\b|One|Many)', '(?i)\bwhere .* and |update\w+\( ?\{[^}]*,']
          - added: '(?i)(?P<count>\w+) :?= .*(update|delete)\w*\('
            with: [{match: '\b${count}(\.\w+)?(\.zero\?| ([!=]==?|[<>]) [01]\b)', where: after}]
      - &locked {chose: to lock the record, <<: *program, added: '${P_ROW_LOCK}'}
      - chose: to send again with no key
        <<: *program
        weight: 75
        added: '${P_EFFECT}|(?i:\bpost\w*[("''])'
        with: [{match: '(?i)\bretr(y|ies|ying)|_retr|attempt|backoff', where: file, in: [code]}]
      - &lookFirst
        chose: to look first and write later, with no lock between
        <<: *program
        weight: 75
        any:
          - added: '${P_READ}'
            with: [{match: '\b(if|unless)\b', not: '${P_NOT_FOUND}', where: after, within: 8, as: check}, {match: '${P_WRITE}', where: after, of: check, as: write}]
          - added: '\b(if|unless)\b.*${P_READ}'
            with: [{match: '${P_WRITE}', where: after, as: write}]
          - added: '(?P<row>\w+)(, err)? :?= .*(\.|->)\w+\('
            with: [{match: '\b(if|unless)\b.*\b${row}(\.|->|\[)', where: after, as: check}, {match: '${P_STORE}', where: after, of: check, as: write}]
          - added: '(?P<row>\w+) :?= .*${P_READ}'
            with: [{match: '\bif\b.*\b${row}\b', where: after, within: 4, as: check}, {match: '${P_STORE}|\.add\(', where: inside, of: check, as: write}]
          - added: '(?P<row>\w+)(, err)? :?= .*${P_READ}'
            with: [{match: '\b${row}(\.|->)\w+ [+-]= ', where: after}, {match: '${P_STORE}|\.commit\(', where: after, as: write}]
          - added: '(?i)\bif\b.*(paid|refunded|processed|fulfilled|completed|succeeded)\b'
            with: [{match: '${P_EFFECT}|\.deliver_', where: after}, {match: '${P_WRITE}|\w!$', where: after, as: write}]
        unless: [{match: '${P_MUTEX}', where: before}, {match: '${P_STORE}', where: before}]
  - id: gap-once-only
    phrase: '${P_RETRIES}'
    about: 'retr[yi]|redeliver|resend|duplicate|webhook|e-?mail|notif|receipt'
    settled: '(${P_ONCE_EFFECT}).*(\bonce\b|twice|exactly one|only one|at most one)|\b(one|second|single|duplicate) (\w+ )?(${P_ONCE_EFFECT})|outbox|no side.effect|\bonce\W.{0,40}(e-?mail|charg|receipt|effect)'
    decision: which effects must happen once
    ask: Which effects, such as a charge or an email, must happen only once when the work is repeated?
    failure: duplicates
    ticket_line: <Effects> happen once, even if we crash between the effect and the commit.
    acceptance: Fail just after the effect and run again; count one effect.
    choices:
      - {chose: to queue the effect with the commit, <<: *program, added: '(?i)outbox|(after|on)_?commit|insert into \w*(job|queue|task)'}
      - chose: to act first and record it afterwards
        <<: *program
        weight: 65
        added: '${P_EFFECT}'
        with: [{match: '${P_STORE}|\.commit\(', where: after, as: write}]
        unless: [{match: '${P_CLAIM}|${P_AFFECTED}|${P_STORE}', where: before}, '(?i)idempotency']
  - id: gap-acknowledge
    phrase: '${P_RETRIES}'
    about: 'retr[yi]|redeliver|resend|duplicate|webhook|consum|queue|topic|kafka|stream'
    settled: '\b(ack|respon|repl[yi]|answer|return|2(00|02|04|xx)\b).*(\b(within|before|after|immediately|once|as soon|first)\b|${P_SPAN})|\b(after|then|once) .*\b(ack|respond|return 2)'
    decision: how soon to acknowledge
    ask: How soon must we acknowledge, and is that before or after the work is safe on disk?
    failure: partial-failure
    ticket_line: Acknowledge within <n> seconds, and only once the work is stored.
    acceptance: Kill the process before the write; the message comes again.
    choices:
      - chose: to acknowledge before the work is stored
        <<: *program
        weight: 85
        any:
          - added: '(?i)(auto.?(ack|commit)|noAck)\w*\W+true'
          - added: '${P_ACK}|\b(sendStatus|WriteHeader|status)\((20\d|http.StatusOK)\)'
            not: '\breturn\b'
            with: [{match: '${P_WRITE}|(?i:\b(process|handle|flush)\w*\()|^\s*(await|go) ', not: '(?i)\bw\.|res\.|log|ack\(|commit', where: after, as: work}]
            unless: [{match: '\b(return|continue|next|else|catch|except|rescue)\b', where: after, within: 2}, {match: '${P_STORE}|(?i:\b(process|handle|flush)\w*\()', not: '\b(def|func|function|void|fn|fun)\b', where: before}]
      - chose: to acknowledge even when the work failed
        <<: *program
        weight: 80
        added: '${P_ACK}'
        any:
          - with: [{match: '\b(finally|ensure|defer)\b', where: parent}]
          - with: [{match: '\bdefer\b', where: line}]
          - with: [{match: 'runCatching|^\W*(except|catch|rescue)\b', where: before, within: 6, as: caught}]
            unless: [{match: '(?i)\b(if|else|return|continue|next|raise|throw|break)\b|nack|dead|dlq|reject', where: after, of: caught, within: 6}]
      - {chose: to acknowledge after the work, <<: *program, added: '${P_ACK}'}
  - id: gap-retry-limit
    phrase: '\b(retry (on|if|when|failed|the|it|them|automatically)|be retried|try (it )?again|keep trying|add retr(y|ies))\b|\b(should|must|will|with) retr(y|ies)\W*$|\bretry logic|\b(robust|resilient) (against|to)|\bmore (resilient|robust|reliable)|\b(transient|intermittent) (\w+ )?(error|failure)s'
    about: 'retr[yi]|again|trying|retried|robust|resilien|reliab|transient|intermittent|flaky'
    settled: '\b${P_NUMBER} (\w+ )?(times|attempts|tries|retries)|give up|dead.letter|(once|twice|for up to)\b.*(retr|back.?off)|retr\w+ (\w+ )?(once|twice|for )|never (be )?retr'
    decision: when to stop retrying
    ask: Which errors are retried, how many times, and what happens after the last try?
    failure: retries
    ticket_line: Retry <errors> up to <n> times with backoff, then <action>.
    acceptance: Fail every call; count <n> tries and one reported failure.
    choices:
      - {chose: a bounded number of tries, <<: *program, added: '(?i)max_?(attempts|retries|tries)|(attempts?|tries|retries) ?([<>]=?|==|:|in range)|stop_after|retr\w+[(=]\d|\bfor .*(<=? ?[2-9]\b|range\([2-9]\))'}
      - {chose: to try for ever, <<: *program, weight: 65, added: '(?i)while ?\(?true|^\s*(for|loop) (\{|do)', with: [{match: '(?i)sleep|delay|setTimeout', where: inside}, {match: '${P_CATCH}', where: inside}]}
  - id: gap-overlap
    phrase: '\b(concurren\w+|simultaneous\w*|at the same time|in parallel|thread.safe|race condition|over(sell|sold|draw|book)\w*|double.book\w*|(deduct|decrement|reserve|redeem|debit)\w* .{0,30}(stock|balance|seat|coupon|credit|wallet|inventory|gift card))|\b(two|multiple|several|many) (\w+ )?(workers|users|people|instances|servers|replicas|admins|editors) (may|can|might|could|will)|\bwork under load'
    about: 'concurren|simultan|same time|parallel|thread|race|over(sell|sold|draw)|book|stock|balance|seat|coupon|credit|wallet|inventory|gift|webhook|pay|refund|transfer|reserv|redeem|quota|token|reset|worker|the same|instances|replicas|multiple|several|counter|under load|order|charg|checkout|\bcode\b|attempt|sign.?up|regist|password|login|limit|money'
    settled: '\block|\bwins?\b|loser|\b409\b|atomic|seriali[sz]|(only|exactly|at most) (one|once)|one at a time|unique (key|index|constraint)|for update|on conflict|compare.and|version (check|column|number)'
    decision: what happens when two overlap
    ask: When two requests reach the same record at the same moment, which one wins, and what does the other see?
    failure: concurrency
    ticket_line: Requests can overlap, on different servers. One wins and the other gets <answer>.
    acceptance: Send two requests at the same moment; exactly one takes effect.
    choices:
      - *conditional
      - *locked
      - *unique
      - *lookFirst
      - {chose: to let the store do the sum, <<: *program, added: '(?i)\bset \w+ ?= ?[\w.]+ ?[+-] |\bF\(|\$inc|\b(in|de)crement[:(]|\.incr(by)?\('}
      - {chose: a lock inside one process, <<: *program, added: '${P_MUTEX}', with: [{match: '\b(if|unless)\b|\+[+=]|-=', where: after}], unless: [{match: '(?i)\bselect\b.*\bfrom\b|${P_STORE}', where: file}]}
  - id: gap-halfway
    phrase: '\b(in bulk|bulk.(updat|import|edit|delet|upload|send|creat|invit|action|operation)\w*|in batches|batch (of|update|import|job|process)\w*|transfers? .{0,30}(between|from|to)|handle (\w+ )?(errors|failures)|partial(ly)? fail\w*|fail\w* gracefully)|\bsome (\w+ ){0,3}(may|might|can|will) fail|\bif (something|anything|a step|one( of them)?) (fails|goes wrong)|\bsend \w+ \w+ to (all|every|each)\b|\bmove (money|funds|credits|points)'
    settled: 'all.or.nothing|atomic|transaction|roll(s|ed)? ?back|compensat|resum|(fail|invalid|bad|error).*\b(skip|continu|rest\b|others|remaining|abort|stop|report|dead.letter)'
    decision: what remains after a failure halfway
    ask: If this fails halfway, is the finished part kept or undone, and who is told?
    failure: partial-failure
    ticket_line: A failure halfway <undoes everything / keeps what is done and reports the rest>.
    acceptance: Fail the second write; check what is stored and what the caller is told.
    choices:
      - {chose: one transaction, <<: *program, added: '${P_TX}'}
      - {chose: separate writes that can stop halfway, <<: *program, weight: 65, added: '${P_STORE}', with: [{match: '${P_STORE}', where: after, as: second}]}
  - id: gap-outage
    phrase: '\b(call|query|ask|fetch\w* .{0,20}from|integrate with) (\w+ ){0,2}(external|third.party|partner|vendor|upstream)\b|\b(is|goes|are) (down|unavailable|unreachable)'
    settled: 'time.?out|times out|deadline|fall(s|ing)? ?back|fail (open|closed)|\b50[234]\b|(down|unavailable|unreachable),? .*\b(return|show|reject|deny|queue|serve|use|retry)'
    decision: what happens when the other service is down
    ask: How long do we wait for the other service, and do we then refuse, carry on or queue?
    failure: timeouts
    ticket_line: Wait at most <n> seconds, then <refuse / fall back / queue>.
    acceptance: Let the service hang; the caller gets <answer> in time.
    choices:
      - {chose: to let everyone through on an error, <<: *program, weight: 80, added: '${P_CATCH}', with: [{match: '(?i)^\s*(return )?(true\b|next\(\))', where: inside}]}
      - {chose: a time limit, <<: *program, added: '(?i)timeout ?[=:]|(with|\.|connect|read)timeout\(|WithDeadline|CancelAfter'}
  - id: gap-event-order
    phrase: '\bkeep\w* .{0,40}(in sync|up.to.date)|\b(status|subscription) (updates|changes|events)\b'
    about: '\b(event|webhook|message|queue|stream)|provider|push'
    settled: 'out.of.order|in order|ordering|\b(older|stale|newest|newer|sequence|version)\b'
    decision: what an event that arrives late does
    ask: If an older event arrives after a newer one, which state do we keep?
    failure: ordering
    ticket_line: Events arrive out of order. One older than the stored <version> is ignored.
    acceptance: Deliver the newer event first; the older one changes nothing.
    choices:
      - {chose: to ignore an older event, <<: *program, added: '(?i)(version|seq\w*|\w+_at|(updated|occurred|created)(_?at)?|event_?(at|time|ts)|timestamp)\b\S*( [<>]=? |\.(is)?(after|before)\()'}
  - id: gap-rounding
    phrase: '\b(pro-?rat(e[ds]?|ion|a)|split\w* (\w+ ){0,3}(bill|amount|payment|total|cost|payout|invoice)s?|(appl(y|ies)|calculates?|computes?|adds?|charges?) (\S+ ){0,2}(discount|tax|vat|fee|interest|commission)s?|\d+ ?% (off|discount|fee|tax))\b|\bround\w* (\w+ ){0,2}(totals?|amounts?|prices?|properly|correctly)|\binstal+ments\b'
    about: 'pro-?rat|split|discount|\b(tax|vat|fee|interest|commission)|%|amount|price|total|invoice|currenc|instal'
    settled: '\bround\w*\b.*\b(up|down|nearest|even|half|to|toward|each|per|once)\b|half.(up|even)|banker|\b(cents?|minor units?|remainder|decimal places|truncat\w+)\b'
    decision: how amounts are rounded
    ask: In which unit are amounts kept, how are they rounded, and who gets the odd cent?
    failure: money
    ticket_line: Amounts are whole minor units, rounded <how>. The remainder goes to <whom>.
    acceptance: Divide 100.00 by three; the parts add up to 100.00.
    choices:
      - {chose: to account for the remainder, <<: *program, added: 'divmod|\w % [a-z$(]|(?i:remainder|leftover)|\.allocate\(| -= |= \S+ - (sum\(|\S+ \* |\S+;?$)', in: [code], with: ['divmod|allocate| //? \D|div\w*\(']}
      - {chose: binary floating point, <<: *program, weight: 75, added: '\b(float(32|64)?|[dD]ouble|f64|to_f|parseFloat|toFixed|floatval)\b|[*/] ?\(?\d+\.\d|\* ?100\b', not: '${P_LOG}|(?i:parseInt|atoi|to_i\b|cents.*100)', in: [code], unless: [{match: '${P_DECIMAL}', where: file}]}
      - {chose: to round each part by itself, <<: *program, weight: 45, added: '(?i)(round|floor|ceil)\w*\(.* / [a-z$]| / [a-z$].*(quantize|round)|\.divide\(', in: [code]}
      - {chose: exact decimals, <<: *program, added: '${P_DECIMAL}'}
  - id: gap-refund-limit
    phrase: '\b(support|add|allow|issue|implement|process|handle|let|can|able to)\b.{0,30}\brefunds?\b|\b(partial refunds?|refund (the|a|an|their) (customer|order|payment|user|charge))'
    about: 'refund'
    settled: 'exceed|more than|at most|up to|in full|full refunds? only|only full|remaining|capped|refundable|full (amount|refund)'
    decision: how much can be refunded
    ask: Can a payment be refunded in parts or twice, and what caps the total?
    failure: money
    ticket_line: The refunds of one payment together never exceed it.
    acceptance: Refund 60 of 100 twice; the second is refused.
    choices:
      - {chose: to count earlier refunds, <<: *program, added: '(?i)\bsum\b.*(amount|cents)|refunded\S* [+-] | [+-] \S*refunded|refunds.*\b(sum|reduce)'}
  - id: gap-currency
    phrase: '\b(multi.?currency|(multiple|other|local|different|foreign|their|\w+''s) currenc\w+|convert\w* .{0,30}currenc\w+)'
    settled: '\brates?\b.*\b(at|from|of the)\b|(no|never|not) conver|iso.?4217'
    decision: which exchange rate applies
    ask: Which rate applies, from which moment, and what of currencies that have no cents?
    failure: money
    ticket_line: Convert with the rate from <source> at <moment>, and store the rate.
    acceptance: Pay in JPY, change the rate, and refund; the refund equals the payment.
  - id: gap-month-end
    phrase: '\b(bill|charge|renew|invoice)\w* (\w+ ){0,2}(monthly|(every|each) month)\b'
    settled: '\b(31st|1st|first|last day|shorter month|february|30 days|day \d)'
    decision: the date in a shorter month
    ask: What is a month after 31 January, and does the date return to the 31st afterwards?
    failure: time
    ticket_line: In a shorter month it falls on the last day, and then returns to its own date.
    acceptance: Start on 31 January; the next two dates end February and March.
  - id: gap-time-zone
    phrase: '\b(daily|nightly) (\w+ )?(report|job|total|export|limit|quota|digest|summary|rollup|run|revenue|sales)|\b(runs?|sends?|sent|resets?|reports?) (\w+ ){0,3}(daily|nightly|at \d\d?(:\d\d)? ?[ap]m)|\b((every|each) (day|night|morning|monday)|midnight|end of (the )?(day|month)|(yesterday|today).s (orders|sales|revenue|totals?|events|data|signups|transactions|usage)|previous day|(totals?|revenue|sales|group\w*) (by|per) day)\b|\b(handle|support|respect|mind)\w* (\w+ )?time.?zones|\bin local time|\b(aggregat|count|sum|bucket)\w* (\w+ ){0,2}(per|by) (day|week|month)|\b(report|total|summary)s? (for|of) (last|this|the previous) (week|month)'
    about: '\bda(y|ily|te)|(yester|to|mon)day|night|morning|month|week|schedul|\d ?[ap]m|zone|local time'
    settled: '(\w''s|s''|their|its|own|account|store|server|company|configured|stored|profile|browser) (\w+ )?(time.?zone|local time)|time.?zone( is|:| of| from| stored| set)|\b(utc|gmt|iana|pacific|eastern|[ECMP][SD]?T|CES?T|IST|JST)\b|\b(america|europe|asia|africa|australia)/'
    decision: whose time zone a day is in
    ask: In whose time zone does the day begin, and what happens when the clocks change?
    failure: time
    ticket_line: A day runs from midnight to midnight in <zone>.
    acceptance: Add a record at 23:30 local time, on a server in another zone; it counts for that day.
    choices:
      - {chose: days of 24 hours in a zone whose clocks change, <<: *program, weight: 55, added: '24 ?\* ?(time\.Hour|60|3600)|\b86_?400|(?i:hours[=(]24)', with: [{match: '${P_ZONE}', where: file}]}
      - {chose: a named time zone, <<: *program, added: '${P_ZONE}'}
      - {chose: the server's time zone, <<: *program, weight: 70, added: '\b(date|Date(Time)?|datetime)\.([tT]oday|Now|now\(\)\.date|yesterday)\b|datetime\.now\(\)(\.| -)|LocalDate\.now\(\)|systemDefault|\.(setHours|getDate|getDay)\(|time\.Local|Local::now|fromtimestamp\([^,]*$|\bdate\(.Y'}
      - {chose: UTC, <<: *program, weight: 20, added: '\b(UTC|utc|Utc)(now|Now)?\b|toISOString\(\)\.s'}
  - id: gap-empty-query
    phrase: '${P_ADD_SEARCH}'
    about: 'search'
    settled: '\b(empty|blank|white.?space|no (query|term)|(at least|minimum( of)?|fewer than|shorter than|under) \w+ char)'
    decision: what an empty query returns
    ask: "What does an empty or blank query return: everything, nothing or an error?"
    failure: empty-input
    ticket_line: An empty or blank query returns <nothing>.
    acceptance: Search for "" and for " "; both give that answer.
    choices:
      - &emptiness {chose: to treat empty input apart, <<: *program, added: '(?i)\b(if|unless)\b.*(blank|empty|IsNullOr|=== ?(""|'''')|== ""|(len\(.*\)|length|count|size\(\)) (===?|<) \d|(not |!)\S*(strip|trim))|\bif (not \w+:|\(!\w+\))'}
  - id: gap-empty-set
    phrase: '\b(show|comput|calculat|report|return|display)\w* (\w+ ){0,3}(average|median|percentage|conversion rate)|\b(replace|overwrite|mirror) .{0,40}\b(feed|file|snapshot)|\b(handle|support|cope with|deal with|work with) (\w+ ){0,3}(empty|missing|blank|null) \w+|\bhandle (\w+ )?edge cases'
    about: 'average|median|percent|rate|feed|file|snapshot|empty|missing|blank|null|edge case'
    settled: '\b(empty|missing|blank|null|(no|without|zero) \w+)\b.*\b(return|show|fail|skip|give|yield|reject|mean|produce|send|write|is an error|count|treat|leave|abort|get|result)|\b(return|show|fail|skip|reject|abort|treat)\w* .*\b(empty|missing|null|zero|none|there are no)\b'
    decision: what empty input gives
    ask: "What happens when there is no data at all: zero, nothing or an error?"
    failure: empty-input
    ticket_line: With no input, <result>, and stored data is left alone.
    acceptance: Run on empty input; check the result and the stored data.
    choices:
      - *emptiness
  - id: gap-clear-field
    phrase: '(partial updates?|optional fields?|(edit|update) their (profile|settings|details))|\bPATCH\b'
    about: 'update|edit|optional|patch'
    settled: '\b(null|omitted|absent|clear(s|ed)?|left out|unchanged)\b'
    decision: how a field is cleared
    ask: How does a caller clear a field, as against leaving it unchanged?
    failure: empty-input
    ticket_line: An omitted field is unchanged; null clears it; 0, false and "" are values.
    acceptance: Set a field to 0 or ""; it is stored so.
    choices:
      - {chose: to tell absent from empty, <<: *program, added: '[!=]== undefined|is not None|exclude_unset|hasOwn|\.key\?|array_key_exists|containsKey|if "\w+" in '}
      - {chose: to take an empty value for an absent one, <<: *program, weight: 65, added: '\.\w+ = \S+ (\|\||or|\?:) \w+\.\w+|if \(\w+\.\w+\) \w+\.\w+ ='}
  - id: gap-visibility
    phrase: '${P_ADD_SEARCH}|(\b(download|export|view|fetch)\w* (an? |the |their )?(invoice|document|report|order|attachment)s?\b)'
    about: '\b(tenant|workspace|organi[sz]ation|team|account|private|their|permission|invoice|document|ticket|note)s?\b|\b(contact|project|message|file|customer|order|compan)\w*'
    settled: '\bonly\b.*\b(own|their|tenant|workspace|organi|team|account|published|caller|access|admin)|\b(own|owner|scoped|public|40[34])\b|(restricted|limited) to|never .*\b(other|another)|(may|can|allowed to) (see|read|view)'
    decision: whose records a caller may see
    ask: Whose records may a caller see, and what do they get for someone else's?
    failure: access
    ticket_line: A caller sees only the records of their own <account>, filtered before paging.
    acceptance: Ask as a second account; none of the first one's records comes back.
    choices:
      - {chose: to trust the account that the caller names, <<: *program, weight: 80, added: '(?i)(params|query(\(\))?|args|body|headers?|input|FormValue)\W{1,4}(get\W+)?(x-)?(tenant|org|workspace|account|owner)', unless: ['(?i)403|forbid|authori[sz]e|member']}
      - {chose: to filter after the page was cut, <<: *program, weight: 70, added: '(?i)(\.filter|\.select|\.where|retain| if ).*(can_?(view|read|see|access)|visib|allowed|permi|${P_OWNER})', with: [{match: '(?i)\b(limit|size|take)\b ?[(:=$?%\d]', not: '\b(def|func|function|fn|fun|public|const|int)\b', where: before}], unless: [{match: '(?i)where|\bq\.|query', where: line}]}
      - chose: to keep to the caller's own records
        <<: *program
        any:
          - {added: '${P_OWNER}', with: [{match: '(?i)\b(where|filter|find|term|scope)\w*\b.*${P_OWNER}', where: statement}]}
          - added: '(?i)\band \S*${P_OWNER}|(where|by|and|for)${P_OWNER}|(\.|->)(search|find|list|role|member|query)\w*\((.*, )?\S*${P_OWNER}(\(\))?,|${P_OWNER}\S* ([!=]==?|= [?$:%@])|[!=]==? \S*${P_OWNER}|\.(owner|user|customer|account|tenant) [!=]=|\.equals\(.*${P_OWNER}|current_(user|account|tenant)\.\w+s\b|user\(\)->\w+s\(|policy_scope|(owner|user)=request\.user'
      - {chose: to find a record by its id alone, <<: *program, weight: 60, added: '(?i)(find(_?by_?(id|pk)|OrFail|Unique|Async)?|get_object_or_404|objects\.get)\(.*id\b|where id = \S+$', with: ['(?i)params|path|route|mapping|http(get|put|delete)|request\b'], unless: ['(?i)403|forbid|authori[sz]e|policy', {match: '(?i)webhook|signature', where: file}]}
  - id: gap-query-syntax
    phrase: '\b(search\w*|filter\w*|sort\w*) (\w+ ){0,2}by (name|title|keyword|text|email|any)|free.text|partial match\w*|\b(fuzzy|with typos|typo.toleran\w+)'
    about: 'search|filter|sort|text|match|autocomplete|fuzzy|typo'
    settled: 'literal|escap|special char|wildcard|parameteri[sz]|plain text|allow.?list|case.(in)?sensitive|substring|prefix|edit distance|trigram|levenshtein'
    decision: how the typed text is matched
    ask: Is the text matched literally, quotes and % included, and does letter case matter?
    failure: injection
    ticket_line: The text is matched literally, in any letter case.
    acceptance: Search for O'Brien and for 100%; each finds only itself.
    choices:
      - chose: to paste the text into the query
        <<: *program
        weight: 90
        any:
          - added: '(?i)\b(i?like|match|(where|and|or) \S+ ?=|\w*tsquery\() ?''%*(\{|\$\{|#\{|\$[a-z]|" ?[+.]|%s)'
          - added: '(?i)["`].*\w (=|i?like) ''%*(\{|\$\{?[a-z]|#\{|" ?[+.]|%s)'
            with: [{match: '(?i)\bselect\b|\bwhere\b', where: file}]
          - added: '(?i)order by (\{|\$\{|#\{|\$[a-z]|" ?[+.]|%s)'
            unless: [{match: '(?i)allow|white|sortable|\b(switch|match|when|enum)\b|in_array|includes?\??\(|contains|\bin [A-Z_(\[{]|_(columns|fields|sorts?)\b|map\[|[A-Z_]{4}(\[|\.get)', where: file}, {match: '= ["'']\w+["''];?$', count: 2}]
          - added: '(new RegExp|re\.compile|Pattern\.compile|Regexp?(\.|::)new|MustCompile)\([a-z]\w*[,)]|\$regex\W+[a-z]\w*\b'
            unless: [{match: '(?i)escape|quote|\\\$&', where: file}]
      - {chose: to match the text literally, <<: *program, added: '(?i)\bescape ''|escape_?(like|regex)|(sanitize_sql|esc)_like|(re|regexp?)\.escape|QuoteMeta|Pattern\.quote|addcslashes|autoescape|(replace|gsub).*\\\\?%|\[[\\%_]{2,}\]|(plain|websearch_)to_tsquery'}
      - {chose: 'bound parameters, in which % and _ stay wildcards', <<: *program, weight: 25, added: '(?i)\bi?like [?$:%@]'}
  - id: gap-page-order
    phrase: '\b(paginat\w+|paging|page (through|the results)|infinite scroll|load more)|\b(sort|order|rank)\w* (\w+ ){0,2}by relevance|\b(most relevant|best match\w*) (results|first)'
    about: 'pag(e|in)|scroll|load more|search|list|relevan|best match|batch|backfill|chunk|export|a lot|every'
    settled: '\btie|\b(then|and) (by )?\W?id\b|cursor|keyset|stable|deterministic'
    decision: the order of pages
    ask: In which order do pages run, what breaks a tie, and may a row repeat or go missing when data changes between pages?
    failure: ordering
    ticket_line: Order by <column>, then id. No row repeats or goes missing between pages.
    acceptance: Page through rows that tie, changing one midway; each appears once.
    choices:
      - {chose: to count its way through rows that it is changing, <<: *program, weight: 75, added: '(?i)\b(offset|skip|page)\w* ?(\+=|\+\+)', with: ['(?i)(where|filter).*(null|none|false|status|pending)', '${P_STORE}|\.commit\(']}
      - chose: an order that a unique column completes
        <<: *program
        added: '(?i)order by ([^;"]*, ?)?(\w+\.)?\w*id\b|order_?by\(.*, ?\S*id\b|\.order\(.*\bid\b|ThenBy|thenCompar|then_with|order_?by\w*\(\W*(\w+\W+)?id\b|\{ ?id: .(asc|desc)|Sort\.by\(.*"id"|search_?after|\.id\b.*(localeCompare| [<>-] ).*\.id\b'
      - {chose: pages over an order that can tie, <<: *program, weight: 70, added: '(?i)\b(offset|limit) [?$:%@{]|(\.|->)(offset|skip|paginate)\(|\bskip:|PageRequest'}
  - id: gap-size
    phrase: '\b(export|list|return|load|download) (all|every)\b|\b(large|big|huge) (files?|datasets?|exports?|tables?)|\b(should|must|needs? to) (be (fast|scalable)|scale)\b|\bbackfill\w* .{0,40}\b(all|every|existing)\b'
    about: '\b(all|every|large|big|huge|fast|scal\w+|export|million|import)\b|backfill|thousand|slow'
    settled: '\d[\d,.]* ?(k|m|[kmg]b|ms|million|rows|records|results|items|per page|seconds)\b|(at most|up to|max\w*|limit\w*)( \w+)? \d|stream|p9\d|batches of'
    decision: how large and how fast
    ask: How many records must this handle, in what time, and what happens past that?
    failure: growth
    ticket_line: It handles <n> records in <time>, and refuses more.
    acceptance: Run with ten times today's data; time and memory stay within the limit.
    choices:
      - {chose: to load every row and filter in memory, <<: *program, weight: 80, added: '(?i)(\.|::)((find|get|list)_?)?(all|many)(async)?(\(\)|\.select|\.to_a)', with: [{match: '(?i)(contains|includes?\??|stripos|indexOf)\(| in \S+\.lower', within: 6}]}
      - {chose: to work in bounded pieces, <<: *program, added: '(?i)(batch|chunk|page)_?size|find_each|in_batches|fetchmany|\.iterator\(|chunk(ById)?\(|createReadStream|NewScanner|\b(min|clamp|coerce\w+)\(.*(limit|size|per_?page)'}
      - {chose: to hold everything in memory, <<: *program, weight: 45, added: '(?i)\.(fetchall|readlines|findAll|read_?all\w*)\(|readFileSync|read_to_string|file_get_contents', unless: ['(?i)\b(limit|where) ']}
  - id: gap-staleness
    phrase: '${P_ADD_CACHE}|\b(keep\w*|update) (the )?(search )?index\b'
    about: 'cach|index'
    settled: '\bttl\b|invalidat|evict|expire|${P_SPAN}'
    decision: how stale an answer may be
    ask: How old may a cached answer be, and which writes must clear it at once?
    failure: stale-cache
    ticket_line: An answer may be <time> old. <Writes> clear it at once.
    acceptance: Read, write, read again; the second read is new.
    choices:
      - {chose: to clear the cache on a write, <<: *program, added: '(?i)(cache|redis)\w*(\.|->|::)(del|remove|evict|clear|forget|pop|incr)|invalidat\w+\(|CacheEvict|cache_clear'}
      - {chose: to let answers age out, <<: *program, weight: 10, added: '(?i)ttl|expir|setex|${P_NOW}', with: [{match: '(?i)cache', where: file}]}
      - {chose: to keep an answer for ever, <<: *program, weight: 60, added: '@(functools\.)?(lru_)?cache\b|(?i:cache)\w*(\[.*\] = |\.(set|put|insert)\()'}
  - id: gap-cache-audience
    phrase: '${P_ADD_CACHE}'
    about: '\b(user|customer|tenant|workspace|account|permission|team|organi[sz]ation)s?\b'
    settled: '\bkey(s|ed)?\b|per.(user|tenant|workspace|account|customer|org)|same for (all|every)|\b(public|shared)\b'
    decision: who shares a cached answer
    ask: Who may be given an answer that was cached for someone else?
    failure: access
    ticket_line: Cached answers are kept apart by <account> and by every filter.
    acceptance: Ask the same as two accounts in turn; each gets its own answer.
    choices:
      - chose: a key that leaves out part of what the answer depends on
        <<: *program
        weight: 85
        added: '${P_CACHE_READ}'
        any:
          - with:
              - &stored {match: '\[${key}\] = |(?i:set\w*|put|write|insert|store|remember|fetch|IfAbsent|OrCreate\w*)\((ctx, )?${key}\b', where: function}
              - &keyed {match: '(^|\W)${key}(: \w+)? :?= ', where: before, as: built}
              - {match: '\w\((ctx, )?&?(?P<input>\$?[a-z]\w*)[.\w]*, ', not: '\b${key}[,)]', where: after}
              - &given {match: '[(, ]${input}\b', where: signature}
              - &left {match: '.', not: '(^|\W)${input}\b', where: statement, of: built}
            unless: [&derived {match: '= (.*\W)?${input}\b', where: before, of: built}, {match: '\w\((ctx|db|conn|self|client|pool), \w+\)', where: after}]
          - with: [*stored, *keyed, {match: '\w\(.*, &?(?P<input>\$?[a-z]\w*)\)', not: '\b${key}[,)]', where: after}, *given, *left]
            unless: [*derived]
          - with: [*stored, *keyed, {match: '${P_OWNER}|current_user', where: function}]
            unless: [{match: '(?i)tenant|org|workspace|account|owner|user|customer|company|team|viewer|scope', where: statement, of: built}]
      - chose: a key that leaves out the account
        <<: *program
        weight: 80
        added: '(?i)(cache|redis)\w*(\.|->|::)(get|fetch|remember)\w*\((\w+\(|f?["''`\[])'
        with: ['${P_OWNER}|(?i:user\.id|current_user)']
        unless: [{match: '(?i)tenant|org|workspace|account|owner|user|customer|company|team|viewer|scope|\.id\b', where: statement}]
      - {chose: a key for each account, <<: *program, added: '(?i)key\w*(: \w+)?( :?= |\().*(${P_OWNER}|user\.id)', with: [{match: '(?i)cache|redis', where: file}]}
  - id: gap-late-response
    phrase: '\bas (you|they|the user|users) types?|type.?ahead|auto.?(complete|suggest)|live search'
    about: 'typ(e|ing)|auto|search|suggest'
    settled: '\b(latest|stale|older|earlier|out.of.order|cancel\w*|abort\w*)\b'
    decision: which response is shown
    ask: If the response to an earlier keystroke arrives last, which results are shown?
    failure: ordering
    ticket_line: Only the results for the latest text are shown.
    acceptance: Delay the first response past the second; the second stays on screen.
    choices:
      - {chose: to drop an earlier response, <<: *program, added: 'AbortController|\.abort\(|switchMap|Latest\b|[!=]== [\w.]+\.current|\.current [!=]==|(?i:\b(cancell?ed|ignore|stale|active) = (true|false)|[!=]==? (this\.)?_?(latest|last|current|request|seq)\w*\))', languages: [typescript, javascript, kotlin]}
      - {chose: to drop an earlier response, <<: *program, added: 'if \((\S+ [!=]==? [a-z]\S*|!?\w+)\)', with: [{match: '\bawait |\.then\(', where: before}, {match: '\bset[A-Z]|render|innerHTML', within: 2}], languages: [typescript, javascript]}
      - {chose: to show whichever response comes last, <<: *program, weight: 75, added: '\bset[A-Z]\w*\(|\.innerHTML =|\.value = ', with: ['\bawait |\.then\('], languages: [typescript, javascript]}
  - id: gap-who-may
    phrase: '\b(authori[sz]ed users|(proper|appropriate|right) (permissions|access)|(restrict|protect|secure|lock down) (access|the \S+ (api|endpoint|page|route)s?)|(let|allow) (users|members|people) (to )?(delete|edit|invite|remove|change))|\b(add|implement|introduce) (role.based|rbac|roles|permissions|access control|authori[sz]ation)'
    settled: '\b40[134]\b|\bonly\b.*\b(admin|owner|role|own|author|creator|manager|member)s?\b|\b(admins?|owners?) (only|may|can)|their own|\b(the|with|have|has) \S+ role\b'
    decision: who may do this
    ask: Exactly who may do this, to whose records, and what does everyone else get?
    failure: access
    ticket_line: Only <role> may, within their own <account>. The server answers others with 403.
    acceptance: Call it as a signed-in user of another account; nothing changes.
    choices:
      - {chose: to take the caller's word for their role, <<: *program, weight: 80, added: '(?i)(headers?|cookies?|query)\W{1,4}(get\W+)?(x-)?(user-)?(role|is_?admin)|permit!|(update|fill)\(\$request->all|Object\.assign\(\w+, req\.body|(data: |\.\.\.)req\.body\b[^.]'}
      - {chose: to check on the server, <<: *program, added: '(?i)\b403\b|forbid|\bauthorize\b|PreAuthorize|PermissionDenied|AccessDenied|require_?(role|admin|permission)|has_?(role|perm)'}
  - id: gap-token-lifetime
    phrase: '${P_LINK}|(\b(add|issue|create|generate|support) (\w+ ){0,2}(api keys?|tokens?)|remember me|stay (logged|signed) in|(should|must) expire)|\bsessions? (\w+ )?times? ?out'
    about: 'link|token|otp|reset|forgot|api key|session|remember|stay|expir|jwt|invit|verif|(login|sign.in) code'
    settled: '(expir|valid|last|life|ttl|good for|within|after).*${P_SPAN}|${P_SPAN}.*(expir|life|ttl|valid)|(never|not) expire|${P_SPAN} (of )?(inactiv|idle)'
    decision: how long a token lasts
    ask: How long is the link, token or session valid?
    failure: access
    ticket_line: It expires after <time>, by the server's clock.
    acceptance: Use the token just after its time; it is refused.
    choices:
      - {chose: to ignore the expiry, <<: *program, weight: 85, added: '(?i)ignoreExpiration: true|(verify_exp\w*|validate_?(lifetime|exp))\W+false'}
      - {chose: to check an expiry, <<: *program, added: '${P_EXPIRY}'}
  - id: gap-token-reuse
    phrase: '${P_LINK}'
    about: 'link|reset|refresh|forgot|invit|otp|magic|one.time|verification|(login|sign.in) (code|token)'
    settled: 'single.use|one.time use|\bonce\b|\b(re-?us|second (use|time)|consumed|rotat|(after|on) (first )?use)'
    decision: whether a token works twice
    ask: Does the link or token still work after it has been used once?
    failure: access
    ticket_line: It works once, even when two uses overlap.
    acceptance: Use the same token twice; the second use is refused.
    choices:
      - *conditional
      - chose: to use the token up
        <<: *program
        added: '(?i)\bdelete( from|\w*\()|(\.|->)(destroy|(try)?remove|pop|del|get_?del|consume|revoke|mark_?(as_?)?used)\w*\b|\bdel \w|(used|consumed|revoked|redeemed)\w*\W* ?(=>?|:) ?\W?(true|1|now|time|date|new|utc|instant|clock|self)|set_?(used|consumed|revoked)|(token|digest|hash)\w*\W* ?(=>?|:) (nil|null|none)\b|\.\w+ = true'
        unless: [{match: '${P_EXPIRY}', not: '(?i)used|consumed', where: parent, as: expired}, {match: '${P_RANDOM}', where: after, within: 12}, {match: '${P_RANDOM}', where: before}]
      - {chose: to use the token up, <<: *program, added: '(?i)\.\w+ = true|set \w*(used|consumed|revoked|rotated)|(used|consumed|revoked|rotated)_?(at)?\W* ?(=>?|:) ?(true|now|time|date|new)'}
      - {chose: to accept a token again until it expires, <<: *program, weight: 75, added: '${P_EXPIRY}|jwt\.(verify|decode)\('}
  - id: gap-token-trust
    phrase: '\b(accept|validate|authenticate|read|use|check)\w* .{0,30}\b(jwts?|bearer tokens?|id tokens?)|\b(be|make it) secure\b'
    about: 'token|jwt|link|webhook|\bkey|sign|secret|auth|password|code|otp|session'
    settled: 'signature|signed|hmac|jwks|[RHE]S256|random|\d+ (bits|bytes)'
    decision: what makes a token hard to forge
    ask: What stops someone from guessing or forging the token?
    failure: secrets
    ticket_line: Tokens hold 128 random bits, or a signature that the server verifies.
    acceptance: Alter or forge a token; it is refused.
    choices:
      - chose: to read a token without checking its signature
        <<: *program
        weight: 90
        any:
          - added: '(?i)verify(_signature)?\W+false|ParseUnverified|insecure_(disable|decode)|parseClaimsJwt|parseUnsecured|JWT\.decode\(\w+, nil|Validate(IssuerSigningKey) = false'
          - added: '(?i:jwt.?decode|decodeJwt|ReadJwtToken)\([^,]*\)|(?i:split|explode)\(\W{1,4}\.\W'
            with: [{match: '(?i)jwt|bearer|claims', where: file}]
            unless: [{match: '(?i)verify\w*\(|ValidateToken|hmac', where: file}]
      - chose: a token that can be guessed
        <<: *program
        weight: 85
        added: 'Math\.random|\brandom\.(choices?|rand\w+|sample|getrandbits)\(|new Random\(|ThreadLocalRandom|RandomStringUtils|Random\.(Shared|next)|\b(mt_)?rand\(|\brand\.(Intn?|Int63|IntN)\(|uniqid\(|(?i:(md5|sha1|= hash)\W.*(time|now)\()'
        with: ['(?i)token|code|otp|secret|(api|reset)_?key']
        unless: [{match: '(?i)jitter|sleep|backoff|delay|timeout', within: 2}, {match: 'crypto/rand|SecureRandom', where: file}]
      - {chose: a comparison whose timing gives the secret away, <<: *program, weight: 60, in: [code], added: '(?i)(signature|digest|hmac|secret|api_?key|expected)\w*(\(\))?( [!=]==? [a-z$]|\.equals\()| [!=]==? \S*(signature|digest|hmac|secret|api_?key)\w*\b', not: '(?i)null|nil|none|undefined|len', with: [{match: '(?i)hmac|secret|api_?key', where: file}]}
      - {chose: a random or signed token, <<: *program, added: '${P_RANDOM}|(?i:jwt\.?verify|jwt\.(decode\(.*,|Parse(WithClaims)?\()|ValidateToken|parse(ClaimsJws|SignedClaims)|hmac|construct_?event|\.verify\()'}
  - id: gap-revocation
    phrase: '\b(add|implement|support) (\w+ )?(log.?out|sign.?out)|\b(deactivat|suspend|disabl|remov|ban)\w* (an? |the )?(user|account|member)s?\b|change (their|the) password'
    about: 'log.?out|sign.?out|user|account|member|password|session'
    settled: '(session|token|device)s?\b.*(revok|invalid|\bend|stay|remain|stop|delet|reject)|(revok|invalidat|\bend|delet|keep).*(session|token)|(signed|logged) out'
    decision: what happens to live sessions
    ask: What happens to the sessions and tokens that are already out, and how soon?
    failure: access
    ticket_line: Existing sessions and tokens stop working within <time>.
    acceptance: Use an earlier token afterwards; it is refused.
    choices:
      - {chose: to end earlier sessions, <<: *program, added: '(?i)(delete|destroy|revoke|invalidate)\w*\W.{0,12}(sessions|refresh_?tokens)|(revoke|invalidate|delete)_?all|sessions?\W.*(delete|destroy)|(token|session)_?(version|epoch)|(deny|block|black)_?list|password_?changed_?at'}
  - id: gap-rate-limit
    phrase: '\b(add|need|implement)\w* (\w+ )?rate.limit\w*|\brate.limit the|brute.forc\w+|too many (\w+ )?(attempts|requests)|\bafter (too many|several|repeated|multiple) (failed|wrong)|\bthrottle \w+'
    about: 'limit|brute|attempts|too many|lock|throttl|failed|guess|spam'
    settled: '\b(per|each|by|same) (\w+ )?(ip|user|account|key|client|tenant|email|address)'
    decision: what a limit counts by
    ask: How many tries, in what time, counted by account or by address, and across how many servers?
    failure: access
    ticket_line: At most <n> tries in <time> for each <account>, across all servers.
    acceptance: Spread the tries over two servers and addresses; the limit holds.
    choices:
      - {chose: to count by a header that the caller sets, <<: *program, weight: 65, added: '(?i)x.forwarded.for', unless: [{match: '(?i)trusted', where: file}]}
      - {chose: a counter that all servers share, <<: *program, added: '(?i)(\.|->|::)(incr|increment|zadd|StringIncrement)\w*\(|\w*(attempts|failures|count) = \S*(attempts|failures|count) \+ 1'}
  - id: gap-rerun
    phrase: '${P_LOAD}'
    about: 'import|ingest|load|sync|backfill|cop[yi]|etl|run|pipeline|warehouse|aggregat|rollup|job|file|trigger'
    settled: 'upsert|idempoten|overwrit|on conflict|\bmerge|\b(re-?run|re-?import|twice|again)\w*.*\b(same|no|not|never|replac\w+|updat\w+|skip\w*)\b|(no|not|never) (\w+ )?duplicat|de-?dup'
    decision: what a second run does
    ask: If the job runs again on the same input, are rows replaced, skipped or added twice?
    failure: duplicates
    ticket_line: A second run on the same input changes nothing; rows are matched by <key>.
    acceptance: Run it twice on the same input; counts and totals are those of one run.
    choices:
      - {chose: to add to what an earlier run wrote, <<: *program, weight: 75, added: '(?i)= \S+ \+ (excluded\.|values\()', unless: [{match: '(?i)do nothing|ignore|processed', where: file}]}
      - {chose: to replace what an earlier run wrote, <<: *program, any: [{added: '${P_CLAIM}|(?i:where not exists|update_?or_?create|insert overwrite|mode\W+overwrite)'}, {added: '(?i)delete from|truncate |delete_?(all|many)|ExecuteDelete|\)(\.|->)delete\(\)', with: [{match: '(?i)insert|copy|to_sql|create|add', where: after}]}]}
      - {chose: to add the rows again, <<: *program, weight: 70, added: '(?i)insert into|if_exists\W+append|mode\W+append|insert_?(all|many)|bulk_?(create|insert|copy)|createMany|saveAll|AddRange|CopyFrom|(\)->|::)insert\(|\.create!|increment!?\('}
  - id: gap-resume-point
    phrase: '\b(incremental\w*|since the (last|previous)|where it (left off|stopped)|new (and|or) (changed|updated|modified)|resumable|only (the )?new (rows|records|events))|\bif (it|the job) (crashes|is interrupted|restarts)|\blate(.arriving)? (data|events|records|rows)\b'
    about: 'increment|since|left off|stopped|resum|new |sync|pipeline|checkpoint|restart|warehouse|crash|interrupt|late|export|batch|job|etl|ingest|consum|import'
    settled: 'watermark|high.water|checkpoint|cursor|look.?back|offset|from the (start|beginning)|late\b.*${P_SPAN}|(max\w*|highest|newest|latest) \W?(updated|id\b|timestamp)'
    decision: where the next run starts
    ask: What marks where the next run starts, and what of rows that change during a run or share a timestamp?
    failure: partial-failure
    ticket_line: The next run starts from the newest row stored, less <overlap>. That mark is saved after the rows.
    acceptance: Add a row during a run, and crash another run halfway; the next run loses nothing.
    choices:
      - chose: to move the mark before the rows are stored
        <<: *program
        weight: 85
        added: '(?i)(save|set|store|write|update|advance|commit|put)\w*\W?\w*${P_MARK}\w*(\(| set)|${P_MARK}\w*(\.|->)(save|set|store|write|update|advance|put)\w*[(!]'
        not: '\b(def|func|function|fn|fun|void|Task)\b'
        with: [{match: '${P_WRITE}|(?i:\b(insert|upsert|load|write|flush|merge|send|publish|process|index)\w*\()', not: '${P_MARK}|(?i:log)', where: after, as: write}]
        unless: ['${P_TX}', {match: '(?i)\b(insert|upsert|write|flush|merge|send|publish|process)\w*[( ]', not: '${P_MARK}|\b(def|func|function|fn|fun|void)\b', where: before}]
      - chose: the clock at the end of the run as the next start
        <<: *program
        weight: 80
        added: '${P_NOW}'
        not: '(?i)log|print|(synced|loaded|updated|created|imported)_?at\W* ?[:=]|elapsed|duration'
        with: [{match: '${P_MARK}|(?i:update \w+ set|\.(set|save|write|put))', where: statement}, {match: '${P_WRITE}|\b(for|while|each)\b', where: before}]
        unless: ['${P_NEWEST}']
      - {chose: a mark that a unique column completes, <<: *program, added: '(?i)\(\S+, \S+\) > ?\(|\bor \(?\S+ = \S+ and \S+ > |\bid > [?$:%@]'}
      - {chose: to read a little before the mark again, <<: *program, added: '(?i)(_at|dAt|time|stamp|modified) >= |look_?back|overlap|safety_?(lag|margin|window)|(since|after)\w*\(\S+ - '}
      - {chose: to skip rows that share the mark's timestamp, <<: *program, weight: 60, added: '(?i)(_at|At|time|stamp|modified)\W? > [?$:%@]'}
      - {chose: the newest row as the next start, <<: *program, added: '${P_NEWEST}', with: [{match: '${P_MARK}|since', where: function}]}
  - id: gap-bad-record
    phrase: '\b(import|ingest|pars|load|upload)\w* .{0,40}\b(csv|feed|spreadsheet|jsonl)s?\b|\b(bad|messy|dirty) (data|rows|records)|\b(process|parse) (the |an? )?upload\w+ files?'
    about: 'import|ingest|pars|load|data|rows|records|csv|upload'
    settled: 'dead.letter|quarantin|(invalid|bad|malformed|fail).*\b(skip|reject|abort|stop|report|aside|logg|written|go(es)? to)|(skip|reject|abort).*(invalid|bad|malformed|fail)|all.or.nothing'
    decision: what a bad record does
    ask: Does one bad record stop the run or get skipped, and who finds out?
    failure: swallowed-errors
    ticket_line: A bad record is set aside with its reason, and counted in the result.
    acceptance: Put one bad record among good ones; it is reported.
    choices:
      - {chose: to set a bad record aside, <<: *program, added: '(?i)dead_?letter|\bdlq|quarantin|(reject|error|fail|bad|invalid|skipp|problem)\w*(\.(append|push|add)\b| << |\[\] = | = append)'}
      - chose: to drop a bad record in silence
        <<: *program
        weight: 70
        any:
          - added: '(?i)on_bad_lines\W+skip|errors\W+(coerce|ignore)|Result::ok|\.ok\(\)\)|rescue nil|catch ?(\(.*\))? ?\{ ?\}'
          - added: '${P_CATCH}'
            with: [{match: '^\s*(continue|pass|next|return (None|null|nil));?$', where: inside}]
            unless: [{match: '(?i)append|push|add\(|insert|write|raise|throw|\+\+|\+=| << |reject|dead', where: inside}]
  - id: gap-retention
    phrase: '\b(delete|purge|archive|clean up|remove|prune)\w* (\w+ )?(old|stale|inactive) (records|data|rows|files|logs|accounts|users|events|orders|sessions)'
    settled: '${P_SPAN}|\byears?\b'
    decision: what counts as old
    ask: How old is old, counted from which moment, and can what was removed be brought back?
    failure: time
    ticket_line: Remove what was last <changed> more than <time> ago. It <can / cannot> be restored.
    acceptance: Put a record on each side of the limit; only the older one goes.

controls:
  - {id: guard-constant-time, failure: secrets, shows: guarded, fact: compares secrets in constant time, <<: &guard {in: [code, strings], kinds: [source, migration]}, added: '(?i)compare_digest|timingSafeEqual|ConstantTime|hmac\.Equal|secure_compare|hash_equals|MessageDigest\.isEqual|FixedTimeEquals|ct_eq|verify_slice'}
  - {id: guard-hashed-token, failure: secrets, shows: guarded, fact: stores only a hash, <<: *guard, weight: 35, added: '(?i)sha-?256|bcrypt|argon2|scrypt|pbkdf2|password_hash'}
  - {id: guard-token-claims, failure: access, shows: guarded, fact: checks whom a token is for, <<: *guard, added: '(?i)audience|\baud\b|WithValidMethods'}
  - {id: guard-keyset, failure: ordering, shows: guarded, fact: continues from the last row seen, <<: *guard, added: '(?i)\(\S+, \S+\) [<>] ?\(|\bor \(?\S+ = \S+ and \S+ [<>] |\bid [<>] [?$:%@]|search_?after'}
  - {id: guard-unique-key, failure: duplicates, shows: guarded, fact: declares a unique key, <<: *guard, weight: 30, added: '(?i)\bunique\b ?([(,:=]|index|key|not|$)|IsUnique|@@?unique'}
  - {id: test-overlap, failure: concurrency, shows: tested, fact: runs calls together, <<: &test {in: [code, strings], kinds: [test]}, weight: 70, added: '\bThread\b|ThreadPool|Barrier|asyncio\.gather|Promise\.all|WaitGroup|errgroup|\bgo func|CountDownLatch|Executors|CompletableFuture|WhenAll|Parallel\.|::spawn|join!|awaitAll|pcntl_fork|Concurrency::'}
  - {id: test-repeat, failure: duplicates, shows: tested, fact: repeats a call, <<: *test, weight: 30, added: '(?i)twice|duplicate|idempoten|re-?run|redeliver|replay|repeated|second.?(run|deliver)'}
  - {id: test-failure, failure: partial-failure, shows: tested, fact: makes a step fail, <<: *test, added: '(?i)side_effect|mockRejected|(then|do|will)Throw|and_raise|ThrowsAsync|crash|roll(s|ed)?.?back|halfway|mid.?(way|run|batch)'}
  - {id: test-stranger, failure: access, shows: tested, fact: tries a caller or token that must be refused, <<: *test, added: '(?i)\b40[13]\b|forbidden|(other|another|second|cross|different).?(user|tenant|org|account|workspace|customer)|forged|tamper|reus(e|ed)\b|single.?use|only.?once'}
  - {id: test-syntax, failure: injection, shows: tested, fact: tries text that means something to the query, <<: *test, added: '(?i)O.Brien|'' ?or |drop table|\d%["'']|wildcard|injection|\.\./\.\./etc'}
  - {id: test-odd-cent, failure: money, shows: tested, fact: tries amounts that do not divide, <<: *test, added: '(?i)rounding|remainder|\b33\.?3[34]\b|odd.?cent|(sums?|adds?).?(up.?)?to.?(the.?)?total|exceed|over.?refund'}
  - {id: test-zone, failure: time, shows: tested, fact: tries another time zone, <<: *test, added: '(America|Europe|Asia|Australia|Pacific)/|(?i:\bdst\b|daylight|midnight)'}
  - {id: test-empty, failure: empty-input, shows: tested, fact: tries empty input, <<: *test, weight: 30, added: '(?i)(test|it\b|should|void|fn|fun).*(empty|blank)', not: '(?i)assert|expect'}
  - {id: test-order, failure: ordering, shows: tested, fact: tries ties or late arrivals, <<: *test, added: '(?i)(\b|_)tie[sd]?(\b|_)|(same|equal|identical).?(time|score|rank|created|updated)|out.?of.?order|stale.?(response|event)|between.?pages'}
  - {id: test-fresh, failure: stale-cache, shows: tested, fact: reads again after a write, <<: *test, added: '(?i)invalidat|evict|stale'}
  - {id: test-bad-record, failure: swallowed-errors, shows: tested, fact: feeds a bad record, <<: *test, weight: 30, added: '(?i)malformed|(bad|invalid|corrupt).?(row|record|line)|dead.?letter|quarantin'}
