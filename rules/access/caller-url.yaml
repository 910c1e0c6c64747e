rules:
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
      - with: [{match: '[( ]${INPUT}\W+(?i:get\W+)?(?i:\w*url|next|return\w*|redirect\w*)\b', where: line}]
      - with: [{match: '(?:^|[ {])${url}\b[\w, }]* :?= (?:await )?${INPUT}'}]
      - with: [{match: '(?i:url|next)', where: line}, {match: '${ROUTE}', where: signature}, {match: '[ (]${url}[:,) ]', where: signature}]
    unless: ['(?i:allow|whitelist|safe|valid|local(?:url|redirect)|starts_?with|HasPrefix|\.host|trusted|url_from)']

define:
  ROUTE: '(?:(?:\b(?:app|router|\w+Router|routes?|r|mux|api|admin|bp|\w+_(?:router|bp)|Route|group)(?:\.|::)|\)\.)(?i:(?:map)?(?:get|post|put|patch|delete)|route|handle(?:func)?)\(\s*["''`]|@(?:Get|Post|Put|Patch|Delete)(?:Mapping)?\b|\[Http(?:Get|Post|Put|Patch|Delete)|#\[(?:get|post|put|patch|delete|Route)\()'
  INPUT: '(?:\breq(?:uest)?(?:\.|->)(?i:params|query\w*|body|args|form\w*|get|post|json|data|input|url\.query|getParameter)\b|\bparams\[|\$_(?:GET|POST|REQUEST)|\b[rc]\.(?:URL\.Query|FormValue|PathValue|Query|Param)\(|\bURLParam\(|\bVars\(|@(?:RequestParam|PathVariable)|\[From(?:Query|Route)|\b(?:Query|Path)<)'
