rules:
  - id: new-required-setting
    topic: existing settings
    failure: rollout
    weight: 72
    mode: request
    kinds: [source]
    ask: What happens in an environment where ${name} is not set yet, and who sets it there before this ships?
    fact: "${name} is new, is read with no default, and no deployment file sets it."
    answer: Where each environment gets the value, or a safe default.
    follow_up: Does a missing value stop the start-up, or only a later request?
    trigger: a deployment that lacks the new setting
    status: [modified]
    find:
      python:
        kind: [subscript, call]
        regex: '^(?:os\.environ\[|env(?:\.\w+)?\(|config\()${KEY}[\])]$'
        not: {inside: {kind: assignment, field: left}}
      ruby: {kind: call, regex: '^ENV\.fetch\(${KEY}\)$'}
      javascript, typescript:
        any:
          - {kind: call_expression, regex: '^[\w.]*(?:getOrThrow|(?i:(?:must|required?)_?(?:get)?_?env))(?:<\w+>)?\(${KEY}\)$'}
          - {kind: if_statement, regex: '^if \(!process\.env\.(?P<name>\w+)\)\s*\{?\s*throw'}
          - kind: pair
            regex: '^(?P<name>[A-Z][A-Z0-9_]+): (?:z\.string\(\)(?:\.(?:url|min)\(\d*\))*|(?:str|url|num|host|port)\(\))$'
      go:
        any:
          - {kind: call_expression, regex: '^[\w.]*(?i:(?:must|required?)(?:get)?env)\(${KEY}\)$'}
          - {kind: field_declaration, regex: '(?:envconfig|env):"(?P<name>\w+)(?:,required|.*required:"true")'}
      rust: {kind: [call_expression, try_expression], regex: '^(?:std::)?env::var\(${KEY}\)\s*(?:\?|\.expect\([^)]*\)|\.unwrap\(\))$'}
      java, kotlin: {kind: annotation, regex: '^@Value\("\\?\$\{(?P<name>[\w.-]+)\}"\)'}
      csharp, php: {kind: binary_expression, regex: '${KEY}[)\]]\s*\?\? throw'}
    unless:
      - elsewhere: {in: base, text: '\b${name}\b'}
      - elsewhere: {in: added, kinds: [config], paths: ['*.yml', '*.yaml', '*.tf', '*.properties'], text: '\b${name}\b'}
      - {match: '\b(?:if|unless)\b', where: around, lines: added}

define:
  KEY: '["''](?P<name>[A-Z][A-Z0-9]*_[A-Z0-9_]+)["'']'
