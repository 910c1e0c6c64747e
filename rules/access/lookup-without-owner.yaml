rules:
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
          - match: ['${INPUT}', '${ROUTE}', '\(request, .*(?:id|pk)\b', 'Request \$request', 'function (?:show|update|destroy|download)\(.*\$id']
        # The outer id of a nested route is usually checked by middleware.
        unless: [{match: '\$request, \w+ ${id}[,)]', not: '\$id\b', where: signature}, {match: '\(.*${id}\)', where: hunk, lines: removed}]
      - added: '(?i:\bwhere (?:\w+\.)?(?P<id>id) ?= ?(?:\$\d|\?|%s|[:@]\w+)["''`])'
        with: [{match: ['${INPUT}', '(?i:\bid ?= ?\S+ and )${OWNER} ?='], where: file}]
        unless: [{match: '(?i:(?:from|update) (?:users|tenants)\b)', where: statement}]
    unless:
      - match: ['${DENY}', '${OWNER}', '(?i:owner|tenant|admin|polic|authori[sz]e\w*[ (!]|\bcan\w*[(?]|current_?(?:user|org|account|context)\w*[.)]\w|user\.id|user\(\)|\.user\b|principal|permission|access)']
      # A webhook or a job has no signed-in caller.
      - {match: '(?i:admin|public|hook|worker|consumer|\bjobs?\b)', where: path}
      - '(?i:web_?hook|\b(?:event|evt)\b|signature)'
      - {match: '\$\w+Id, \w* ?\$\w+Id', where: signature}

define:
  DENY: '(?i:forbidden|unauthori[sz]ed|\b40[13]\b|(?:access|permission)_?(?:denied|error)|not_?(?:authori[sz]ed|allowed|permitted)|\bForbid\(|AuthorizationError)'
  OWNER: '(?i:(?:owner|tenant|org|organi[sz]ation|account|user|team|workspace|company|customer)_?id)'
  ROUTE: '(?:(?:\b(?:app|router|\w+Router|routes?|r|mux|api|admin|bp|\w+_(?:router|bp)|Route|group)(?:\.|::)|\)\.)(?i:(?:map)?(?:get|post|put|patch|delete)|route|handle(?:func)?)\(\s*["''`]|@(?:Get|Post|Put|Patch|Delete)(?:Mapping)?\b|\[Http(?:Get|Post|Put|Patch|Delete)|#\[(?:get|post|put|patch|delete|Route)\()'
  INPUT: '(?:\breq(?:uest)?(?:\.|->)(?i:params|query\w*|body|args|form\w*|get|post|json|data|input|url\.query|getParameter)\b|\bparams\[|\$_(?:GET|POST|REQUEST)|\b[rc]\.(?:URL\.Query|FormValue|PathValue|Query|Param)\(|\bURLParam\(|\bVars\(|@(?:RequestParam|PathVariable)|\[From(?:Query|Route)|\b(?:Query|Path)<)'
