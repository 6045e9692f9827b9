version: 2
project_name: pdblint

builds:
  - main: ./cmd/pdblint
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    # With the v, a release reports the same version as go install does.
    ldflags: ["-s -w -X main.version=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]

checksum:
  name_template: checksums.txt
