package checks

import (
	"strconv"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var oneAtATime = cluster.Whole(cluster.MaxUnavailable, 1)

// set is the remedy of giving one field a value.
func set(text string, at cluster.Field, value string) lint.Remedy {
	return lint.Remedy{Text: text, Edits: []lint.Edit{{At: at, Value: value}}}
}

// advice is a remedy that names no exact value.
func advice(text string) []lint.Remedy { return []lint.Remedy{{Text: text}} }

// useLimit is the remedy of replacing a budget's limit.
func useLimit(budget *cluster.Budget, limit cluster.Limit) lint.Remedy {
	remedy := set("use "+limit.String(), budget.SpecAt.Child(limit.Field), limit.Value.String())
	if old := budget.Limit.Field; old != "" && old != limit.Field {
		remedy.Edits = append(remedy.Edits, lint.Edit{At: budget.LimitAt})
	}
	return remedy
}

// limitAllowingOne finds a limit under which a drain evicts the budget's pods one at a time.
func limitAllowingOne(budget *cluster.Budget) cluster.Limit {
	pods := budget.Selection
	rest := pods.Census(cluster.AtRest)
	if len(pods.Unscaled) == 0 && (rest.Unknown || !oneAtATime.Blocks(rest) && !oneAtATime.Blocks(pods.Census(cluster.AtPeak))) {
		return oneAtATime
	}
	return cluster.Whole(cluster.MinAvailable, max(0, rest.Pods-1))
}

// raiseTo is the remedy of running more pods.
func raiseTo(w *cluster.Workload, replicas int64) lint.Remedy {
	at, count := w.Replicas.At, strconv.FormatInt(replicas, 10)
	remedy := set("raise "+at.Name()+" to "+count, at, count)
	if autoscaler := w.Replicas.Autoscaler; autoscaler != nil && replicas > w.Replicas.Max {
		remedy.Text = "raise " + at.Name() + " and " + autoscaler.MaxAt.Name() + " to " + count
		remedy.Edits = append(remedy.Edits, lint.Edit{At: autoscaler.MaxAt, Value: count})
	}
	return remedy
}

// mostMore bounds how many further pods a remedy asks for.
const mostMore = 100

// raiseUntil is the remedy of running the fewest more pods with which a budget is good, if it
// guards one workload whose count can be set.
func raiseUntil(budget *cluster.Budget, good func(cluster.Census) bool) []lint.Remedy {
	pods := budget.Selection
	if len(pods.Workloads) != 1 || !pods.Workloads[0].Replicas.Editable || !pods.Workloads[0].HasScale && budget.Limit.NeedsScale() {
		return nil
	}
	w := pods.Workloads[0]
	for replicas := w.Replicas.Min + 1; replicas <= min(w.Replicas.Min+mostMore, 1<<31-1); replicas++ {
		if good(pods.CensusWith(w, replicas)) && good(pods.CensusWith(w, max(replicas, w.Replicas.Max))) {
			return []lint.Remedy{raiseTo(w, replicas)}
		}
	}
	return nil
}

// narrow is the remedy of adding an expression to a budget's selector.
func narrow(budget *cluster.Budget, expression string) lint.Remedy {
	at := budget.SelectorAt.Child("matchExpressions").Index(len(budget.Stated.MatchExpressions))
	return set("add "+expression+" to the selector's matchExpressions", at, expression)
}

// remove is the remedy of deleting a field, or a whole object.
func remove(text string, at cluster.Field) lint.Remedy { return set(text, at, "") }

// onPlatform adds what the user's platform does about a drain that hangs.
func onPlatform(pass *lint.Pass, message string) string {
	if outcome := pass.Target.Platform.WhenBlocked; outcome != "" {
		return message + "; " + outcome
	}
	return message
}
