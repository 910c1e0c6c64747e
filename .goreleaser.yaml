version: 2

project_name: pr-walkthrough

# The parsers are in C, so each system builds its own archives.
builds:
  - id: linux
    skip: '{{ ne .Runtime.Goos "linux" }}'
    main: ./cmd/pr-walkthrough
    env:
      - CGO_ENABLED=1
      # The names of Debian's and Ubuntu's compilers, native or not.
      - CC={{ if eq .Arch "arm64" }}aarch64{{ else }}x86_64{{ end }}-linux-gnu-gcc
    goos: [linux]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    tags: [netgo, osusergo]
    ldflags: ["-s -w -linkmode external -extldflags -static -X pr-walkthrough/internal/cli.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

  - id: mac
    skip: '{{ ne .Runtime.Goos "darwin" }}'
    main: ./cmd/pr-walkthrough
    env: [CGO_ENABLED=1]
    goos: [darwin]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X pr-walkthrough/internal/cli.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    files: [LICENSE, README.md, CHANGELOG.md, rules.yaml, "rules/*/*.yaml", docs/*, deploy/*/*]

checksum:
  name_template: checksums-{{ .Runtime.Goos }}.txt

changelog:
  disable: true
