package conformance

import (
	"fmt"
	"path"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/pdblint/pdblint/checks"
	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/config"
	"github.com/pdblint/pdblint/lint/drain"
)

// predictors give pdblint's answers, for each category of case.
var predictors = map[string]func(*testing.T, trial) facts{
	"budgets":    predictBudgets,
	"invalid":    predictInvalid,
	"quota":      predictQuota,
	"rollout":    predictRollout,
	"autoscaled": predictAutoscaled,
	"unready":    predictUnready,
	"drain":      predictDrain,
}

func (tr trial) options() lint.Options {
	return lint.Options{Paths: []string{"-"}, Stdin: tr.stream(), Budgets: true, Config: config.Config{Target: cluster.Target{Nodes: sharedNodes}}}
}

func (tr trial) model(t *testing.T) *cluster.Cluster {
	t.Helper()
	input, err := lint.Load(t.Context(), tr.options())
	must(t, err)
	if len(input.Problems) > 0 || len(input.Scopes) != 1 {
		t.Fatalf("the input has %d scopes and the problems %+v", len(input.Scopes), input.Problems)
	}
	return input.Clusters[0]
}

func (tr trial) lint(t *testing.T) (*lint.Result, *cluster.Cluster) {
	t.Helper()
	result, err := lint.Run(t.Context(), checks.All(), tr.options())
	must(t, err)
	return result, tr.model(t)
}

// worst is the highest severity at which the checks report an object, or any object for "".
func worst(result *lint.Result, object string, ids ...string) lint.Severity {
	var severity lint.Severity
	for _, finding := range result.Findings {
		if slices.Contains(ids, finding.Check.ID) && (object == "" || finding.Object.Name == object) {
			severity = max(severity, finding.Severity)
		}
	}
	return severity
}

// statuses gives the rows of pdblint budgets.
func statuses(result *lint.Result) facts {
	answer := facts{}
	for _, row := range result.Budgets {
		if !slices.Contains([]*int64{row.ExpectedPods, row.CurrentHealthy, row.DesiredHealthy, row.DisruptionsAllowed}, nil) {
			answer.set("status", row.Name, statusText(*row.ExpectedPods, *row.CurrentHealthy, *row.DesiredHealthy, *row.DisruptionsAllowed))
		}
	}
	return answer
}

func predictBudgets(t *testing.T, tr trial) facts {
	result, model := tr.lint(t)
	answer := statuses(result)
	for _, budget := range model.Budgets {
		severity := worst(result, budget.Name, "pdb-blocks-drain", "pdb-unscalable-owner")
		if answer.set("blocks", budget.Name, severity == lint.Error); severity == lint.Warning {
			answer.set("blocks", budget.Name, unsure)
		}
	}
	evictions := tally{}
	for _, w := range model.Workloads {
		for nth := range w.Replicas.Min {
			var guards []cluster.Guard
			for _, selection := range w.GroupOf(nth).Selections {
				for _, budget := range selection.Budgets {
					guards = append(guards, cluster.Guard{Status: budget.Status(cluster.AfterApply)})
				}
			}
			evictions.add(w.Name, int(cluster.Evict(cluster.PodState{Ready: true}, guards)))
		}
	}
	answer.set("evictions", "", evictions)
	answer.set("overlap", "", worst(result, "", "pdb-overlap") == lint.Error)
	return answer
}

func predictInvalid(t *testing.T, tr trial) facts {
	result, _ := tr.lint(t)
	answer := facts{}
	answer.set("rejected", "", worst(result, "", "pdb-invalid") == lint.Error)
	return answer
}

// predictQuota admits the workloads' pods in the order of their names.
func predictQuota(t *testing.T, tr trial) facts {
	result, model := tr.lint(t)
	answer, quota, used, admitted := facts{}, model.Quotas[0], corev1.ResourceList{}, tally{}
	for _, w := range model.Workloads {
		refused := worst(result, w.Name, "quota-rejects-pod") == lint.Error
		answer.set("incomplete", w.Name, refused)
		pod, usage := model.Admitted(w.Namespace, w.Pod), corev1.ResourceList{}
		if quota.Covers(pod.Spec) {
			usage = quota.Usage(pod.Spec)
		}
		for range w.Replicas.Min {
			if _, exceeded := quota.Exceeded(used, usage); !exceeded && !refused {
				cluster.AddUsage(used, usage, 1)
				admitted.add(w.Name, "pods")
			}
		}
	}
	for name := range quota.Hard {
		amount := used[name]
		answer.set("thousandths of", string(name), amount.MilliValue())
	}
	answer.set("admitted", "", admitted)
	answer.set("full", "", worst(result, "", "quota-blocks-replacement") == lint.Warning)
	return answer
}

func predictRollout(t *testing.T, tr trial) facts {
	result, model := tr.lint(t)
	answer, w := statuses(result), model.Workloads[0]
	stopped, _ := w.Rollout.Step(w.Replicas.Min)
	answer.set("stopped", "", stopped)
	answer.set("exceeds budget", "", worst(result, "", "rollout-exceeds-budget") == lint.Warning)
	return answer
}

func predictAutoscaled(t *testing.T, tr trial) facts {
	result, model := tr.lint(t)
	answer, w, budget := statuses(result), model.Workloads[0], model.Budgets[0]
	for count := w.Replicas.Min; count <= w.Replicas.Max; count++ {
		status := budget.Limit.Status(budget.Selection.CensusWith(w, count))
		answer.set("status at", fmt.Sprint(count), statusText(status.ExpectedPods, status.CurrentHealthy, status.DesiredHealthy, status.DisruptionsAllowed))
	}
	answer.set("blocks", budget.Name, worst(result, budget.Name, "pdb-blocks-drain") == lint.Error)
	return answer
}

func predictUnready(t *testing.T, tr trial) facts {
	result, model := tr.lint(t)
	answer, guards := statuses(result), map[*cluster.Pod][]cluster.Guard{}
	for _, cover := range model.Covers(model.Pods) {
		for _, budget := range cover.Budgets {
			guard := cluster.Guard{Status: budget.Limit.Status(cover.Census(budget)), AlwaysAllow: model.AlwaysAllows(budget)}
			for _, pod := range cover.Pods {
				guards[pod] = append(guards[pod], guard)
			}
		}
	}
	for _, pod := range model.Pods {
		answer.set("evict", pod.Name, int(cluster.Evict(pod.PodState, guards[pod])))
	}
	return answer
}

func predictDrain(t *testing.T, tr trial) facts {
	result, err := drain.Rehearse(tr.model(t), drain.Options{
		Node: tr.Node, Force: slices.Contains(tr.Flags, "--force"), IgnoreDaemonSets: slices.Contains(tr.Flags, "--ignore-daemonsets"),
		DeleteEmptyDirData: slices.Contains(tr.Flags, "--delete-emptydir-data"), DisableEviction: slices.Contains(tr.Flags, "--disable-eviction"),
	})
	must(t, err)
	answer, pods := facts{}, tally{}
	for _, move := range result.Steps[0].Moves {
		switch workload := path.Base(move.Workload); {
		case move.Fate == drain.Left:
			pods.add(workload, left)
		case move.Replacement == drain.Returns:
			pods.add(workload, returned)
		case move.Replacement == drain.Pending:
			pods.add(workload, pending)
		}
	}
	answer.set("outcome", "", result.Outcome)
	answer.set("pods", "", pods)
	return answer
}
