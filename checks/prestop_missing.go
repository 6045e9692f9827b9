package checks

import (
	"fmt"
	"slices"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var prestopMissing = paged(lint.Check{ID: "prestop-missing", Severity: lint.Note, Off: true, NeedsServices: true, Run: runPrestopMissing})

func runPrestopMissing(pass *lint.Pass) {
	services := pass.ServicesByWorkload()
	for w := range running(pass) {
		service := services[w]
		if service == nil || w.Pod.Partial || len(w.Pod.Spec.Containers) == 0 {
			continue
		}
		containers := w.Pod.Containers()
		if slices.ContainsFunc(containers, func(c cluster.Container) bool { return c.PreStop() != nil }) {
			continue
		}
		hook := "{sleep: {seconds: 5}}"
		if pass.Target.Version.Before(30) {
			hook = `{exec: {command: [sleep, "5"]}}`
		}
		pass.Report(lint.Report{
			Object:   w.Object,
			Key:      w.Part,
			Message:  fmt.Sprintf("an evicted pod of %s is told to stop while Service %s still sends it requests", w, service.Name),
			At:       containers[0].At().Child("name"),
			Label:    "no container has a preStop hook",
			Related:  []lint.Related{{At: service.Field("spec", "selector"), Label: "this sends traffic to the pods"}},
			Remedies: []lint.Remedy{set("add lifecycle: {preStop: "+hook+"}", containers[0].At().Child("lifecycle", "preStop"), hook)},
		})
	}
}
