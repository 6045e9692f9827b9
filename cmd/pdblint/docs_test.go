package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pdblint/pdblint/checks"
	"github.com/pdblint/pdblint/lint/config"
)

const repository = "../.."

// stdoutOf runs a command as the docs write it, from the repository's root.
func stdoutOf(t *testing.T, line string, more ...string) string {
	t.Helper()
	words := append(strings.Fields(strings.Replace(line, "go run ./cmd/pdblint", "pdblint", 1)), more...)
	command := exec.CommandContext(t.Context(), words[0], words[1:]...)
	command.Dir, command.Env = repository, append(os.Environ(), "NO_COLOR=1")
	out, err := command.Output()
	if command.ProcessState.ExitCode() > exitFindings {
		t.Fatalf("%s: %v", line, err)
	}
	return string(out)
}

// expectCurrent holds a file to what the program gives now, or with PDBLINT_UPDATE rewrites it.
func expectCurrent(t *testing.T, path, current string) {
	t.Helper()
	if stored, _ := os.ReadFile(path); string(stored) == current {
		return
	}
	if os.Getenv("PDBLINT_UPDATE") == "" {
		t.Errorf("%s is out of date; run: PDBLINT_UPDATE=1 go test ./cmd/pdblint", path)
	} else if err := os.WriteFile(path, []byte(current), 0o644); err != nil {
		t.Fatal(err)
	}
}

func pages(t *testing.T) map[string]string {
	t.Helper()
	top, _ := filepath.Glob(repository + "/*.md")
	docs, _ := filepath.Glob(repository + "/docs/*.md")
	texts := map[string]string{}
	for _, path := range append(top, docs...) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(text)
	}
	return texts
}

func TestConsoleExamplesAreReal(t *testing.T) {
	example := regexp.MustCompile("(?s)```console\n\\$ ([^\n]+)\n.*?```")
	for path, text := range pages(t) {
		expectCurrent(t, path, example.ReplaceAllStringFunc(text, func(block string) string {
			line := example.FindStringSubmatch(block)[1]
			return "```console\n$ " + line + "\n" + stdoutOf(t, line) + "```"
		}))
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	for path, text := range pages(t) {
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`).FindAllStringSubmatch(text, -1) {
			target := path
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			contents, err := os.ReadFile(target)
			if headings := strings.ReplaceAll(strings.ToLower(string(contents)), " ", "-"); err != nil || link[2] != "" && !strings.Contains(headings, "#-"+link[2]+"\n") {
				t.Errorf("%s: %s leads nowhere", path, link[0])
			}
		}
	}
}

func TestConfigurationExamplesAreValid(t *testing.T) {
	tried := 0
	for path, text := range pages(t) {
		for _, block := range regexp.MustCompile("(?s)```yaml\n((?:failOn|kinds|scopes|# .pdblint.yaml).*?)```").FindAllStringSubmatch(text, -1) {
			tried++
			file := filepath.Join(t.TempDir(), ".pdblint.yaml")
			if err := os.WriteFile(file, []byte(block[1]), 0o600); err != nil {
				t.Fatal(err)
			}
			_, problems := config.Load(file, path, checks.All().IDs())
			for _, problem := range problems {
				// The examples' charts and folders are made up.
				if !strings.Contains(problem.Message, "no such file") {
					t.Error(problem)
				}
			}
		}
	}
	if tried < 3 {
		t.Errorf("only %d examples were found", tried)
	}
}
