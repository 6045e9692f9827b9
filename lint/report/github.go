package report

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/manifest"
)

var (
	commandData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	commandProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// writeGitHub writes workflow commands, which GitHub Actions shows as annotations.
func writeGitHub(out *bufio.Writer, result *lint.Result, options Options) error {
	annotate := func(level, title string, location manifest.Location, message string) {
		properties := []string{"title=" + commandProperty.Replace(title)}
		if location.File != "" {
			properties = append(properties, "file="+commandProperty.Replace(Inert(options.fromRoot(location.File))))
		}
		if location.Line > 0 {
			properties = append(properties, fmt.Sprintf("line=%d,endLine=%[1]d,col=%d,endColumn=%d", location.Line, location.Column, location.EndColumn))
		}
		fmt.Fprintf(out, "::%s %s::%s\n", level, strings.Join(properties, ","), commandData.Replace(message))
	}
	for _, problem := range result.Problems {
		annotate("error", "pdblint could not read this", problem.Location, strings.TrimSpace(Inert(problem.Message)+"\n"+Inert(problem.Help)))
	}
	levels := map[lint.Severity]string{lint.Error: "error", lint.Warning: "warning", lint.Note: "notice"}
	for i := range result.Findings {
		finding := onChangedLine(&result.Findings[i])
		annotate(levels[finding.Severity], finding.Check.ID, finding.Location, prose(finding, result, Inert, plainLink))
	}
	out.WriteString(Summary(result) + "\n")
	return nil
}

// onChangedLine leads with the place that was changed, since a pull request shows no other.
func onChangedLine(finding *lint.Finding) *lint.Finding {
	if finding.Changed == nil {
		return finding
	}
	moved := *finding
	moved.Place, moved.Related = *finding.Changed, slices.Clone(finding.Related)
	moved.Related[slices.Index(moved.Related, moved.Place)] = finding.Place
	return &moved
}
