// Package git asks the user's git what is ignored and what has changed. It never changes a checkout.
package git

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/pdblint/pdblint/lint/internal/process"
)

// Top returns the root of the checkout that holds dir.
func Top(dir string) (string, bool) {
	for {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir, true
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", false
		}
		dir = parent
	}
}

func run(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	command := process.Command{Dir: dir, Env: env, Args: append([]string{"git", "-c", "core.fsmonitor=false", "-c", "core.quotePath=false"}, args...)}
	return command.Output(ctx)
}

func paths(dir, list string) []string {
	var found []string
	for name := range strings.SplitSeq(list, "\x00") {
		if name != "" {
			found = append(found, filepath.Join(dir, name))
		}
	}
	return found
}

// Ignored returns the files and folders below dir that .gitignore leaves out. A folder that is
// itself ignored was asked for by name, so nothing in it is. Without git, nothing is either.
func Ignored(ctx context.Context, dir string) map[string]bool {
	var env []string
	if top, inCheckout := Top(dir); inCheckout {
		// A hook in a linked work tree has GIT_DIR, which makes git take dir for the top.
		env = []string{"GIT_WORK_TREE=" + top}
	} else {
		// An unpacked archive or a container's copy has the rules but no repository.
		if _, err := os.Stat(filepath.Join(dir, ".gitignore")); err != nil {
			return nil
		}
		scratch, err := os.MkdirTemp("", "pdblint-")
		if err != nil {
			return nil
		}
		defer os.RemoveAll(scratch)
		env = []string{"GIT_DIR=" + scratch, "GIT_WORK_TREE=" + dir}
		if _, err := run(ctx, dir, env, "init", "--quiet"); err != nil {
			return nil
		}
	}
	list, err := run(ctx, dir, env, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
	ignored := map[string]bool{}
	for _, path := range paths(dir, list) {
		ignored[path] = true
	}
	if err != nil || ignored[dir] {
		return nil
	}
	return ignored
}

// A Checkout is a git work tree.
type Checkout struct{ Top string }

// Open finds the checkout that holds dir.
func Open(dir string) (Checkout, error) {
	top, ok := Top(dir)
	if !ok {
		return Checkout{}, fmt.Errorf("%s is not in a git checkout", dir)
	}
	return Checkout{top}, nil
}

// Commit resolves a ref.
func (c Checkout) Commit(ctx context.Context, ref string) (string, error) {
	commit, err := run(ctx, c.Top, nil, "rev-parse", "--verify", "--end-of-options", ref+"^{commit}")
	if err != nil {
		return "", fmt.Errorf("git has no commit %q (a shallow clone may need to fetch it): %w", ref, err)
	}
	return strings.TrimSpace(commit), nil
}

// Changed lists the files that git diff reports for its arguments. A rename counts as two files.
func (c Checkout) Changed(ctx context.Context, diffArgs ...string) ([]string, error) {
	list, err := run(ctx, c.Top, nil, append(append([]string{"diff", "-z", "--name-only", "--no-renames"}, diffArgs...), "--")...)
	return paths(c.Top, list), err
}

// Untracked lists the files that are neither tracked nor ignored.
func (c Checkout) Untracked(ctx context.Context) ([]string, error) {
	list, err := run(ctx, c.Top, nil, "ls-files", "-z", "--others", "--exclude-standard")
	return paths(c.Top, list), err
}

// Show returns a file's text at a commit, or nothing if it was not there.
func (c Checkout) Show(ctx context.Context, commit, path string) string {
	relative, err := filepath.Rel(c.Top, path)
	if err != nil {
		return ""
	}
	text, _ := run(ctx, c.Top, nil, "cat-file", "blob", commit+":"+filepath.ToSlash(relative))
	return text
}

// Renamed maps each file that was renamed since a commit to its old path.
func (c Checkout) Renamed(ctx context.Context, commit string) (map[string]string, error) {
	list, err := run(ctx, c.Top, nil, "diff", "-z", "--name-status", "--find-renames", "--diff-filter=R", commit, "--")
	renamed := map[string]string{}
	// Each rename is its score, its old path and its new one.
	for fields := paths(c.Top, list); len(fields) >= 3; fields = fields[3:] {
		renamed[fields[2]] = fields[1]
	}
	return renamed, err
}

// A Span is the lines from First to Last.
type Span struct{ First, Last int }

// ChangedLines returns, for each file, the lines that differ from a commit. Where lines were only
// removed, it is the line above them.
func (c Checkout) ChangedLines(ctx context.Context, commit string) (map[string][]Span, error) {
	patch, err := run(ctx, c.Top, nil, "diff", "--unified=0", "--inter-hunk-context=0", "--no-color", "--no-ext-diff", "--no-textconv", "--find-renames", "--no-prefix", commit, "--")
	spans := map[string][]Span{}
	var file, previous string
	for line := range strings.Lines(patch) {
		if name, ok := strings.CutPrefix(line, "+++ "); ok && strings.HasPrefix(previous, "--- ") {
			name = strings.TrimRight(name, "\t\n")
			if unquoted, err := strconv.Unquote(name); err == nil {
				name = unquoted
			}
			file = filepath.Join(c.Top, name)
		} else if words := strings.Fields(line); strings.HasPrefix(line, "@@ ") && len(words) > 2 {
			first, count := 0, 1
			_, _ = fmt.Sscanf(words[2], "+%d,%d", &first, &count) // The count is left out when it is 1.
			spans[file] = append(spans[file], Span{first, first + max(1, count) - 1})
		}
		previous = line
	}
	return spans, err
}
