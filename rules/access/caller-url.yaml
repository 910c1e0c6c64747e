define:
  follows: '^(?:(?:\w+(?:\.|::))*(?:[rR]edirect(?:_to|Response)?|HttpResponseRedirect|sendRedirect|respondRedirect)|fetch|axios(?:\.\w+)?|(?:requests|httpx|[hH]ttp|HTTParty|Faraday|Net::HTTP|reqwest|_?httpClient)(?:\.|::)(?i:get|post)\w*|(?:\w+\.)*urlopen|URI\.open|file_get_contents|\w+\.getFor(?:Object|Entity))[( ](?:w, r, |url=|&|URI\()?'

rules:
  - id: caller-url
    topic: a caller's URL
    failure: injection
    weight: 80
    mode: request
    kinds: [source]
    ask: If a caller sets ${URL} to another site or an internal address, what stops ${function} from going there?
    fact: Line ${line} follows a URL from the request, and the function shows no check of its host.
    answer: A list of allowed hosts or paths, tested on the parsed URL and after each redirect.
    follow_up: What happens with a URL that starts with two slashes, or that redirects?
    trigger: a URL that names another host
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        matches: a-call
        any:
          - regex: '${follows}\$?(?P<URL>${REQUEST_INPUT}\W{1,3}(?i:get\W+)?(?i:\w*ur[li]|next|return\w*|redirect\w*|target|link)\b(?:["''][\])]|\])?)'
          - regex: '${follows}\$?(?P<URL>\w+)[,)]'
            inside:
              matches: a-function
              stopBy: end
              regex: '\b${URL}\b[\w, }]* :?= (?:await |\$)?${REQUEST_INPUT}|(?:@(?:RequestParam|QueryParam|Query)(?:\([^)]*\))?|\[FromQuery\]) (?:[sS]tring )?${URL}\b|^\[Http[^{]*\bstring\?? ${URL}\b'
          - regex: '${follows}(?P<URL>\w+)[,)]'
            inside: {regex: '^@\w+\.(?:get|post)\(.*\n.*\b${URL}: str', stopBy: end}
    unless: ['(?i:allow(?:ed|list)|whitelist|safe|valid|local(?:url|redirect)|starts?_?with|HasPrefix|\.host|trusted|url_from)']
