#!/usr/bin/env bash
# Finds the commit to compare with, from the event's BASE, and fetches it if the checkout lacks it.
set -euo pipefail

# Without a base, nothing is hidden on a guess.
give_up() {
  if [[ $ONLY_NEW == true ]]; then echo "::$1 title=pdblint::$2, so every finding is reported."; fi
  exit 0
}

# GitHub merges a pull request into the base branch's tip, which may be newer than the event says.
if [[ $GITHUB_EVENT_NAME == pull_request && $(git rev-parse HEAD) == "$GITHUB_SHA" ]]; then
  # A shallow checkout hides the parents from rev-parse, but the commit still names them.
  BASE=$(git cat-file commit HEAD | sed -n '2s/^parent //p')
fi

# The first push of a branch has a base of zeros.
if [[ $BASE =~ ^0*$ ]]; then give_up notice "This event has no base commit"; fi

if ! git cat-file -e "$BASE^{commit}" 2>/dev/null; then
  fetch=(git fetch --quiet --no-tags --no-recurse-submodules)
  # A depth would make a whole clone shallow for the later steps.
  if [[ $(git rev-parse --is-shallow-repository) == true ]]; then fetch+=(--depth=1); fi
  GIT_TERMINAL_PROMPT=0 "${fetch[@]}" origin "$BASE" || give_up warning "The base commit $BASE could not be fetched"
fi
echo "commit=$BASE" >>"$GITHUB_OUTPUT"
