package checks

import (
	"fmt"
	"strconv"

	corev1 "k8s.io/api/core/v1"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var gracePeriodTooShort = paged(lint.Check{ID: "grace-period-too-short", Severity: lint.Warning, Run: runGracePeriodTooShort})

func runGracePeriodTooShort(pass *lint.Pass) {
	for w := range running(pass) {
		at, grace := w.Pod.SpecAt.Child("terminationGracePeriodSeconds"), cluster.GracePeriod(w.Pod.Spec)
		if w.Pod.Partial && w.Pod.Spec.TerminationGracePeriodSeconds == nil {
			continue
		}
		var sleeper cluster.Container
		var sleep int64
		for _, container := range w.Pod.Containers() {
			if own := container.PreStopSleep(); own > sleep {
				sleeper, sleep = container, own
			}
		}
		if grace > sleep {
			continue
		}
		enough := strconv.FormatInt(sleep+corev1.DefaultTerminationGracePeriodSeconds, 10)
		report := lint.Report{
			Object:   w.Object,
			Key:      w.Part,
			Message:  fmt.Sprintf("an evicted pod of %s is killed at once, with no time to finish its work", w),
			At:       at,
			Label:    "no grace period",
			Remedies: []lint.Remedy{set("set terminationGracePeriodSeconds: "+enough, at, enough)},
		}
		if grace > 0 {
			report.Message = fmt.Sprintf("the preStop hook of %s uses up its grace period, so an evicted pod is killed before it can shut down", w)
			report.At = sleeper.At().Child("lifecycle", "preStop")
			report.Label = fmt.Sprintf("this sleeps for %ds of a grace period of %ds", sleep, grace)
			if w.Pod.Spec.TerminationGracePeriodSeconds != nil {
				report.Related = []lint.Related{{At: at, Label: "the hook's time counts against this"}}
			}
		}
		pass.Report(report)
	}
}
