rules:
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
      - added: '${SETTING}'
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

define:
  SETTING:
    - '(?:[gG]et_?[eE]nv\w*|LookupEnv|environ(?:\.get)?|process\.env|\bENV(?:\.fetch)?|env::var|GetEnvironmentVariable|_ENV|\bconfig|FromEnv)[.(\[]["'']?(?P<name>[A-Z][A-Z0-9_]{3,})\b|\benv\(["''](?P<name>\w+)'
    - '\b(?:envconfig|env|mapstructure|yaml|toml):"(?P<name>\w+)|@Value\("\\?\$\{(?P<name>[\w.-]+)|(?:viper\.Get\w*\(|[cC]onfig(?:uration)?(?:\.get\(|\[))["''](?P<name>[\w.:-]+)'
