package checks

import (
	"fmt"
	"strings"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

var spreadBlocksReplacement = paged(lint.Check{ID: "spread-blocks-replacement", Severity: lint.Note, Run: runSpreadBlocksReplacement})

func runSpreadBlocksReplacement(pass *lint.Pass) {
	for w := range running(pass) {
		if w.Replicas.Min < 2 {
			continue
		}
		room, lacking := pass.Room(w, cluster.Replacement)
		if !lacking {
			continue
		}
		report := roomReport(pass, w, room, "the replacement of an evicted pod stays Pending")
		term := room.Term
		if term.CountsCordoned() && term.Constraint.MinDomains == nil {
			report.Label = "a cordoned " + domain(room) + " still counts, and is the emptiest"
			report.Remedies = append(report.Remedies, set("set nodeTaintsPolicy: Honor", term.At().Child("nodeTaintsPolicy"), "Honor"))
		}
		if term.Kind == cluster.Spread {
			report.Remedies = append(report.Remedies, set("use whenUnsatisfiable: ScheduleAnyway", term.At().Child("whenUnsatisfiable"), "ScheduleAnyway"))
		} else {
			report.Remedies = append(report.Remedies, lint.Remedy{Text: "make the anti-affinity preferred instead of required"})
		}
		report.Remedies = append(report.Remedies, lint.Remedy{Text: "keep " + enough(room)})
		pass.Report(report)
	}
}

func domain(room cluster.Room) string {
	if room.Zonal {
		return "zone"
	}
	return "node"
}

func enough(room cluster.Room) string {
	plain := phrase.Count(room.Needed, domain(room))
	switch room.Paired {
	case 0:
		return plain
	case 1:
		return "a second node in each zone (or " + plain + ")"
	default:
		return fmt.Sprintf("%d zones with a second node in each (or %s)", room.Paired, plain)
	}
}

// roomReport says how much cluster a workload needs. It is an error where the cluster is known to have less.
func roomReport(pass *lint.Pass, w *cluster.Workload, room cluster.Room, consequence string) lint.Report {
	needs := enough(room)
	report := lint.Report{
		Object:  w.Object,
		Key:     w.Part,
		Message: fmt.Sprintf("%s needs %s for its %s; with fewer, %s", w, needs, room.Cause, consequence),
		At:      room.At,
		Label:   "one pod to a " + domain(room),
		Related: []lint.Related{countPlace(w)},
	}
	if room.TooSmall {
		var shape []string
		if nodes := pass.Target.Nodes; nodes > 0 {
			shape = append(shape, phrase.Count(nodes, "node"))
		}
		if room.Zonal {
			shape = append(shape, phrase.Count(pass.Target.Zones, "zone"))
		}
		report.Severity = lint.Error
		report.Message = fmt.Sprintf("%s needs %s for its %s, but the cluster has %s, so %s", w, needs, room.Cause, strings.Join(shape, " in "), consequence)
	}
	return report
}
