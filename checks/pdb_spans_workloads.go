package checks

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var pdbSpansWorkloads = paged(lint.Check{ID: "pdb-spans-workloads", Severity: lint.Warning, Run: runPDBSpansWorkloads})

func runPDBSpansWorkloads(pass *lint.Pass) {
	for _, budget := range pass.DistinctBudgets() {
		pooled := budget.Selection.Running()
		if len(pooled) < 2 || budget.SelectsAll() || budget.Operator != nil {
			continue
		}
		stranger := slices.IndexFunc(pooled, func(w *cluster.Workload) bool { return !areRelated(pooled[0], w) })
		if stranger < 0 {
			continue
		}
		pair := []*cluster.Workload{pooled[0], pooled[stranger]}
		slices.SortStableFunc(pair, func(a, b *cluster.Workload) int { return cmp.Compare(a.Replicas.Min, b.Replicas.Min) })
		consequence := "trouble in one holds up the eviction of the other"
		if small := pair[0].Replicas; !small.Unknown && budget.Status(cluster.AtRest).DisruptionsAllowed >= small.Min {
			consequence = "every pod of " + pair[0].Name + " may be evicted at once"
		}
		pass.Report(lint.Report{
			Object:   budget.Object,
			Message:  fmt.Sprintf("%s pools %s with %s, so %s", budget, short(pair[0]), short(pair[1]), consequence),
			At:       budget.SelectorAt,
			Label:    fmt.Sprintf("this selects %d workloads", len(pooled)),
			Related:  []lint.Related{countPlace(pair[0]), countPlace(pair[1])},
			Remedies: advice("give each workload a budget of its own"),
		})
	}
}

// roleLabels say what a pod does.
var roleLabels = []string{"app", "name", "k8s-app", "app.kubernetes.io/name", "component", "app.kubernetes.io/component", "role", "tier"}

// areRelated reports whether two workloads serve as one, as zone and canary siblings do.
func areRelated(a, b *cluster.Workload) bool {
	if a.Object == b.Object || a.APIVersion == b.APIVersion && a.Pod.Partial && b.Pod.Partial || stem(a.Name) == stem(b.Name) {
		return true
	}
	named := false
	for _, key := range roleLabels {
		if stem(a.Pod.Labels[key]) != stem(b.Pod.Labels[key]) {
			return false
		}
		named = named || a.Pod.Labels[key] != ""
	}
	return named && mainImage(a) == mainImage(b)
}

var siblingWords = []string{
	"canary", "stable", "primary", "preview", "baseline", "blue", "green", "zone", "az", "spot", "ondemand", "arm", "amd",
	"us", "eu", "ap", "europe", "asia", "north", "south", "east", "west", "central", "northeast", "southeast", "shard",
}

// stem takes out of a name what tells siblings apart.
func stem(name string) string {
	kept := slices.DeleteFunc(words(name), func(word string) bool {
		if digit := strings.IndexAny(word, "0123456789"); digit >= 0 {
			word = word[:digit]
		}
		return len(word) <= 1 || slices.Contains(siblingWords, word)
	})
	if len(kept) == 0 {
		return name
	}
	return strings.Join(kept, "-")
}

// mainImage is the last part of the first container's image, without its tag.
func mainImage(w *cluster.Workload) string {
	if len(w.Pod.Spec.Containers) == 0 {
		return ""
	}
	image, _, _ := strings.Cut(w.Pod.Spec.Containers[0].Image, "@")
	image, _, _ = strings.Cut(path.Base(image), ":")
	return image
}
