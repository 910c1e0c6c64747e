# OpenAPI, protobuf and GraphQL.
facts:
  - id: openapi
    kind: endpoint
    languages: [yaml, json]
    kinds: [config, docs]
    paths: ["**", "!swagger.yaml", "!swagger.json"] # tools write these from the code's comments
    needs: '(?m)^\s*"?(?:openapi|swagger|paths)"?:'
    notes: {described: "yes"}
    any:
      - within: '(?m)^ {2,8}["'']?(?P<PATH>/[^\s"'']*?)["'']?:(?: \{|$)'
        text: '(?m)^ {4,12}"?(?P<METHOD>get|post|put|patch|delete|head)"?:(?: \{|$)'
        name: ${METHOD.upper} ${PATH}
      # The verbs stand in another file.
      - text: '(?m)^ {2,8}["'']?(?P<PATH>/[^\s"'']*?)["'']?:(?: \{)?\s+["'']?\$ref\b'
        name: ${PATH}

  - id: protobuf
    kind: endpoint
    languages: protobuf
    within: '(?m)^service (?P<SERVICE>\w+) \{'
    text: '\brpc (?P<RPC>\w+)\s*\((?P<TAKES>[^)]*)\)\s*returns\s*\((?P<GIVES>[^)]*)\)\s*[{;]'
    also: ['\b(?P<METHOD>get|post|put|patch|delete): "(?P<PATH>/[^"]*)"']
    name: ["${METHOD.upper} ${PATH}", "${SERVICE}.${RPC}"]
    notes: {handler: "${RPC}"}
    values: {request: "${TAKES}", response: "${GIVES}"}

  - id: protobuf-bindings
    kind: endpoint
    languages: protobuf
    within: '\brpc \w+\s*\((?P<TAKES>[^)]*)\)\s*returns\s*\((?P<GIVES>[^)]*)\)\s*\{'
    text: '\badditional_bindings:?\s*\[?\{[^{}]*?\b(?P<METHOD>get|post|put|patch|delete): "(?P<PATH>/[^"]*)"'
    name: ${METHOD.upper} ${PATH}
    values: {request: "${TAKES}", response: "${GIVES}"}

  # Subscription is left out, since it is as often a type of the business.
  - id: graphql
    kind: endpoint
    languages: graphql
    skip: '(?s)""".*?"""'
    within: '(?m)^(?:extend )?type (?P<TYPE>Query|Mutation)\b[^{]*\{'
    text: '(?m)^[ \t]*(?P<FIELD>\w+)\s*(?:\((?P<TAKES>(?:[^()]|\([^()]*\))*)\))?\s*:\s*(?P<GIVES>[\w\[\]!]+)'
    name: ${TYPE}.${FIELD}
    values: {parameters: "${TAKES.keys}", response: "${GIVES}"}
