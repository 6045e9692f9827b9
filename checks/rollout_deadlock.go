package checks

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var rolloutDeadlock = paged(lint.Check{ID: "rollout-deadlock", Severity: lint.Note, Run: runRolloutDeadlock})

func runRolloutDeadlock(pass *lint.Pass) {
	for w := range running(pass) {
		if w.Rollout == nil || w.Replicas.Unknown {
			continue
		}
		if stopped, _ := w.Rollout.Step(w.Replicas.Min); stopped > 0 {
			continue
		}
		report, stuck := sharedClaim(pass, w)
		if room, lacking := pass.Room(w, cluster.Surge); lacking && (!stuck || room.TooSmall) {
			report, stuck = roomReport(pass, w, room, "a rollout's extra pod stays Pending and the rollout hangs"), true
			at := w.Rollout.MaxUnavailable.At
			report.Remedies = []lint.Remedy{set("give the rollout maxUnavailable: 1", at, "1"), {Text: "keep " + enough(room)}}
		}
		if stuck {
			report.Related = append(report.Related, stopsPlace(w, "no old pod stops before a new one is Ready"))
			pass.Report(report)
		}
	}
}

func sharedClaim(pass *lint.Pass, w *cluster.Workload) (lint.Report, bool) {
	_, _, pinned := w.Pod.Pin()
	together := slices.ContainsFunc(w.Pod.Terms(), func(term cluster.Term) bool {
		return term.Kind == cluster.Affinity && term.Hard && term.TopologyKey == corev1.LabelHostname
	})
	for i := range w.Pod.Spec.Volumes {
		claim := pass.ClaimOf(w.Namespace, &w.Pod.Spec.Volumes[i])
		if claim == nil || !claim.OneNode() || (pinned || together) && !claim.OnePod() {
			continue
		}
		remedies := advice("stop the old pod before the new one starts")
		if w.Kind == "Deployment" {
			remedies = []lint.Remedy{set("use strategy: {type: Recreate}", w.Field("spec", "strategy"), "{type: Recreate}")}
		}
		return lint.Report{
			Object:   w.Object,
			Key:      w.Part,
			Severity: lint.Warning,
			Message:  fmt.Sprintf("a rollout of %s hangs if its new pod lands on another node, since the old pod still holds claim %s", w, claim.Name),
			At:       w.Pod.SpecAt.Child("volumes").Index(i).Child("persistentVolumeClaim", "claimName"),
			Label:    "old and new pods share this",
			Related:  []lint.Related{{At: claim.Field("spec", "accessModes"), Label: "only one node can mount it"}},
			Remedies: remedies,
		}, true
	}
	return lint.Report{}, false
}

// stopsPlace points at what decides how many pods a rollout stops.
func stopsPlace(w *cluster.Workload, outcome string) lint.Related {
	amount := w.Rollout.MaxUnavailable
	switch {
	case w.Rollout.Recreate:
		return lint.Related{At: w.Rollout.TypeAt, Label: outcome}
	case !amount.Stated:
		return lint.Related{At: amount.At, Label: "with the default maxUnavailable of " + amount.Value.String() + ", " + outcome}
	default:
		return lint.Related{At: amount.At, Label: outcome}
	}
}
