#!/usr/bin/env bash
# Says where the binary goes, what it is cached as, and whether the runner can build it.
set -euo pipefail
cd "$GITHUB_ACTION_PATH"

# hashFiles sees only the workspace, and a ref such as main moves, so the source is hashed here.
digest=$(find go.mod go.sum checks cmd lint -type f | LC_ALL=C sort | git hash-object --stdin-paths | git hash-object --stdin)

# A Go that knows GOTOOLCHAIN fetches the version in go.mod by itself.
has_go=false
if [[ -n $(cd / && go env GOTOOLCHAIN 2>/dev/null) ]]; then has_go=true; fi

cat >>"$GITHUB_OUTPUT" <<END
bin=$RUNNER_TEMP/pdblint-bin
key=pdblint-$RUNNER_OS-$RUNNER_ARCH-$digest
has-go=$has_go
go-mod=$GITHUB_ACTION_PATH/go.mod
END
