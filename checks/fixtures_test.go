package checks_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"github.com/pdblint/pdblint/checks"
	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/config"
)

// A fixture is testdata/checks/CHECK[.VARIANT].yaml. Each line with a finding of that check ends in
// "# want", and then the severity if it is not the check's own. A first line may say "# options: {...}".
type fixture struct {
	name   string
	check  *lint.Check
	text   string
	target cluster.Target
}

func fixtures(t *testing.T) []fixture {
	t.Helper()
	paths, _ := filepath.Glob("../testdata/checks/*.yaml")
	var all []fixture
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		id, _, _ := strings.Cut(filepath.Base(path), ".")
		each := fixture{name: filepath.Base(path), check: checks.All().Find(id), text: string(text)}
		if each.check == nil {
			t.Fatalf("%s names no check", path)
		}
		if options, ok := strings.CutPrefix(strings.SplitN(each.text, "\n", 2)[0], "# options:"); ok {
			each.target = parseTarget(t, options)
		}
		all = append(all, each)
	}
	return all
}

func parseTarget(t *testing.T, text string) cluster.Target {
	t.Helper()
	var options struct {
		Namespace, Platform   string
		Nodes, Zones, Version int
	}
	if err := yaml.Unmarshal([]byte(text), &options); err != nil {
		t.Fatal(err)
	}
	platform, _ := cluster.FindPlatform(options.Platform)
	return cluster.Target{Namespace: options.Namespace, Platform: platform, Nodes: options.Nodes, Zones: options.Zones, Version: cluster.Version(options.Version)}
}

func (f fixture) options(t *testing.T) lint.Options {
	t.Helper()
	settings := config.Config{Target: f.target, Checks: map[string]string{f.check.ID: config.On}}
	return lint.Options{Dir: t.TempDir(), Paths: []string{"-"}, Stdin: strings.NewReader(f.text), Config: settings}
}

// lint runs the default checks and the fixture's own.
func (f fixture) lint(t *testing.T) []lint.Finding {
	t.Helper()
	result, err := lint.Run(t.Context(), checks.All(), f.options(t))
	if err != nil || len(result.Problems) > 0 {
		t.Fatalf("the input was not read: %v %v", err, result.Problems)
	}
	return result.Findings
}

func (f fixture) wanted() []string {
	var want []string
	for i, line := range strings.Split(f.text, "\n") {
		if _, severity, ok := strings.Cut(line, "# want"); ok {
			want = append(want, fmt.Sprint("line ", i+1, ": ", cmp.Or(strings.TrimSpace(severity), f.check.Severity.String())))
		}
	}
	return want
}

func TestFixtures(t *testing.T) {
	marked := map[*lint.Check]bool{}
	for _, f := range fixtures(t) {
		t.Run(f.name, func(t *testing.T) {
			want := f.wanted()
			marked[f.check] = marked[f.check] || len(want) > 0
			var got []string
			for _, finding := range f.lint(t) {
				if finding.Check != f.check {
					continue
				}
				found := fmt.Sprint("line ", finding.Location.Line, ": ", finding.Severity)
				if !slices.Contains(want, found) || slices.Contains(got, found) {
					t.Errorf("surplus finding on %s: %s", found, finding.Message)
				}
				got = append(got, found)
			}
			for _, each := range want {
				if !slices.Contains(got, each) {
					t.Errorf("no finding on %s", each)
				}
			}
		})
	}
	for _, check := range checks.All() {
		if !marked[check] {
			t.Errorf("no fixture expects a finding of %s", check.ID)
		}
	}
}
