package bench

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pdblint/pdblint/lint/report"
)

// corpus is a folder of rendered public charts, which is not a part of this repository.
const corpus = "../../../../shared/corpus"

// BenchmarkPeers runs pdblint with its default checks, and the peers with only their budget checks.
func BenchmarkPeers(b *testing.B) {
	inputs := map[string][]string{"fleet": {write(b, b.TempDir(), "fleet.yaml", stream(healthy.documents(0, 1000)))}}
	inputs["corpus"], _ = filepath.Glob(corpus + "/*.yaml")
	inputs["chart"], _ = filepath.Glob(corpus + "/bitnami-etcd.default.yaml")
	var otherChecks []string
	if list, err := exec.CommandContext(b.Context(), "kube-score", "list").Output(); err == nil {
		for line := range strings.Lines(string(list)) {
			if id, _, _ := strings.Cut(line, ","); !strings.Contains(id, "poddisruptionbudget") {
				otherChecks = append(otherChecks, id)
			}
		}
	}
	for _, name := range []string{"chart", "corpus", "fleet"} {
		files := inputs[name]
		if len(files) == 0 {
			b.Log(name, "is left out, as there is no", corpus)
			continue
		}
		lint(b, "", append([]string{"--format=json"}, files...)...).measure(b, name+"/pdblint")
		run{args: append([]string{
			"kube-linter", "lint", "--format=json", "--do-not-auto-add-defaults",
			"--include=pdb-max-unavailable,pdb-min-available,pdb-unhealthy-pod-eviction-policy",
		}, files...)}.measure(b, name+"/kube-linter")
		run{args: append([]string{"kube-score", "score", "-o=json", "--ignore-test=" + strings.Join(otherChecks, ",")}, files...)}.measure(b, name+"/kube-score")
	}
}

// BenchmarkGrowth shows how time and memory grow with ten times the workloads.
func BenchmarkGrowth(b *testing.B) {
	const small, large = 2000, 20000
	for _, shape := range shapes {
		eachSize(b, shape.name, small, large, func(b *testing.B, dir string, size int) {
			lint(b, dir, "--format=json", write(b, dir, "all.yaml", stream(shape.documents(0, size)))).measure(b, "lint")
		})
	}
	eachSize(b, "list", small, large, func(b *testing.B, dir string, size int) {
		lint(b, dir, write(b, dir, "list.yaml", yamlList(healthy.documents(0, size)))).measure(b, "yaml")
		lint(b, dir, write(b, dir, "list.json", jsonList(b, blocking.documents(0, size)))).measure(b, "json")
	})
	eachSize(b, "files", 1000, 10000, func(b *testing.B, dir string, size int) {
		for i := range size {
			write(b, dir, fmt.Sprintf("team-%d/%d.yaml", i%100, i), stream(healthy.documents(i, 1)))
		}
		lint(b, dir).measure(b, "lint")
	})
	eachSize(b, "formats", small, large, func(b *testing.B, dir string, size int) {
		write(b, dir, "all.yaml", stream(blocking.documents(0, size)))
		for _, format := range report.FormatNames {
			lint(b, dir, "all.yaml", "--format", format).measure(b, format)
		}
		lint(b, dir, "all.yaml", "--output=json=baseline").once(b)
		lint(b, dir, "all.yaml", "--baseline=baseline").measure(b, "baseline")
	})
}

// BenchmarkWaysIn times each way of calling pdblint.
func BenchmarkWaysIn(b *testing.B) {
	eachSize(b, "pipe", 10, 5000, func(b *testing.B, dir string, size int) {
		for _, args := range [][]string{{"-"}, {"budgets", "-"}, {"drain", "--all", "--nodes=200", "-"}} {
			piped := lint(b, dir, args...)
			piped.stdin = stream(healthy.documents(0, size))
			piped.measure(b, strings.Replace(args[0], "-", "lint", 1))
		}
	})
	eachSize(b, "charts", 1, 50, func(b *testing.B, dir string, size int) {
		if _, err := exec.LookPath("helm"); err != nil {
			b.Skip("helm is not on PATH")
		}
		charts(b, dir, size)
		lint(b, dir).measure(b, "lint")
	})
	eachSize(b, "overlays", 1, 500, func(b *testing.B, dir string, size int) {
		overlays(b, dir, size)
		lint(b, dir).measure(b, "lint")
		for _, args := range [][]string{{"init"}, {"add", "."}, {"-c", "user.name=bench", "-c", "user.email=bench@example.com", "commit", "-m", "apps"}} {
			run{dir: dir, args: append([]string{"git"}, args...)}.once(b)
		}
		changed := write(b, dir, "apps/0/prod/kustomization.yaml", "resources: [../base]\nreplicas: [{name: service-0, count: 1}]\n")
		lint(b, dir, "--touched", changed).measure(b, "hook")
		lint(b, dir, "--since=HEAD").measure(b, "since")
	})
}

// BenchmarkSnapshot drains a dumped cluster, beside kubectl merely reading the same file.
func BenchmarkSnapshot(b *testing.B) {
	eachSize(b, "nodes", 20, 1000, func(b *testing.B, dir string, size int) {
		file := write(b, dir, "snapshot.yaml", yamlList(snapshot(size)))
		lint(b, dir, "drain", "node-7", file).measure(b, "one")
		lint(b, dir, "drain", "--all", file).measure(b, "all")
		lint(b, dir, "budgets", file).measure(b, "budgets")
		run{args: []string{"kubectl", "label", "--local", "-f", file, "-o=name", "read=yes"}}.measure(b, "kubectl")
	})
}
