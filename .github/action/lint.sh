#!/usr/bin/env bash
# Runs pdblint, and hands its reports to the runner. Its exit code becomes an output, so that the
# upload can come before the failure.
set -euo pipefail

reports=$(mktemp -d "$RUNNER_TEMP/pdblint.XXXXXX")

# xargs splits words and honours quotes, but expands and runs nothing.
append_words() {
  local word
  xargs printf '%s\0' <<<"$1" >"$reports/words"
  while IFS= read -r -d '' word; do
    if [[ -n $word ]]; then arguments+=("$word"); fi
  done <"$reports/words"
}

arguments=("--config=$INPUT_CONFIG" "--fail-on=$INPUT_FAIL_ON" --output "sarif=$reports/pdblint.sarif")
append_words "$INPUT_ARGS"
arguments+=(--)
append_words "$INPUT_PATHS"

code=0
"$BIN/pdblint" "--since=$BASE" --output "github=$reports/annotations" --output "markdown=$reports/summary.md" \
  --output "json=$reports/report.json" "${arguments[@]}" || code=$?
echo "exit-code=$code" >>"$GITHUB_OUTPUT"
if [[ ! -e $reports/report.json ]]; then
  echo "::error title=pdblint::Nothing was checked. The step's log says why."
  exit
fi

# Code scanning closes each alert that a branch's report lacks, so that report holds the old findings too.
if [[ -n $BASE && $GITHUB_EVENT_NAME != pull_request ]]; then
  "$BIN/pdblint" "${arguments[@]}" >/dev/null 2>&1 || (($? == 1 || code == 2))
fi

echo "::group::Annotations"
cat "$reports/annotations"
echo "::endgroup::"
cat "$reports/summary.md" >>"$GITHUB_STEP_SUMMARY"
{
  sed -En 's/^    "(errors|warnings|notes|hidden)": ([0-9]+),?$/\1=\2/p' "$reports/report.json"
  echo "sarif-file=$reports/pdblint.sarif"
  echo "checkout=$(git rev-parse --show-toplevel 2>/dev/null || pwd)"
  if ((code < 2)); then echo "complete=true"; fi
} >>"$GITHUB_OUTPUT"
