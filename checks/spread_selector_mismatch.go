package checks

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

var spreadSelectorMismatch = paged(lint.Check{
	ID: "spread-selector-mismatch", Severity: lint.Warning, Run: runSpreadSelectorMismatch,
	Aliases: []string{"kube-linter:no-anti-affinity", "kube-score:pod-topology-spread-constraints"},
})

func runSpreadSelectorMismatch(pass *lint.Pass) {
	for w := range running(pass) {
		if w.Replicas.Max < 2 || w.Pod.Partial {
			continue
		}
		for _, term := range w.Pod.Terms() {
			if missesOwnPods(pass, w, term) {
				pass.Report(mismatch(w, term))
				break
			}
		}
	}
}

func mismatch(w *cluster.Workload, term cluster.Term) lint.Report {
	own := ownSelector(w)
	report := lint.Report{
		Object:   w.Object,
		Key:      w.Part,
		Message:  fmt.Sprintf("the %s of %s does not select its own pods, so they may all land on one node", term.Kind, w),
		At:       term.At(),
		Label:    "without a labelSelector this matches no pod",
		Related:  []lint.Related{{At: w.Pod.LabelsAt, Label: "the pods' labels"}},
		Remedies: []lint.Remedy{set("use labelSelector: "+own, term.At().Child("labelSelector"), own)},
	}
	if failing := failingRequirements(w, term); len(failing) > 0 {
		key := failing[0].Key()
		report.At, report.Label = term.RequirementAt(key), podLabel(w, key)
	}
	return report
}

func failingRequirements(w *cluster.Workload, term cluster.Term) labels.Requirements {
	own := w.Groups[0].Labels
	requirements, _ := term.Selector(own).Requirements()
	return slices.DeleteFunc(slices.Clone(requirements), func(r labels.Requirement) bool { return r.Matches(own) })
}

// missesOwnPods reports whether a term that is meant for a workload's own pods does not select them.
func missesOwnPods(pass *lint.Pass, w *cluster.Workload, term cluster.Term) bool {
	if term.Kind == cluster.Affinity || w.SelectsOwnPods(term) || !term.Reaches(w.Namespace, w.Namespace) {
		return false
	}
	if term.Kind == cluster.AntiAffinity && term.Stated != nil && !seemsMeantForOwnPods(w, term) {
		return false
	}
	for range pass.Selected(w.Namespace, term.Selector(w.Groups[0].Labels)) {
		return false // It is about another workload.
	}
	return true
}

// seemsMeantForOwnPods tells a slip from anti-affinity to a workload that is not in the input.
func seemsMeantForOwnPods(w *cluster.Workload, term cluster.Term) bool {
	all, _ := term.Selector(w.Groups[0].Labels).Requirements()
	failing := failingRequirements(w, term)
	return len(failing) > 0 && !slices.ContainsFunc(failing, func(r labels.Requirement) bool {
		_, hasKey := w.Pod.Labels[r.Key()]
		leftOut := !hasKey && len(failing) < len(all)
		return !leftOut && !slices.ContainsFunc(r.ValuesUnsorted(), func(value string) bool { return resemblesOwn(w, r.Key(), value) })
	})
}

// resemblesOwn reports whether a selector's value is one that the workload goes by, or nearly so.
func resemblesOwn(w *cluster.Workload, key, value string) bool {
	if value == w.Name || slices.Contains(slices.Collect(maps.Values(w.Pod.Labels)), value) {
		return true
	}
	own := w.Pod.Labels[key]
	_, typo := phrase.Typo(value, []string{own})
	return own != "" && (typo && len(own) > 3 || strings.HasSuffix(own, "-"+value) || strings.HasSuffix(value, "-"+own)) || strings.HasSuffix(w.Name, "-"+value)
}
