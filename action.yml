name: pdblint
description: Find PodDisruptionBudgets that would hang a node drain, and workloads that one would take down.
branding:
  icon: shield
  color: blue

inputs:
  paths:
    description: Files, folders, charts and kustomizations, separated by spaces or lines. Quote one that holds a space.
    default: .
  config:
    description: The configuration file. The default is the nearest .pdblint.yaml.
    default: ""
  fail-on:
    description: The lowest severity that fails the step (error, warning, note or never). The default is the configuration's, else error.
    default: ""
  only-new:
    description: Whether to report only what the pull request or push brings.
    default: "false"
  upload-sarif:
    description: Whether to upload the findings to code scanning, which needs write permission for security-events.
    default: "false"
  category:
    description: The code scanning category. Give each use in a repository its own.
    default: pdblint
  args:
    description: Further arguments for pdblint, split as paths is.
    default: ""
  working-directory:
    description: The folder to run in.
    default: .

outputs:
  errors:
    description: The number of errors.
    value: ${{ steps.lint.outputs.errors }}
  warnings:
    description: The number of warnings.
    value: ${{ steps.lint.outputs.warnings }}
  notes:
    description: The number of notes.
    value: ${{ steps.lint.outputs.notes }}
  hidden:
    description: The number of earlier findings that were left out.
    value: ${{ steps.lint.outputs.hidden }}
  sarif-file:
    description: The path of the SARIF report.
    value: ${{ steps.lint.outputs.sarif-file }}
  exit-code:
    description: 0 for a pass, 1 for findings at or above fail-on, 2 for wrong usage or input that could not be read.
    value: ${{ steps.lint.outputs.exit-code }}

runs:
  using: composite
  steps:
    - name: Plan the build
      id: plan
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/.github/action/plan.sh"

    - name: Restore pdblint
      id: cache
      uses: actions/cache/restore@v6
      with:
        path: ${{ steps.plan.outputs.bin }}
        key: ${{ steps.plan.outputs.key }}

    # setup-go changes the Go of every later step, so it is the last resort.
    - name: Install Go
      if: steps.cache.outputs.cache-hit != 'true' && steps.plan.outputs.has-go != 'true'
      uses: actions/setup-go@v7
      with:
        go-version-file: ${{ steps.plan.outputs.go-mod }}
        cache: "false"

    - name: Build pdblint
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        BIN: ${{ steps.plan.outputs.bin }}
        # The job's own Go settings are for its own code.
        CGO_ENABLED: "0"
        GOARCH: ""
        GOFLAGS: ""
        GOOS: ""
        GOTOOLCHAIN: auto
        GOWORK: "off"
      run: go build -C "$GITHUB_ACTION_PATH" -trimpath -buildvcs=false -o "$BIN/" ./cmd/pdblint

    # Saved now, since actions/cache saves nothing for a job that fails, as one with findings does.
    - name: Save pdblint
      if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v6
      with:
        path: ${{ steps.plan.outputs.bin }}
        key: ${{ steps.plan.outputs.key }}

    - name: Find the base commit
      id: base
      if: inputs.only-new == 'true' || github.event_name == 'pull_request'
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
        ONLY_NEW: ${{ inputs.only-new == 'true' }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/base.sh"

    - name: Lint
      id: lint
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BIN: ${{ steps.plan.outputs.bin }}
        BASE: ${{ steps.base.outputs.commit }}
        ONLY_NEW: ${{ inputs.only-new == 'true' }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_ARGS: ${{ inputs.args }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/lint.sh"

    # A report on a part of the input would close the alerts of the rest.
    - name: Upload SARIF
      if: inputs.upload-sarif == 'true' && steps.lint.outputs.complete == 'true'
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.lint.outputs.sarif-file }}
        checkout_path: ${{ steps.lint.outputs.checkout }}
        category: ${{ inputs.category }}

    - name: Fail
      if: steps.lint.outputs.exit-code != '0'
      shell: bash
      env:
        EXIT_CODE: ${{ steps.lint.outputs.exit-code }}
      run: exit "$EXIT_CODE"
