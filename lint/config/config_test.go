package config_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/config"
	"github.com/pdblint/pdblint/lint/manifest"
)

var ids = []string{"pdb-missing", "single-replica", "pdb-unhealthy-policy", "replicas-not-spread"}

func load(t *testing.T, text string) (config.Config, []manifest.Problem) {
	t.Helper()
	path := filepath.Join(t.TempDir(), ".pdblint.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return config.Load(path, ".pdblint.yaml", ids)
}

func TestMistakesHaveALineAndANearMiss(t *testing.T) {
	for text, want := range map[string]string{
		"failOn: error\nignores: []\n":                          "2:1: unknown field ignores; did you mean ignore?",
		"checks:\n  pdb-mising: error\n":                        "2:3: no check is called pdb-mising; did you mean pdb-missing?",
		"checks:\n  pdb-missing: eror\n":                        "2:16: checks.pdb-missing must be one of error, warning, note, on, off; did you mean error?",
		"checks: {pdb-missing: off}\nchecks: {}\n":              "2:1: checks is set twice",
		"cluster:\n  nodes: three\n":                            "2:10: cluster.nodes must be a whole number, not text",
		"cluster:\n  nodes: 0\n":                                "2:10: cluster.nodes must be at least 1",
		"cluster:\n  kubernetesVersion: new\n":                  `2:22: "new" is not a Kubernetes version`,
		"ignore:\n  - check: pdb-missing\n":                     "2:5: ignore[0] needs reason",
		"ignore:\n  - reason: why not\n":                        "2:5: ignore[0] needs a check, an object or a path",
		"ignore:\n  - {check: [pdb-missing, x], reason: a}\n":   "2:27: no check is called x",
		"ignore:\n  - {object: web, reason: a}\n":               "2:14: ignore[0].object must be KIND/NAME or KIND/NAMESPACE/NAME",
		"scopes:\n  - paths: [nowhere]\n":                       "2:13: nowhere: ",
		"scopes:\n  - {chart: ., release: --post-renderer=x}\n": "2:25: scopes[0].release must be lower-case",
		"kinds:\n  - kind: Queue\n    pods: [{replica: [a]}]\n": "3:13: unknown field kinds[0].pods[0].replica; did you mean replicas?",
		"version: 2\nfuture: true\n":                            "1:10: this pdblint reads version 1",
		"checks:\n\tpdb-missing: off\n":                         "2:1: broken YAML: the line is indented with a tab",
	} {
		if _, problems := load(t, text); len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), ".pdblint.yaml:"+want) {
			t.Errorf("%q: got %v, want %q", text, problems, want)
		}
	}
}

func TestValuesAsPeopleTypeThem(t *testing.T) {
	got, problems := load(t, "checks: {pdb-missing: off, single-replica: on}\ncluster: {kubernetesVersion: 1.30}\nignore:\n")
	if len(problems) > 0 || got.Checks["pdb-missing"] != config.Off || got.Checks["single-replica"] != config.On || got.Target.Version != 30 {
		t.Errorf("got %+v and %v", got, problems)
	}
}

func TestShippedKindsAreAValidConfiguration(t *testing.T) {
	if got, problems := load(t, cluster.ShippedKindsText); len(problems) > 0 || len(got.Kinds) == 0 {
		t.Errorf("got %d kinds and %v", len(got.Kinds), problems)
	}
}

func TestSchemaHasEveryPlatform(t *testing.T) {
	for _, id := range cluster.PlatformIDs() {
		if got, problems := load(t, "cluster: {platform: "+id+"}"); len(problems) > 0 || got.Target.Platform.ID != id {
			t.Errorf("%s: got %v and %v", id, got.Target.Platform, problems)
		}
	}
}

// TestVersion1 opens a file with every field of the first format. The file must never change.
func TestVersion1(t *testing.T) {
	path, _ := filepath.Abs("../../testdata/stored/v1/pdblint.yaml")
	got, problems := config.Load(path, path, ids)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	target, scope, pods := got.Target, got.Scopes[1], got.Kinds[0].Pods[0]
	if got.FailOn != "warning" || got.Checks["pdb-missing"] != "error" || len(got.Exclude) != 1 || len(got.Ignores) != 2 ||
		target.Version != 31 || target.Nodes != 6 || target.Zones != 3 || target.Namespace != "shop" || target.Quorums[0] != "raft" ||
		scope.Release != "shop" || len(scope.Helm.Values)+len(scope.Helm.Set)+len(scope.Helm.APIVersions) != 3 ||
		pods.Borrow.Suffix != "-primary" || !pods.Rollout.RoundsUp || *got.Kinds[0].Budgets[0].Allows != 1 {
		t.Errorf("something was lost: %+v", got)
	}
}
