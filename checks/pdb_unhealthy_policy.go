package checks

import (
	"fmt"

	policyv1 "k8s.io/api/policy/v1"

	"github.com/pdblint/pdblint/lint"
)

var pdbUnhealthyPolicy = paged(lint.Check{
	ID: "pdb-unhealthy-policy", Severity: lint.Note, Run: runPDBUnhealthyPolicy,
	Aliases: []string{"kube-linter:pdb-unhealthy-pod-eviction-policy"},
})

func runPDBUnhealthyPolicy(pass *lint.Pass) {
	version := pass.Target.Version
	for _, budget := range pass.Budgets {
		at := budget.PolicyAt()
		switch {
		case budget.Operator != nil:
		case !version.HonoursPolicy() && budget.Policy == policyv1.AlwaysAllow:
			pass.Report(lint.Report{
				Object:   budget.Object,
				Message:  fmt.Sprintf("Kubernetes %s ignores the unhealthyPodEvictionPolicy of %s, so pods that crash can still hold a node drain", version, budget),
				At:       at,
				Label:    "this takes effect from 1.27",
				Remedies: advice("count on it only after the upgrade to 1.27"),
			})
		case version.HonoursPolicy() && budget.Policy == "":
			pass.Report(lint.Report{
				Object:  budget.Object,
				Message: fmt.Sprintf("%s sets no unhealthyPodEvictionPolicy, so pods that crash can hold a node drain", budget),
				At:      budget.SpecAt,
				Remedies: []lint.Remedy{
					set("set unhealthyPodEvictionPolicy: AlwaysAllow", at, string(policyv1.AlwaysAllow)),
					set("IfHealthyBudget where an unready pod must be left to recover", at, string(policyv1.IfHealthyBudget)),
				},
			})
		}
	}
}
