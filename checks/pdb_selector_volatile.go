package checks

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/phrase"
)

var pdbSelectorVolatile = paged(lint.Check{ID: "pdb-selector-volatile", Severity: lint.Warning, Run: runPDBSelectorVolatile})

func runPDBSelectorVolatile(pass *lint.Pass) {
	for _, budget := range pass.Budgets {
		if len(budget.Selection.Groups) == 0 || budget.Operator != nil {
			continue
		}
		requirements, _ := budget.Selector.Requirements()
		var keys []string
		for _, requirement := range requirements {
			key := requirement.Key()
			if value, ok := budget.Selection.Groups[0].Labels[key]; ok && isVolatile(key, value) && slices.Contains(requirement.ValuesUnsorted(), value) {
				keys = append(keys, key)
			}
		}
		if len(keys) == 0 {
			continue
		}
		remedy := lint.Remedy{Text: "take " + phrase.List(keys) + " out of the selector"}
		if len(budget.Stated.MatchExpressions) == 0 && len(keys) < len(requirements) {
			for _, key := range keys {
				remedy.Edits = append(remedy.Edits, lint.Edit{At: budget.RequirementAt(key)})
			}
		}
		pass.Report(lint.Report{
			Object:   budget.Object,
			Message:  fmt.Sprintf("%s selects by a label that changes on upgrade, so the old pods are unguarded while they are replaced", budget),
			At:       budget.RequirementAt(keys[0]),
			Label:    "the next version's pods have another value",
			Remedies: []lint.Remedy{remedy},
		})
	}
}

// isVolatile takes version: 1.4.2 for a release, but version: v1 for a track that stays.
func isVolatile(key, value string) bool {
	numbered := strings.ContainsAny(value, "0123456789")
	switch strings.ToLower(key) {
	case "app.kubernetes.io/version", "helm.sh/chart", "tags.datadoghq.com/version", "git-sha", "commit":
		return numbered
	default:
		name := words(path.Base(key))
		last := name[len(name)-1]
		return numbered && strings.Contains(value, ".") && (strings.HasSuffix(last, "version") || last == "chart")
	}
}
