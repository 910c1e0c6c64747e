version: "2"

run:
  tests: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilnesserr
    - nolintlint
    - revive
    - rowserrcheck
    - sloglint
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    gocritic:
      # It takes every strings.Contains(CONSTANT, oneCharacter) for a mistake.
      disabled-checks: [argOrder]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
          arguments:
            - allowTypesBefore: "*testing.T,testing.TB"
        - name: error-return
        - name: error-strings
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: var-naming
    # Who may import whom; docs/architecture.md says why.
    depguard:
      rules:
        engine:
          list-mode: lax
          files: ["**/internal/engine/**/*.go", "!$test"]
          allow: [pr-walkthrough/internal/engine]
          deny:
            - { pkg: pr-walkthrough/internal, desc: the engine imports only the engine }
            - { pkg: net/http, desc: the engine knows no network }
            - { pkg: database/sql, desc: the engine knows no database }
        engine-disk:
          files: ["**/internal/engine/**/*.go", "!**/internal/engine/syntax/**", "!$test"]
          deny:
            - { pkg: os, desc: the engine knows no disk }
        parsers:
          files: ["$all", "!**/internal/engine/syntax/**"]
          deny:
            - { pkg: github.com/tree-sitter, desc: go through internal/engine/syntax }
        input:
          list-mode: lax
          files: ["**/internal/input/**/*.go", "!$test"]
          allow: [pr-walkthrough/internal/engine, pr-walkthrough/internal/input]
          deny:
            - { pkg: pr-walkthrough/internal, desc: input imports only input and the engine }
        output:
          list-mode: lax
          files: ["**/internal/output/**/*.go", "!$test"]
          allow: [pr-walkthrough/internal/engine, pr-walkthrough/internal/output]
          deny:
            - { pkg: pr-walkthrough/internal, desc: output imports only output and the engine }
        app:
          files: ["**/internal/app/**/*.go", "!$test"]
          deny:
            - { pkg: pr-walkthrough/internal/tools, desc: the App and the tools do not know each other }
            - { pkg: pr-walkthrough/internal/cli, desc: only main imports the command line }
        tools:
          files: ["**/internal/tools/**/*.go", "!$test"]
          deny:
            - { pkg: pr-walkthrough/internal/app, desc: the App and the tools do not know each other }
            - { pkg: pr-walkthrough/internal/cli, desc: only main imports the command line }
        worker:
          files: ["**/internal/app/{worker,event,action}/*.go", "!$test"]
          deny:
            - { pkg: pr-walkthrough/internal/app/queue, desc: the Action runs this with no database }
        receiver:
          files: ["**/internal/app/{webhook,event}/*.go", "!$test"]
          deny:
            - { pkg: pr-walkthrough/internal/input/github, desc: no call to GitHub comes before an acknowledgement }
        github-libraries:
          files: ["$all", "!**/internal/input/github/*.go", "!$test"]
          deny:
            - { pkg: github.com/google/go-github, desc: go through internal/input/github }
            - { pkg: github.com/bradleyfalzon/ghinstallation, desc: go through internal/input/github }
            - { pkg: github.com/gregjones/httpcache, desc: go through internal/input/github }
        testkit:
          files: ["$all", "!$test", "!**/internal/testkit/**"]
          deny:
            - { pkg: pr-walkthrough/internal/testkit, desc: this package is for tests }
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
