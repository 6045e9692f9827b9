- &hook
  id: pdblint
  name: pdblint
  description: Find what would hang a node drain in the scopes that a commit touches. Builds pdblint from source.
  language: golang
  # Not in args, which a user's own would replace.
  entry: pdblint --touched
  # Keeps a file whose name starts with a dash from being read as a flag.
  args: [--]
  # Manifests, and what charts and kustomizations are made from.
  files: (?i)\.(ya?ml|json|tpl|gotmpl|tgz|lock|helmignore|patch|env|properties)$|(^|/)(kustomization$|templates/)
  types: []
  types_or: [file, symlink]
  # pre-commit passes no deleted file, so pdblint runs anyway and asks git.
  always_run: true
  # Parallel runs would each report the same scope.
  require_serial: true
  # Shows the warnings of a run that passes.
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

- <<: *hook
  id: pdblint-system
  description: Find what would hang a node drain in the scopes that a commit touches. Uses the pdblint on PATH.
  language: system
