package report

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/manifest"
)

type gitlabIssue struct {
	Description string `json:"description"`
	CheckName   string `json:"check_name"`
	Fingerprint string `json:"fingerprint"`
	Severity    string `json:"severity"`
	Location    struct {
		Path  string `json:"path"`
		Lines struct {
			Begin int `json:"begin"`
		} `json:"lines"`
	} `json:"location"`
}

// writeGitLab writes a Code Quality report.
func writeGitLab(out *bufio.Writer, result *lint.Result, options Options) error {
	var issues []gitlabIssue
	add := func(issue gitlabIssue, location manifest.Location) {
		issue.Location.Path, issue.Location.Lines.Begin = options.fromRoot(location.File), max(1, location.Line)
		issues = append(issues, issue)
	}
	for _, problem := range result.Problems {
		if problem.Location.File != "" {
			fingerprint := fmt.Sprintf("%.12x", sha256.Sum256([]byte(problem.Error())))
			add(gitlabIssue{Description: Inert(problem.Message), CheckName: "unreadable-input", Fingerprint: fingerprint, Severity: "blocker"}, problem.Location)
		}
	}
	severities := map[lint.Severity]string{lint.Error: "critical", lint.Warning: "major", lint.Note: "info"}
	for i := range result.Findings {
		finding := onChangedLine(&result.Findings[i])
		description := strings.ReplaceAll(prose(finding, result, Inert, plainLink), "\n", "; ")
		add(gitlabIssue{Description: description, CheckName: finding.Check.ID, Fingerprint: finding.Fingerprints[0], Severity: severities[finding.Severity]}, finding.Location)
	}
	return encode(out, issues)
}
