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
        leaves:
          files: ["**/internal/{change,source,rules,plaintext,queue,credentials,githubtest}/*.go", "!$test"]
          deny:
            - { pkg: pr-walkthrough/internal, desc: this package imports no sibling }
        engine:
          list-mode: lax
          files: ["**/internal/{match,walkthrough,comment}/*.go", "!$test"]
          allow:
            - pr-walkthrough/internal/change
            - pr-walkthrough/internal/source
            - pr-walkthrough/internal/rules
            - pr-walkthrough/internal/match
            - pr-walkthrough/internal/walkthrough
            - pr-walkthrough/internal/plaintext
          deny:
            - { pkg: pr-walkthrough/internal, desc: the engine imports only the engine }
            - { pkg: net/http, desc: the engine is pure }
            - { pkg: os, desc: the engine is pure }
            - { pkg: database/sql, desc: the engine is pure }
        readers:
          list-mode: lax
          files: ["**/internal/{git,github}/*.go", "!$test"]
          allow:
            - pr-walkthrough/internal/change
          deny:
            - { pkg: pr-walkthrough/internal, desc: this package only reads changes }
        views:
          list-mode: lax
          files: ["**/internal/report/*.go", "!$test"]
          allow:
            - pr-walkthrough/internal/change
            - pr-walkthrough/internal/plaintext
            - pr-walkthrough/internal/walkthrough
          deny:
            - { pkg: pr-walkthrough/internal, desc: a view knows only the walkthrough }
        worker:
          files: ["**/internal/{worker,gather,event,action}/*.go", "!$test"]
          deny:
            - { pkg: pr-walkthrough/internal/queue, desc: the Action runs this with no database }
        wiring:
          files: ["**/internal/**/*.go", "!**/internal/{cli,doctor}/*.go", "!$test"]
          deny:
            - { pkg: pr-walkthrough/internal/cli, desc: only main imports the command line }
            - { pkg: pr-walkthrough/internal/server, desc: only commands import the wiring }
        receiver:
          files: ["**/internal/{webhook,event}/*.go", "!$test"]
          deny:
            - { pkg: pr-walkthrough/internal/github, desc: no call to GitHub comes before an acknowledgement }
        github-libraries:
          files: ["$all", "!**/internal/github/*.go", "!$test"]
          deny:
            - { pkg: github.com/google/go-github, desc: go through internal/github }
            - { pkg: github.com/bradleyfalzon/ghinstallation, desc: go through internal/github }
            - { pkg: github.com/gregjones/httpcache, desc: go through internal/github }
        fake:
          files: ["$all", "!$test"]
          deny:
            - { pkg: pr-walkthrough/internal/githubtest, desc: the fake GitHub is for tests }
            - { pkg: pr-walkthrough/internal/gittest, desc: this package is for tests }
            - { pkg: pr-walkthrough/internal/postgrestest, desc: this package is for tests }
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
