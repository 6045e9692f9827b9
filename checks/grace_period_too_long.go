package checks

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

var gracePeriodTooLong = paged(lint.Check{ID: "grace-period-too-long", Severity: lint.Warning, Run: runGracePeriodTooLong})

// anyPlatform stands in for an unknown one with the longest limit that any has.
var anyPlatform = cluster.Platform{Name: "a managed upgrade", DrainLimit: 60 * 60, WhenSlow: "fails or removes the pods by force"}

func runGracePeriodTooLong(pass *lint.Pass) {
	platform := cmp.Or(pass.Target.Platform, anyPlatform)
	for _, w := range pass.Workloads {
		if !evictable(w) || w.Pod.Spec.TerminationGracePeriodSeconds == nil || platform.DrainLimit == 0 {
			continue
		}
		grace, rounds := cluster.GracePeriod(w.Pod.Spec), int64(1)
		if !platform.PerPod {
			rounds = evictionRounds(pass, w)
		}
		if grace*rounds <= platform.DrainLimit {
			continue
		}
		at, fitting := w.Pod.SpecAt.Child("terminationGracePeriodSeconds"), strconv.FormatInt(platform.DrainLimit/rounds, 10)
		report := lint.Report{
			Object: w.Object,
			Key:    w.Part,
			Message: fmt.Sprintf("%s may hold a node for %s, but %s %s after %s", w, phrase.Seconds(grace*rounds),
				platform.Name, platform.WhenSlow, phrase.Seconds(platform.DrainLimit)),
			At:       at,
			Label:    "a pod may take " + phrase.Seconds(grace) + " to stop",
			Remedies: []lint.Remedy{set("lower it to "+fitting, at, fitting)},
		}
		if rounds > 1 {
			report.Related = []lint.Related{{At: w.Budget().LimitAt, Label: fmt.Sprintf("pods on one node leave in %d rounds", rounds)}}
		}
		if rounds > 1 && grace <= platform.DrainLimit {
			report.Remedies = append(report.Remedies, lint.Remedy{Text: "spread the pods over more nodes"})
		}
		pass.Report(report)
	}
}

// evictionRounds is how many grace periods in a row one node's pods may take. Only pods with
// stable names queue up: any other's replacement frees the budget while the old pod still stops.
func evictionRounds(pass *lint.Pass, w *cluster.Workload) int64 {
	budget := w.Budget()
	if budget == nil || !w.Ordered {
		return 1
	}
	onOneNode := w.Replicas.Min
	if nodes := int64(pass.Target.Nodes); nodes > 0 {
		onOneNode = (onOneNode + nodes - 1) / nodes
	} else if isSpread(w) || w.Pod.Partial {
		onOneNode = 1
	}
	allowed := budget.Status(cluster.AtRest).DisruptionsAllowed
	if allowed == 0 {
		return 1
	}
	return max(1, (onOneNode+allowed-1)/allowed)
}
