define:
  by_id: '(?:\{\s*)?(?:where: \{\s*)?(?:(?:id|pk|_id)(?:=|: ))?(?P<ID>[$\w.>-]*(?:\bid|_id|Id|ID|\bpk)|params\[:\w*id\])[\s,}]*\)$'
  model: '(?:[A-Z]\w+(?:\.objects|\.query)?|(?:this\.|\w\.)?(?:_?\w*[rR]epo(?:sitory)?|(?:prisma|_?db|_context)\.\w+))'

rules:
  - id: lookup-without-owner
    topic: other people's records
    failure: access
    weight: 80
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
        any:
          - regex: '^(?:\w+\.)*(?i:\w*(?:store|repo|repository))\.(?:Get|Find|Delete)\w*\((?:ctx, |\w\.Context\(\), )?${by_id}'
          - regex: '^(?:db|session)\.(?:get\([A-Z]\w+, |query\(\w+\)\.filter\(\w+\.id == )${by_id}'
          - regex: '^_?(?:db|context)\.\w+\.(?:First|Single)\w*\(\w+ => \w+\.Id == ${by_id}'
          - regex: '^(?:${model}(?:\.|::)(?i:find(?:_?by_?(?:id|pk)|_by|one|unique|first)?(?:or(?:fail|throw))?|get(?:_?by_?id)?|delete(?:_?by_?id)?)(?:Async)?!?\((?:ctx, )?|get_object_or_404\(\w+, )${by_id}'
    with:
      - match: ['${REQUEST_INPUT}', '${ROUTE_MARK}', '^\[Http', '\(request, .*(?:id|pk)\b', 'Request \$request', 'function (?:show|update|destroy|download)\(.*\$id']
      # Other code of the file minds whose records it reads.
      - {match: ['${OWNER_KEY}', '(?i:current_?(?:user|org|account)|request\.user|req\.user)'], where: file}
    unless:
      - match: ['${DENIAL}', '${OWNER_KEY}', '${ACCESS_WORD}', '(?i:tenant|current_?(?:user|org|account|context)|\buser\b|principal|signature|token)']
        # To ask who is signed in is no test of the record.
        not: 'def .*Depends\((?:get_)?current_\w*user\)'
      - {match: '(?i:admin|public|hook)', where: path}
