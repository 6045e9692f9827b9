package checks

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/manifest"
)

var pdbInvalid = paged(lint.Check{ID: "pdb-invalid", Severity: lint.Error, Run: runPDBInvalid})

func runPDBInvalid(pass *lint.Pass) {
	for _, budget := range pass.Rejected {
		field := func(fault manifest.Fault) cluster.Field {
			return cluster.Field{Object: budget.Object, Path: fault.Path, Key: fault.InKey}
		}
		first := budget.Faults[0]
		report := lint.Report{
			Object:  budget.Object,
			Message: fmt.Sprintf("the API server rejects %s, so it guards nothing: %s", budget, first.Message),
			At:      field(first),
		}
		for _, fault := range budget.Faults[1:min(len(budget.Faults), 1+mostRelated)] {
			report.Related = append(report.Related, lint.Related{At: field(fault), Label: fault.Message})
		}
		if report.Remedies = repairs(budget, first); len(budget.Faults) > 1 {
			report.Remedies = advice("mend each of these")
		}
		pass.Report(report)
	}
}

func repairs(budget *cluster.Budget, fault manifest.Fault) []lint.Remedy {
	at, path := budget.Field(fault.Path...), fault.Path.String()
	limit := budget.Limit
	switch {
	case fault.Message == cluster.BothLimits:
		const helmHint = " (in a chart's values, set it to null)"
		return []lint.Remedy{remove("remove minAvailable"+helmHint, at), remove("remove maxUnavailable", budget.LimitAt)}
	case path == "apiVersion":
		return []lint.Remedy{set("use apiVersion: policy/v1", at, "policy/v1")}
	case path == budget.LimitAt.Path.String() && limit.IsPercent():
		if count, err := strconv.ParseUint(limit.Value.StrVal, 10, 31); err == nil {
			return []lint.Remedy{set(fmt.Sprintf("write %s: %d without quotes", limit.Field, count), at, fmt.Sprint(count))}
		}
	case fault.InKey && len(fault.Path) == 3 && fault.Path[1] == "selector" && !strings.Contains(fault.Message, "did you mean"):
		return advice("put the labels below matchLabels")
	case fault.InKey && len(fault.Path) == 1 && slices.Contains([]string{cluster.MinAvailable, cluster.MaxUnavailable, "selector", "unhealthyPodEvictionPolicy"}, path):
		return advice("indent " + path + " below spec")
	}
	return nil
}
