# Environment variables, and the settings of common configuration libraries.
define:
  variable: '[A-Z][A-Z0-9]*_?[A-Z0-9_]+'
  literal: '"[^"\n]*"|''[^''\n]*''|-?\d[\d_.]*|[Tt]rue|[Ff]alse'
  # These belong to the system, the build or the tests, not to the program.
  foreign: '\b(?:HOME|PATH|PWD|USER|SHELL|TERM|TMPDIR|CI|CI_\w+|NODE_ENV|RAILS_ENV|RACK_ENV|OUT_DIR|CARGO_\w+|GITHUB_(?:ACTION\w*|SHA|REF\w*|RUN_\w+|OUTPUT|WORKSPACE)|(?:HTTPS?|ALL|NO)_PROXY|XDG_\w+|LANG|EDITOR|(?:\w+_)?(?:TEST|E2E|BENCH|BENCHMARK)_\w+|meta\.env\.(?:MODE|DEV|PROD|SSR|BASE_URL))\b'

facts:
  - id: environment-variables
    kind: setting
    kinds: [source, view, config]
    paths: &product ["**", "!*.rake", "!scripts/", "!script/", "!.github/", "!/build/", "!**/testing/", "!**/*benchmark*/", "!**/bench/", "!magefile.go",
      "!playwright.config.*", "!vitest.config.*", "!jest.config.*", "!cypress.config.*"]
    skip: '(?ms)^if Rails\.env\.(?:local|test|development)\?.*?^end'
    name: ${NAME}
    not: ${foreign}
    also: ['^[^(]*\(\s*["'']\w+["''],\s*(?:default\s*[=:]\s*)?(?P<DEFAULT>${literal})\s*[,)]', '\bdefault=(?P<DEFAULT>${literal})']
    values: {default: "${DEFAULT.bare}"}
    any:
      - languages: [javascript, typescript]
        text: '\b(?:process\.env|import\.meta\.env|Bun\.env)(?:\.|\[["''])(?P<NAME>${variable})\b(?:["'']\])?(?:\s*(?:\?\?|\|\|)\s*(?P<DEFAULT>${literal}))?'
      - languages: [ruby, yaml]
        text: '\bENV\[["''](?P<NAME>${variable})["'']\](?:(?:\.presence)?\s*\|\|\s*(?P<DEFAULT>${literal}))?'
      - languages: python
        text: '\benviron\[["''](?P<NAME>${variable})["'']\]'
      # The library's own function, or a helper with "env" in its name.
      - languages: [go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php, yaml]
        text: '(?:\b\w*(?:[eE]nv|ENV|[eE]nviron|EnvironmentVariable|Env[A-Z]\w*|env_\w+)(?:(?:\.|::)\w+)?|\bconfig)!?\(\s*["''](?P<NAME>${variable})["''](?:,(?:[^()]|\([^()]*\))*)?\)'
        not: ['${foreign}', '(?i)^\w*(?:set|put|stub|with|add)_?(?:env|\w*variable)|^\w+(?:\.|::)(?:set|remove|pop|delete)']
      - languages: python
        text: '\bgetattr\((?:configuration|settings), ["''](?P<NAME>${variable})["''](?:, (?P<DEFAULT>${literal}))?'
      # A schema of the environment, in zod or envalid.
      - languages: [javascript, typescript]
        needs: 'createEnv|cleanEnv|process\.env'
        text: '(?m)^\s+(?P<NAME>${variable}): (?:z\b|(?:str|bool|num|port|host|url|json|email)\()(?:.*(?:\n\s+\..*)*)'
        also: ['(?:\.default\(|default: )(?P<DEFAULT>${literal})']
      - languages: go
        text: '`[^`\n]*\b(?:env|envconfig):"(?P<NAME>${variable})[^`\n]*`'
        also: ['(?i)default:"(?P<DEFAULT>[^"]*)"']
      - languages: [yaml, php]
        text: '%env\((?:\w+:)*(?P<NAME>${variable})\)%'
      - paths: [.env.example, .env.sample, .env.dist, .env.template, example.env]
        kinds: [config, development, other]
        notes: {listed: "yes"}
        text: '(?m)^(?:export )?(?P<NAME>${variable})='

  - id: go-settings
    kind: setting
    languages: go
    paths: *product
    any:
      - {text: '\b(?:viper|v)\.SetDefault\(', each: "${ARGS.2.leaves}", name: "${ARGS.1.string}.${ITEM.1}", values: {default: "${ITEM.2.bare}"}}
      - {text: '\b(?:viper|v)\.SetDefault\(', not: ',\s*map\[', name: "${ARGS.1.string}", values: {default: "${ARGS.2.bare}"}}
      # envconfig names a variable after the field, behind the names of the structs around it.
      - text: '(?m)^\t(?P<FIELD>[A-Z]\w+) +[\w.*\[\]]+ +`[^`\n]*\b(?:split_words|default):"[^`\n]*`'
        not: ['\b(?:env|envconfig):"', '^\w+ +\*?\w+(?:Config|Configuration|Settings|Options|Error) '] # a struct is only a prefix
        also: ['default:"(?P<DEFAULT>[^"]*)"']
        name: ${CLASS}.${FIELD}
        notes: {field: "${FIELD}"}
        values: {default: "${DEFAULT}"}

  - id: spring-settings
    kind: setting
    languages: [java, kotlin]
    any:
      - text: '@Value\(\s*"\\?\$\{(?P<NAME>(?:(?P<PREFIX>[\w.-]+)\.)?[\w-]+)(?::(?P<DEFAULT>[^}]*))?\}'
        name: ${NAME}
        values: {default: "${DEFAULT}"}
        notes: {prefix: "${PREFIX}"}
      - text: '(?m)^ {2,4}(?:private [\w<>, .?]+ |var )(?P<FIELD>[a-z]\w*)(?:: [\w<>, .?]+?)?(?: = (?P<DEFAULT>[^;\n]+?))?[;,]?$'
        # A collaborator is no setting, and a nested class only a prefix.
        not: ['\b(?:static|final)\b', '\b[A-Z]\w*(?:Client|Service|Mapper|Template|Factory|Executor|Registry|Context|Properties|Config|Configuration)[ ;?,]']
        needs: '@ConfigurationProperties'
        name: ["${CLASS_MARKS.ConfigurationProperties().1.string}.${FIELD}", "${CLASS_MARKS.ConfigurationProperties().@prefix.string}.${FIELD}"]
        values: {default: "${DEFAULT.bare}"}
      - text: '(?i:environment|env|springEnv|System)\.getProperty\(\s*"(?P<NAME>\w+\.[\w.-]+)"'
        not: '"(?:java|user|os|file|line|sun|jdk|server|spring|management|logging)\.'
        name: ${NAME}

  # A program's own keys. Those of its libraries were settings before it gave them a value.
  - id: application-properties
    kind: setting
    paths: [application.properties, microprofile-config.properties]
    kinds: config
    skip: '(?ms)\A.*^spring\..*' # Spring's keys are read from the classes that declare them
    text: '(?m)^(?P<NAME>[a-z][\w-]*(?:\.[\w-]+)+)[ \t]*=[ \t]*(?P<DEFAULT>.*)'
    not: '^(?:server|logging|management|quarkus|micronaut|mp|smallrye|hibernate|jakarta|javax)\.'
    name: ${NAME}
    values: {default: "${DEFAULT}"}
