package checks_test

import (
	"bufio"
	"bytes"
	"cmp"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pdblint/pdblint/checks"
	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/report"
)

func TestPageExamples(t *testing.T) {
	for _, check := range checks.All() {
		t.Run(check.ID, func(t *testing.T) {
			if !strings.Contains(check.Page, "\n## When to ignore\n") {
				t.Error("the page does not say when to ignore the check")
			}
			example := fixture{check: check, text: fenced(t, check.Page, "## Failing\n\n```yaml\n")}
			if !slices.ContainsFunc(example.lint(t), func(finding lint.Finding) bool { return finding.Check == check }) {
				t.Error("the failing example passes")
			}
			example.text = patched(t, example.text, fenced(t, check.Page, "## Corrected\n\n```diff\n"))
			for _, finding := range example.lint(t) {
				if finding.Check == check || finding.Severity == lint.Error {
					t.Errorf("the corrected example has: %s", finding.Message)
				}
			}
		})
	}
}

func fenced(t *testing.T, page, opening string) string {
	t.Helper()
	_, rest, found := strings.Cut(page, opening)
	if !found {
		t.Fatalf("the page has no %q", opening)
	}
	block, _, _ := strings.Cut(rest, "```")
	return block
}

// patched applies a diff whose hunks are divided by lines of @@.
func patched(t *testing.T, text, diff string) string {
	t.Helper()
	for hunk := range strings.SplitSeq(diff, "@@\n") {
		var old, corrected strings.Builder
		for line := range strings.Lines(hunk) {
			if line[0] != '+' {
				old.WriteString(line[1:])
			}
			if line[0] != '-' {
				corrected.WriteString(line[1:])
			}
		}
		if strings.Count(text, old.String()) != 1 {
			t.Fatalf("this hunk does not fit the failing example in just one place:\n%s", hunk)
		}
		text = strings.Replace(text, old.String(), corrected.String(), 1)
	}
	return text
}

func TestReferenceIsCurrent(t *testing.T) {
	var want bytes.Buffer
	out := bufio.NewWriter(&want)
	if err := cmp.Or(report.ChecksMarkdown(out, checks.All(), report.Options{}), out.Flush()); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../docs/checks.md"); err != nil || string(got) != want.String() {
		t.Errorf("docs/checks.md is out of date (%v); run: go run ./cmd/pdblint checks --format markdown > docs/checks.md", err)
	}
}
