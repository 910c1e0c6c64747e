rules:
  - id: setting-removed
    topic: existing settings
    failure: compatibility
    weight: 76
    kinds: [source, config]
    status: [modified]
    in: [code, strings]
    only_new: false
    any:
      - removed: '${SETTING}'
        path_words: [config, configuration, conf, setting, env, option]
      - removed: '${SETTING}'
        with: [{match: '(?i:env|config|viper|@Value)\w*[.(\[:]', where: hunk, lines: added, within: 1}]
      - removed: '${SWITCH}'
        not: '(?i:deprecated)'
        ask: Which scripts, cron jobs or deployments still pass ${name}, and what happens when they next run?
        fact: The command-line option ${name} is removed or renamed.
    unless:
      - {match: '["'' .]${name}["'' ;)]', where: change, lines: new, kinds: [source]}
      - {match: '["''.]${name}\b', where: file, lines: new}
      - {match: '\{${name}[}:]', where: file, lines: new}
    ask: Which deployments set ${name} today, and what changes for them once it is silently ignored?
    fact: The setting ${name} is no longer read in ${file}.
    answer: A fallback to the old name, or a refusal that names the new one.
    follow_up: Which value applies in its place, and who is told?
    trigger: a deployment with the old setting

define:
  SETTING:
    - '(?:[gG]et_?[eE]nv\w*|LookupEnv|environ(?:\.get)?|process\.env|\bENV(?:\.fetch)?|env::var|GetEnvironmentVariable|_ENV|\bconfig|FromEnv)[.(\[]["'']?(?P<name>[A-Z][A-Z0-9_]{3,})\b|\benv\(["''](?P<name>\w+)'
    - '\b(?:envconfig|env|mapstructure|yaml|toml):"(?P<name>\w+)|@Value\("\\?\$\{(?P<name>[\w.-]+)|(?:viper\.Get\w*\(|[cC]onfig(?:uration)?(?:\.get\(|\[))["''](?P<name>[\w.:-]+)'
  SWITCH: '(?:\b[fF]lags?(?:\(\))?\.(?:String|Int|Bool|Duration|Float|Uint)\w*\((?:&[\w.]+, )?|(?:add_argument|(?:\.|@|add|new )[oO]ption(?:<\w+>)?|opts?\.on)\((?:names = \{?)?(?:["'']-\w["''], )?|long = |\.long\()["''](?:-\w, )?(?P<name>-{0,2}[a-z][\w-]+)'
