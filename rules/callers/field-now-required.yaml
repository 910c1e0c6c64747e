rules:
  - id: field-now-required
    topic: old callers
    failure: compatibility
    weight: 78
    mode: request
    replaces: [area-api]
    kinds: [source]
    in: [code, strings]
    ask: Which callers leave out ${name} today, and what do they get now that it is required?
    fact: "${name} was optional, and is now required."
    answer: Evidence that every caller sends it, or a default.
    follow_up: What happens when an old record without it is saved again?
    trigger: a request or record without the field
    any:
      - changed: {from: '^\s*(?:\w+ :|["''])?(?P<name>\w+)\W.*${OPTIONAL}', to: '\b${name}\b.*'}
        # In these a field is required unless it says otherwise.
        languages: [python, ruby, javascript, typescript, php]
        path_words: [api, controller, handler, route, router, request, serializer, schema, graphql]
        unless:
          - {match: '(?i:optional|nullish|nullable|sometimes|default|required\W{1,4}false|read_only)', where: statement}
      - changed: {to: '^\s*(?P<name>\w+)\s.*(?:binding|validate):"required', gained: 'required'}
      - changed: {from: '(?P<name>\w+)(?:: Option(?:al)?[<\[]|: [\w<>.]+(?:\?| \| None))', to: '\b${name}: [\w.<>\[\]]+,?$'}
        with:
          - {match: '(?:class|struct) \w*(?:Request|Input|Body|Create|Update)(?:Dto)?\b', where: parent}
        unless:
          - {match: 'Option', where: line}
          - {match: '(?i:default)', where: hunk, within: 3}
      - added: '^\s*(?:\[Required\b|@Not(?:Null|Blank|Empty)\b)'
        with:
          - {match: 'class \w*(?:Request|Dto)', where: parent}
          - {match: '(?P<name>\w+)(?: \{ get|;)', where: decorators, lines: unchanged}
      - languages: [graphql]
        changed: {to: '\b(?P<name>\w+): [\w\[\]!]+!(?:[,)]|$)', lost: '^$', gained: '^!$'}
        with:
          - {match: '^input ', where: parent}
      - languages: [graphql]
        changed: {to: '[(,] ?(?P<name>\w+): [\w\[\]!]+![,)]', lost: '^$', gained: '^!$'}
      - # A parameter of OpenAPI.
        kinds: [config, docs]
        changed: {from: '^\s+"?required"?: false', to: '"?required"?: true'}
        with:
          - {match: '\bname"?: ["'']?(?P<name>[\w-]+)', where: before, within: 4}
          - {match: '^"?parameters"?:', where: around}
    unless:
      - {match: '(?i:requir|mandator)', where: title}
      # Its client is a form that the server draws, and follows.
      - elsewhere: {in: added, kinds: [view], paths: ['*.cshtml', '*.razor', '*.blade.php', '*.twig', '*.erb', '*.haml', '*.hbs', '*.html'], text: '\b${name}\b'}

define:
  OPTIONAL: '(?i:required\W{1,4}false|\bz\..*\.(?:optional|nullish)\(\)|=> \[?["''](?:nullable|sometimes)\b)'
