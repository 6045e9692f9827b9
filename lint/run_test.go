package lint_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pdblint/pdblint/checks"
	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/manifest"
)

// TestForms reads one faulty manifest in each form that people save it.
func TestForms(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/forms/*")
	if len(paths) == 0 {
		t.Fatal("there are no forms")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			result, err := lint.Run(t.Context(), checks.All(), lint.Options{Paths: []string{path}})
			if err != nil {
				t.Fatal(err)
			}
			if refused := strings.HasPrefix(filepath.Base(path), "refuse-"); refused != (len(result.Problems) > 0) {
				t.Fatalf("the problems are %v", result.Problems)
			} else if refused {
				return
			}
			file, err := manifest.Open(path, path)
			if err != nil {
				t.Fatal(err)
			}
			line := 1 + slices.IndexFunc(strings.Split(file.Text, "\n"), func(line string) bool { return strings.Contains(line, "minAvailable") })
			if first := result.Findings[0]; result.Count(lint.Error) != 1 || first.Check.ID != "pdb-blocks-drain" || first.Location.Line != line || first.Location.Snippet.Marked != "3" {
				t.Errorf("got %s at %s, want pdb-blocks-drain on line %d", first.Check.ID, first.Location, line)
			}
		})
	}
}

func TestAPanickingCheckIsNamedAndTheOthersStillRun(t *testing.T) {
	broken := &lint.Check{ID: "broken", Severity: lint.Note, Run: func(*lint.Pass) { panic("oops") }}
	result, err := lint.Run(t.Context(), lint.Registry{broken}.With(checks.All()...), lint.Options{Dir: "../testdata/example"})
	if err != nil {
		t.Fatal(err)
	}
	if len(result.Problems) != 1 || !strings.Contains(result.Problems[0].Message, "check broken failed") || result.Count(lint.Error) != 1 {
		t.Errorf("got the problems %v and %d errors", result.Problems, result.Count(lint.Error))
	}
}

func TestAnUnsoundRegistryIsRefused(t *testing.T) {
	for _, registry := range []lint.Registry{{{ID: "no-function", Severity: lint.Note}}, checks.All().With(new(*lint.UnusedIgnore))} {
		if _, err := lint.Run(t.Context(), registry, lint.Options{Dir: "../testdata/example"}); err == nil {
			t.Errorf("%v was accepted", registry.IDs())
		}
	}
}

// FuzzRun feeds the whole program, which must neither panic nor point outside its input.
func FuzzRun(f *testing.F) {
	paths, _ := filepath.Glob("../testdata/checks/*.yaml")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		// Each case starts with a comment.
		for each := range strings.SplitSeq(string(text), "---\n#") {
			f.Add("#" + each)
		}
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, text string) {
		options := piped(dir, text)
		options.Budgets = true
		result, err := lint.Run(t.Context(), checks.All(), options)
		if err != nil {
			t.Fatal(err)
		}
		for _, problem := range result.Problems {
			if strings.HasPrefix(problem.Message, "check ") {
				t.Fatal(problem)
			}
		}
		lines := strings.Count(text, "\n") + strings.Count(text, "\r") + 1
		for _, finding := range result.Findings {
			if finding.Location.Line < 1 || finding.Location.Line > lines {
				t.Fatalf("%s is on line %d of %d", finding.Check.ID, finding.Location.Line, lines)
			}
		}
	})
}
