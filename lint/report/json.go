package report

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/manifest"
)

// FormatVersion is the version of the JSON reports. Users store them as baselines, so a new
// version needs a migration in ReadBaseline.
const FormatVersion = 1

type jsonReport struct {
	FormatVersion int           `json:"formatVersion"`
	Findings      jsonFindings  `json:"findings"`
	Problems      []jsonProblem `json:"problems"`
	Notices       []string      `json:"notices"`
	Summary       jsonSummary   `json:"summary"`
}

type jsonFinding struct {
	Check        string          `json:"check"`
	Severity     string          `json:"severity"`
	Message      string          `json:"message"`
	Object       lint.ObjectName `json:"object"`
	Location     jsonLocation    `json:"location"`
	Related      []jsonLocation  `json:"related,omitempty"`
	Help         string          `json:"help,omitzero"`
	Scopes       []string        `json:"scopes"`
	Fingerprints []string        `json:"fingerprints"`
}

type jsonLocation struct {
	File      string `json:"file"`
	Line      *int   `json:"line"`
	Column    *int   `json:"column"`
	EndColumn int    `json:"endColumn,omitzero"`
	Label     string `json:"label,omitzero"`
	Template  string `json:"template,omitzero"`
	Rendered  bool   `json:"rendered,omitzero"`
}

type jsonProblem struct {
	Message  string       `json:"message"`
	Location jsonLocation `json:"location,omitzero"`
	Help     string       `json:"help,omitzero"`
}

type jsonSummary struct {
	Errors    int `json:"errors"`
	Warnings  int `json:"warnings"`
	Notes     int `json:"notes"`
	Budgets   int `json:"budgets"`
	Workloads int `json:"workloads"`
	Scopes    int `json:"scopes"`
	Ignored   int `json:"ignored"`
	Hidden    int `json:"hidden"`
}

func newJSONLocation(location *manifest.Location, label string) jsonLocation {
	converted := jsonLocation{File: location.File, EndColumn: location.EndColumn, Label: label, Template: location.Template, Rendered: location.Rendered}
	if location.Line > 0 {
		converted.Line, converted.Column = &location.Line, &location.Column
	}
	return converted
}

func jsonProblems(problems []manifest.Problem) []jsonProblem {
	converted := make([]jsonProblem, len(problems))
	for i := range problems {
		converted[i] = jsonProblem{problems[i].Message, newJSONLocation(&problems[i].Location, ""), problems[i].Help}
	}
	return converted
}

func writeJSON(out *bufio.Writer, result *lint.Result, _ Options) error {
	return encode(out, jsonReport{
		FormatVersion: FormatVersion, Findings: result.Findings, Problems: jsonProblems(result.Problems), Notices: result.Notices,
		Summary: jsonSummary{
			Errors: result.Count(lint.Error), Warnings: result.Count(lint.Warning), Notes: result.Count(lint.Note),
			Budgets: result.BudgetsChecked, Workloads: result.WorkloadsChecked, Scopes: len(result.Scopes), Ignored: result.Ignored, Hidden: result.Known,
		},
	})
}

// jsonFindings converts each finding only as it is written.
type jsonFindings []lint.Finding

func (findings jsonFindings) MarshalJSONTo(out *jsontext.Encoder) error {
	err := out.WriteToken(jsontext.BeginArray)
	var converted jsonFinding
	for i := 0; i < len(findings) && err == nil; i++ {
		finding := &findings[i]
		converted = jsonFinding{
			Check: finding.Check.ID, Severity: finding.Severity.String(), Message: finding.Message, Object: finding.Object,
			Location: newJSONLocation(&finding.Location, finding.Label), Related: converted.Related[:0],
			Help: finding.Help, Scopes: finding.Scopes, Fingerprints: finding.Fingerprints,
		}
		for j := range finding.Related {
			converted.Related = append(converted.Related, newJSONLocation(&finding.Related[j].Location, finding.Related[j].Label))
		}
		err = json.MarshalEncode(out, &converted)
	}
	return cmp.Or(err, out.WriteToken(jsontext.EndArray))
}

// ReadBaseline returns the fingerprints in a JSON report.
func ReadBaseline(text string) (map[string]bool, error) {
	var report struct {
		FormatVersion int `json:"formatVersion"`
		Findings      *[]struct {
			Fingerprints []string `json:"fingerprints"`
		} `json:"findings"`
	}
	err := json.Unmarshal([]byte(text), &report)
	switch {
	case report.FormatVersion > FormatVersion:
		return nil, fmt.Errorf("it has format version %d, and this pdblint reads up to %d; upgrade pdblint", report.FormatVersion, FormatVersion)
	case err != nil || report.FormatVersion < 1 || report.Findings == nil:
		return nil, errors.New("it is not a whole report from pdblint --format json")
	}
	known := map[string]bool{}
	for _, finding := range *report.Findings {
		for _, fingerprint := range finding.Fingerprints {
			known[fingerprint] = true
		}
	}
	return known, nil
}
