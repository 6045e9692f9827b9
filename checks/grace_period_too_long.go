package checks

import (
	"fmt"
	"strconv"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

var gracePeriodTooLong = paged(lint.Check{ID: "grace-period-too-long", Severity: lint.Warning, Run: runGracePeriodTooLong})

func runGracePeriodTooLong(pass *lint.Pass) {
	// With the platform unknown, outlasting the most patient one is a warning, and any other a note.
	platforms, patient := []cluster.Platform{pass.Target.Platform}, pass.Target.Platform
	if patient.ID == "" {
		patient, _ = cluster.FindPlatform("gke")
		eks, _ := cluster.FindPlatform("eks")
		autoscaler, _ := cluster.FindPlatform("cluster-autoscaler")
		platforms = []cluster.Platform{patient, eks, autoscaler}
	}
	for _, w := range pass.Workloads {
		if !evictable(w) || w.Pod.Spec.TerminationGracePeriodSeconds == nil {
			continue
		}
		rounds := evictionRounds(pass, w)
		var reports []lint.Report
		for _, platform := range platforms {
			if report, slow := outlasts(w, rounds, platform); slow {
				if platform != patient {
					report.Severity = lint.Note
				}
				reports = append(reports, report)
			}
		}
		if len(reports) > 0 {
			pass.Report(withShorterGrace(reports[0], w, rounds, platforms))
		}
	}
}

// longestGrace is the longest grace period that fits a platform's limit.
func longestGrace(platform cluster.Platform, rounds int64) int64 {
	if platform.PerPod {
		return platform.DrainLimit
	}
	return platform.DrainLimit / rounds
}

func outlasts(w *cluster.Workload, rounds int64, platform cluster.Platform) (lint.Report, bool) {
	grace := cluster.GracePeriod(w.Pod.Spec)
	if platform.DrainLimit == 0 || grace <= longestGrace(platform, rounds) {
		return lint.Report{}, false
	}
	report := lint.Report{
		Object: w.Object,
		Key:    w.Part,
		At:     w.Pod.SpecAt.Child("terminationGracePeriodSeconds"),
		Label:  "a pod may take " + phrase.Seconds(grace) + " to stop",
	}
	held := phrase.Seconds(grace)
	if grace <= platform.DrainLimit {
		held = phrase.Seconds(grace * rounds)
		report.Related = []lint.Related{{At: w.Budget().LimitAt, Label: fmt.Sprintf("pods on one node leave in %d rounds", rounds)}}
		// Only a pod with a stable name must be gone before its replacement can start and free the budget.
		if !w.Ordered {
			report.Severity, held = lint.Note, held+" if each replacement needs the old pod's room"
		}
	}
	report.Message = fmt.Sprintf("%s may hold a node for %s, but %s %s after %s", w, held, platform.Name, platform.WhenSlow, phrase.Seconds(platform.DrainLimit))
	return report, true
}

func withShorterGrace(report lint.Report, w *cluster.Workload, rounds int64, platforms []cluster.Platform) lint.Report {
	fitting := cluster.GracePeriod(w.Pod.Spec)
	for _, platform := range platforms {
		fitting = min(fitting, longestGrace(platform, rounds))
	}
	seconds := strconv.FormatInt(fitting, 10)
	report.Remedies = []lint.Remedy{set("lower it to "+seconds, report.At, seconds)}
	if len(platforms) > 1 {
		report.Remedies = append(report.Remedies, lint.Remedy{Text: "pass --platform for your own limit"})
	}
	return report
}

// evictionRounds is in how many rounds the budget lets one node's pods go. Pods that nothing
// spreads may share a node, but no more than a handful are taken to.
func evictionRounds(pass *lint.Pass, w *cluster.Workload) int64 {
	const handful = 5
	budget := w.Budget()
	if budget == nil {
		return 1
	}
	onOneNode := min(w.Replicas.Min, handful)
	if nodes := int64(pass.Target.Nodes); nodes > 0 {
		onOneNode = (w.Replicas.Min + nodes - 1) / nodes
	} else if isSpread(w) || w.Pod.Partial {
		onOneNode = 1
	}
	allowed := budget.Status(cluster.AtRest).DisruptionsAllowed
	if allowed == 0 {
		return 1
	}
	return max(1, (onOneNode+allowed-1)/allowed)
}
