define:
  id: '(?P<ID>[$\w.>-]*(?:\bid|_id|Id|ID|\bpk)|params\[:\w*id\]|\w\.(?:Param|PathValue)\("\w*(?i:id)"\))'
  by_id: '(?:\{\s*)?(?:where: \{\s*)?(?:(?:id|pk|_id)(?:=|: ))?(?:(?:Number|parseInt|int)\(|\+)?${id}\)??(?:[\s,}]*|,? (?:ct|cancellationToken)|\s*\},\s*(?:include|select|relations|data): [^;]*)\)$'
  model: '(?:[A-Z]\w+(?:\.objects|\.query|::query\(\))?|(?:this(?:\.|->)|\$this->|\w\.|ctx\.)?(?:\$?_?\w*(?:[rR]epo(?:sitory)?|Model)|(?:prisma|_?db|_?context)\.\w+))'
  # Calls that load more with a record, and filter nothing.
  loads: '(?:\s*(?:\.|::|->)(?i:includes?|preload|eager_load|with|select_related|prefetch_related|AsNoTracking|WithContext|options)\((?:[^()]|\([^()]*\))*\))*\s*'
  # A statement that only asks who is signed in.
  signs_in:
    - '^(?:async )?def |^(?:pub )?(?:async )?fn |^(?:public|fun|suspend fun) |^\[Authorize\]$|^@UseGuards\(\w*AuthGuard\)$'
    - '${ROUTE_CALL}.*(?:\{|=>)$'
    - '^(?:const|let) \w+ = await (?:auth|getServerSession|getSession)\(|^if \(!(?:session|req\.user)[\w?.]*\)|\b401\b'

rules:
  - id: lookup-without-owner
    topic: other people's records
    failure: access
    weight: 80
    mode: request
    kinds: [source]
    ask: If a signed-in caller sends someone else's ${ID}, what keeps ${function} from using that record?
    fact: Line ${line} selects by ${ID} alone, and the function shows no test of owner or tenant.
    answer: The owner or tenant in the query, or a check on the record, and a test with a second user's id.
    follow_up: Do a foreign id and a missing id get the same answer?
    trigger: a valid id that belongs to another user or tenant
    invariant: A caller reaches only their own records.
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        matches: a-call
        regex: '(?s)^(?P<LOOKUP>.+)$'
        any:
          - regex: '^(?:\w+\.)*(?i:\w*(?:store|repo|repository|queries))\.(?:Get|Find|Delete)\w*\((?:ctx, |\w\.(?:Request(?:\(\))?\.)?Context\(\), )?${by_id}'
          - regex: '^(?:db\.)?(?:db|session)\.(?:get(?:_or_404)?\([A-Z]\w+, |query\(\w+\)\.(?:filter\(\w+\.id == |filter_by\(|get\())${by_id}'
          - regex: '^_?(?:db|context|dbContext)\.\w+${loads}\.(?:First|Single)\w*\(\w+ => \w+\.Id == ${by_id}'
          - regex: '^(?:\w+\.)?(?:db|DB)${loads}\.(?:First|Take|Delete)\(&[\w.{}]+, (?:"id = \?", )?${by_id}'
          - regex: '^(?:${model}${loads}(?:\.|::|->)(?i:find(?:_?by_?(?:id|pk)(?:And(?:Update|Delete))?|_by|one(?:by)?|unique|first)?(?:or(?:fail|throw))?|get(?:_?by_?id|_or_404)?|delete(?:_?by_?id)?|destroy)(?:Async)?!?\((?:ctx, )?|get_object_or_404\(\w+, )${by_id}'
          - regex: '^\w+(?:\.(?:findById(?:OrNull)?|deleteById|getReferenceById)|::table\s*\.find|::(?:Entity::)?find_by_id)\(${by_id}'
          - regex: '(?s)^[\w.:<>]+\((?:[\w.()]+, )*\s*["`''](?i:select\s[^"`'']*\sfrom|delete from)\s+\w+\s+(?i:where) id = (?:\$1|\?|%s)["`''](?:,\s*[(\[]?|\)\s*\.bind\()${id}[,\])\s]*$'
    with:
      - match: ['${REQUEST_INPUT}', '${ROUTE_MARK}', '^\[Http', '\((?:self, )?request, .*(?:id|pk)\b', 'Request \$request', 'function (?:show|update|destroy|download)\(.*\$id', '\{ params \}']
    # Other code of the file minds whose records it reads.
    any:
      - with: [{match: ['${OWNER_KEY}', '(?i:current_?(?:user|org|account|company)|request(?:\.|->)user|req\.user|session\??\.user)|@AuthenticationPrincipal|auth\(\)->|Auth::(?:id|user)'], where: file}]
      - with: [{match: '["'' ]/(?:api/)?(?:me|my)/', in: [code, strings, comments], where: file}]
    unless:
      - match: ['${DENIAL}', '${OWNER_KEY}', '${ACCESS_WORD}', '(?i:tenant|current_?(?:user|org|account|context)|\buser\b|principal|signature|(?:\b|_)token)']
        # To ask who is signed in is no test of the record.
        not: '${signs_in}'
      - {match: '(?i:admin|public|hook)', where: path}
      # It came from another file, under a new name.
      - {match: '(?i:find|get)\w*!?\(.*${ID}', where: other_files, kinds: [source], lines: removed}
      # Or from another function of this one.
      - {match: '(?:^|= )${LOOKUP}', where: file, lines: removed}
      # The function or its class has a rule of its own.
      - {match: '(?i:admin|staff|owner|polic(?:y|ies)|\brole|permission|PreAuthorize)', where: around}
      # So does an annotation in its docblock.
      - {match: '@(?:Security|IsGranted)\(', in: comments, where: file}
      # The view's own getter has checked the object that the work is about.
      - '\bself\.get_object\(\)'
      # A request class of its own authorizes before the function runs.
      - {match: '\b[A-Z]\w+Request \$', where: signature}
      # The change tests this id in another file, as a guard or policy does.
      - {match: '(?:${OWNER_KEY}|(?i:owner|\bcan\b|authori[sz]e)).*${ID}', where: other_files, paths: ['*[gG]uard*', '*[pP]olic*', '*[mM]iddleware*', '*[pP]ermission*'], lines: added}
      - {match: '(?i:\bpublic\b)', where: title}
