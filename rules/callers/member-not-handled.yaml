rules:
  - id: member-not-handled
    topic: a missed sibling
    failure: compatibility
    weight: 76
    mode: request
    kinds: [source]
    status: [modified]
    ask: "${related} has a case for the older members of ${owner}, and none for the new ${name}. What happens when it gets there?"
    fact: A switch or table that the change leaves alone names ${first}, ${second} and ${before}, and has no fallback but an error.
    answer: The missing case, or the reason why the value never reaches that code.
    follow_up: Does it fail loudly, or do nothing?
    trigger: the first value of the new kind
    find:
      go, python, csharp, java, typescript, php:
        matches: owned-member
        regex: '${MEMBER}(?P<name>\w+)'
        inside: {has: {matches: member, regex: '${MEMBER}(?P<first>\w+)', not: {regex: '(?i:unknown|unspecified|none|invalid)'}}}
        follows:
          stopBy: {matches: member}
          matches: member
          regex: '${MEMBER}(?P<before>\w+)'
          follows: {stopBy: {matches: member}, matches: member, regex: '${MEMBER}(?P<second>\w+)'}
        counterpart: {regex: '\b${before}\b'}
    with:
      - elsewhere:
          in: untouched
          kinds: [source]
          text: '(?:\bcase [\w., ]*|\b${owner}(?:\.|::))\b${before}\b'
          paths: ['*.go', '*.py', '*.cs', '*.java', '*.ts', '*.php']
          find:
            go, python, csharp, java, typescript, php:
              matches: dispatch
              all: [{regex: '\b${first}\b'}, {regex: '\b${second}\b'}]
              not: {regex: '\b${name}\b'}

define:
  MEMBER: '^(?:(?s:[@\[].*?[\])\n])\s*)*(?:case )?'
  OF_OWNER: '\b${owner}(?:\.|::)${before}\b'
  FALLBACK: '(?:default\s*(?::|->|=>)|\b_ =>|case _:)'
  FAILS: '${FALLBACK}[\s{]*(?:throw|raise|panic|return [^\n]*(?:Errorf|errors\.New))'

utils:
  go:
    member: {kind: const_spec}
    owned-member: {kind: const_spec, inside: {regex: '\w+ +(?P<owner>\w+) += '}}
    dispatch: {kind: expression_switch_statement, regex: '${FAILS}'}
  python:
    member: {kind: expression_statement, regex: '^\w+ = '}
    owned-member: {matches: member, inside: {inside: {kind: class_definition, regex: '^class (?P<owner>\w+)\([^)]*(?:Enum|Choices)\)'}}}
    dispatch:
      any:
        - {kind: match_statement, all: [{regex: '${FAILS}'}, {regex: '${OF_OWNER}'}]}
        - kind: dictionary
          regex: '\b${owner}\.${before}:'
          inside: {kind: assignment, regex: '^(?P<table>\w+)', inside: {stopBy: end, kind: module, regex: '\b${table}\['}}
  csharp, java, typescript, php:
    member: {matches: enum-member}
    owned-member: {matches: enum-member, inside: {inside: {regex: '\benum (?P<owner>\w+)'}}}
  csharp:
    dispatch: {kind: [switch_statement, switch_expression], all: [{regex: '${FAILS}'}, {regex: '${OF_OWNER}'}]}
  java:
    dispatch: {kind: switch_expression, regex: '${FAILS}', inside: {stopBy: end, regex: '\b${owner}\b'}}
  typescript:
    dispatch: {kind: switch_statement, all: [{regex: '${FAILS}'}, {regex: '${OF_OWNER}'}]}
  php:
    dispatch: {kind: [match_expression, switch_statement], regex: '${OF_OWNER}', any: [{regex: '${FAILS}'}, {regex: '^match', not: {regex: '${FALLBACK}'}}]}
