version: 2

project_name: pr-walkthrough

builds:
  - main: ./cmd/pr-walkthrough
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X pr-walkthrough/internal/cli.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README.md, rules.yaml, "rules/*/*.yaml", docs/*, deploy/*/*]

checksum:
  name_template: checksums.txt

changelog:
  disable: true
