//go:build integration

// Package integration uses pdblint as a repository would: through pre-commit, the GitHub Action
// and a release. It needs git, helm, pre-commit and goreleaser on PATH.
package integration

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"
)

// gitSettings keep the developer's own out of the scratch repositories.
var gitSettings = []string{
	"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_CONFIG_NOSYSTEM=1",
	"GIT_AUTHOR_NAME=Test", "GIT_AUTHOR_EMAIL=test@example.com",
	"GIT_COMMITTER_NAME=Test", "GIT_COMMITTER_EMAIL=test@example.com",
}

// TestScripts runs each script in testdata. A script finds pdblint's own repository at $PROJECT,
// a binary of it at $PDBLINT, and a repository of sound manifests at $WORK/shop.
func TestScripts(t *testing.T) {
	project := publish(t)
	binary := filepath.Join(t.TempDir(), "pdblint")
	output(t, project, "go", "build", "-o", binary, "./cmd/pdblint")
	shop, err := txtar.ParseFile("testdata/shop/files.txtar")
	must(t, err)
	settings := append(goSettings(t), gitSettings...)

	testscript.Run(t, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, settings...)
			env.Setenv("PROJECT", project)
			env.Setenv("PDBLINT", binary)
			env.Setenv("HOME", filepath.Join(env.WorkDir, "home"))
			return txtar.Write(shop, filepath.Join(env.WorkDir, "shop"))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"action": runAction, "capture": capture, "commit": commit, "replace": replace, "sarif": listSARIF,
		},
	})
}

// publish commits the working tree, edits included, to a new repository, and tags it v1.2.3.
func publish(t *testing.T) string {
	t.Helper()
	const root = "../../.."
	project := t.TempDir()
	listed := output(t, root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	for name := range strings.SplitSeq(listed, "\x00") {
		if info, err := os.Lstat(filepath.Join(root, name)); err != nil || !info.Mode().IsRegular() {
			continue
		}
		contents, err := os.ReadFile(filepath.Join(root, name))
		must(t, err)
		must(t, os.MkdirAll(filepath.Join(project, filepath.Dir(name)), 0o700))
		must(t, os.WriteFile(filepath.Join(project, name), contents, 0o600))
	}
	for _, args := range []string{"init --quiet", "add --all", "commit --quiet --message=Release", "tag v1.2.3"} {
		output(t, project, "git", strings.Fields(args)...)
	}
	return project
}

// goSettings let a script's builds share this machine's caches, and download nothing twice.
func goSettings(t *testing.T) []string {
	t.Helper()
	names := []string{"GOCACHE", "GOMODCACHE", "GOPROXY", "GOSUMDB", "GOTOOLCHAIN"}
	values := strings.Split(output(t, ".", "go", append([]string{"env"}, names...)...), "\n")
	for i := range names {
		names[i] += "=" + values[i]
	}
	return names
}

func output(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir, command.Env, command.Stderr = dir, append(os.Environ(), gitSettings...), &stderr
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, &stderr)
	}
	return string(stdout)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
