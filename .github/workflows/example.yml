name: example

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  example:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - id: pdblint
        uses: ./
        with:
          paths: testdata/example
          fail-on: never
      - name: The blocking budget is found
        shell: bash
        env:
          ERRORS: ${{ steps.pdblint.outputs.errors }}
          SARIF: ${{ steps.pdblint.outputs.sarif-file }}
        run: |
          test "$ERRORS" = 1
          grep -q '"ruleId": "pdb-blocks-drain"' "$SARIF"
