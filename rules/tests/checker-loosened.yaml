define:
  style_rule: '(?i:styl(?:e|istic)|prettier|prefer[-_]|naming|\bsort|order\b|indent|quotes|spacing|shorthand|\b(?:wsl\w*|lll|godot|nlreturn|whitespace|funcorder)\b)'
  strict_setting:
    - '\b(?:strict(?:NullChecks|FunctionTypes|PropertyInitialization|Templates|_optional|_equality)?|noImplicit\w+|noUnchecked\w+|noUnused\w+|noEmitOnError|checkJs)\b'
    - '\b(?:disallow_\w+|check_untyped_defs|warn_return_any|(?:Treat|all)WarningsAsErrors|warningsAsErrors|fail(?:On|_on_)\w+|abortOnError|EnableNETAnalyzers|fail_ci_if_error)\b'

rules:
  - id: checker-loosened
    part: outcome
    topic: what CI proves
    failure: proof
    weight: 68
    mode: request
    kinds: [config, ci, manifest, development, other]
    status: [modified]
    ask: Which errors did the checker report before ${setting} was loosened, and why silence them everywhere rather than fix them?
    fact: The change loosens ${setting} for all the code that this file governs.
    answer: The errors, and a narrower exception or a date for switching it back.
    follow_up: How many new errors of that kind can come in unseen?
    trigger: a mistake that the checker used to catch
    any:
      - changed: {from: '(?P<setting>${strict_setting}).*', lost: '^\W?(?i:true)\W?$', gained: '^\W?(?i:false)\W?$'}
      - added: '(?P<setting>\b(?:strict(?:NullChecks)?|noImplicitAny))"?(?::| =) (?i:false)'
        paths: ['tsconfig*.json', 'mypy.ini', 'pyproject.toml']
      - removed: '(?P<setting>"strict(?:NullChecks)?"|"noImplicitAny"|^strict|TreatWarningsAsErrors|allWarningsAsErrors)\W+(?i:true)|(?P<setting>-Werror|-D ?warnings|--max-warnings|--strict\b)'
        max_lines: 300
        unless:
          - {match: ['${setting}', '"extends"'], where: change, lines: added}
      - added: '(?P<setting>\b(?:ignoreBuildErrors|ignoreDuringBuilds|ignore_errors|ignoreFailures|(?:spotbugs|pmd)\.skip))\W+(?i:true)'
        paths: ['*.config.*', '*.toml', '*.ini', '*.cfg', '*.gradle*', 'pom.xml']
      - changed: {from: '(?P<setting><Nullable>|typeCheckingMode).*', lost: '^\W?(?:enable|strict|standard)\W?$', gained: '^\W?(?:disable|off|basic|annotations)\W?$'}
      - changed: {from: '^\W*(?P<setting>[@\w][\w@/.-]+)\W.*(?:error|deny|forbid).*', lost: '^\W*(?:error|deny|forbid)\W*$', gained: '^\W*(?:off|warn|warning|allow|none|silent|suggestion)\W*$'}
      # A rule of a linter is switched off.
      - paths: ['.eslintrc*', 'eslint.config.*', 'biome.json*', 'Cargo.toml', '.editorconfig']
        added: '^\s*["'']?(?P<setting>[@\w][\w@/.-]+)["'']?(?::| =) (?:["''](?:off|allow)["'']|none$)'
        max_lines: 300
        unless: [{match: '\w', where: file, lines: added, count: 5}]
      - paths: ['.rubocop.yml', 'detekt*.yml']
        added: '^\s*(?:Enabled|active): false'
        with: [{match: '^(?P<setting>[\w/]+):', not: '^(?:Style|Layout|Naming|Metrics)/', where: parent}]
        unless: [{match: '\w', where: file, lines: added, count: 5}]
      - paths: ['.golangci.*']
        removed: '^\s*- (?P<setting>errcheck|govet|staticcheck|gosec)$'
        with: [{match: '^enable:', where: parent}]
      - paths: ['.golangci.*']
        added: '^\s*- (?P<setting>\w+)$'
        with: [{match: '^disable:', where: parent}]
      - kinds: [source, view]
        added: '^\s*(?://|#) ?(?P<setting>@ts-nocheck|mypy: ignore-errors|ruff: noqa$|flake8: noqa$)|^/\* (?P<setting>eslint-disable) \*/|^(?P<setting>#nullable disable|#!\[allow\((?:warnings|clippy::all)\)\])'
        ask: Which errors does ${setting} hide in ${file}, and why not fix them or silence only their lines?
        fact: Line ${line} switches the checker off for a file that it used to check.
        weight: 60
        # It is on again further down.
        unless: [{match: '#nullable (?:enable|restore)|eslint-enable', in: [code, comments], where: file, lines: added}]
    unless:
      # A comment says why.
      - {match: '\w \w+ \w', in: comments, where: hunk, within: 12, lines: added}
      # It is a matter of style.
      - {match: '${style_rule}', where: line}
      - {match: '(?i:lint|rubocop|clippy|mypy|nullab)', where: title}
