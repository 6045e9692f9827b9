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

arguments=("--config=$INPUT_CONFIG" "--fail-on=$INPUT_FAIL_ON")
append_words "$INPUT_ARGS"
arguments+=(--)
append_words "$INPUT_PATHS"

since="" code=0
if [[ $ONLY_NEW == true ]]; then since=$BASE; fi
"$BIN/pdblint" "--since=$since" --output "github=$reports/annotations" --output "markdown=$reports/summary.md" \
  --output "sarif=$reports/pdblint.sarif" --output "json=$reports/report.json" "${arguments[@]}" || code=$?
echo "exit-code=$code" >>"$GITHUB_OUTPUT"
if [[ ! -e $reports/report.json ]]; then
  echo "::error title=pdblint::Nothing was checked. The step's log says why."
  exit
fi

lint_again() { "$BIN/pdblint" "$@" "${arguments[@]}" >/dev/null 2>&1 || (($? == 1)); }

if [[ -n $since && $GITHUB_EVENT_NAME != pull_request ]]; then
  # Code scanning closes each alert that a branch's report lacks, so that report holds the old findings too.
  lint_again --output "sarif=$reports/pdblint.sarif" || ((code == 2))
elif [[ -z $since && -n $BASE ]] && grep -q '^::' "$reports/annotations"; then
  # New findings go on the lines that were changed, and before the old ones, since GitHub shows only ten.
  if lint_again "--since=$BASE" --output "github=$reports/new" --output "json=$reports/new.json" &&
    lint_again "--baseline=$reports/new.json" --output "github=$reports/old"; then
    cat "$reports/new" "$reports/old" >"$reports/annotations"
  fi
fi

echo "::group::Annotations"
sed -n '/^::/p' "$reports/annotations"
echo "::endgroup::"
cat "$reports/summary.md" >>"$GITHUB_STEP_SUMMARY"
{
  sed -En 's/^    "(errors|warnings|notes|hidden)": ([0-9]+),?$/\1=\2/p' "$reports/report.json"
  echo "sarif-file=$reports/pdblint.sarif"
  echo "checkout=$(git rev-parse --show-toplevel 2>/dev/null || pwd)"
  if ((code < 2)); then echo "complete=true"; fi
} >>"$GITHUB_OUTPUT"
