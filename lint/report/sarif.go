package report

import (
	"bufio"
	"cmp"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/manifest"
)

// mostResults is GitHub's limit for one run. The gravest findings come first, and so are kept.
const mostResults = 25_000

type sarifLog struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver sarifDriver `json:"driver"`
	} `json:"tool"`
	Invocations []sarifInvocation `json:"invocations"`
	ColumnKind  string            `json:"columnKind"`
	Results     []sarifResult     `json:"results"`
}

type sarifDriver struct {
	Name    string      `json:"name"`
	Version string      `json:"version,omitzero"`
	Rules   []sarifRule `json:"rules"`
}

type sarifRule struct {
	ID       string    `json:"id"`
	Short    sarifText `json:"shortDescription"`
	Full     sarifText `json:"fullDescription"`
	Help     sarifText `json:"help"`
	Defaults struct {
		Level string `json:"level"`
	} `json:"defaultConfiguration"`
}

type sarifText struct {
	Text     string `json:"text"`
	Markdown string `json:"markdown,omitzero"`
}

type sarifInvocation struct {
	Successful    bool                `json:"executionSuccessful"`
	Notifications []sarifNotification `json:"toolExecutionNotifications,omitempty"`
}

type sarifNotification struct {
	Level     string          `json:"level"`
	Message   sarifText       `json:"message"`
	Locations []sarifLocation `json:"locations,omitempty"`
}

type sarifResult struct {
	RuleID       string          `json:"ruleId"`
	RuleIndex    int             `json:"ruleIndex"`
	Level        string          `json:"level"`
	Message      sarifText       `json:"message"`
	Locations    []sarifLocation `json:"locations"`
	Related      []sarifLocation `json:"relatedLocations,omitempty"`
	Fingerprints struct {
		Own string `json:"pdblint/v1"`
	} `json:"partialFingerprints"`
}

type sarifLocation struct {
	ID       int `json:"id,omitzero"`
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region sarifRegion `json:"region"`
	} `json:"physicalLocation"`
	Message sarifText `json:"message,omitzero"`
}

type sarifRegion struct {
	StartLine   int `json:"startLine"`
	StartColumn int `json:"startColumn"`
	EndLine     int `json:"endLine"`
	EndColumn   int `json:"endColumn"`
}

// In a message, braces are placeholders, and brackets make links.
var sarifEscapes = strings.NewReplacer("{", "{{", "}", "}}", `\`, `\\`, "[", `\[`, "]", `\]`)

func sarifEscape(text string) string { return sarifEscapes.Replace(Inert(text)) }

func writeSARIF(out *bufio.Writer, result *lint.Result, options Options) error {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Invocations: []sarifInvocation{newSARIFInvocation(result, options)}}
	run.Tool.Driver = sarifDriver{Name: "pdblint", Version: options.Version}
	for _, check := range result.Checks {
		summary := sarifText{Text: cmp.Or(check.Summary(), check.ID)}
		page := cmp.Or(check.Page, check.ID)
		rule := sarifRule{ID: check.ID, Short: summary, Full: summary, Help: sarifText{page, page}}
		rule.Defaults.Level = check.Severity.String()
		run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, rule)
	}
	for i := range result.Findings[:min(len(result.Findings), mostResults)] {
		run.Results = append(run.Results, newSARIFResult(onChangedLine(&result.Findings[i]), result, options))
	}
	return encode(out, sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}})
}

func newSARIFResult(finding *lint.Finding, result *lint.Result, options Options) sarifResult {
	converted := sarifResult{
		RuleID: finding.Check.ID, RuleIndex: slices.Index(result.Checks, finding.Check), Level: finding.Severity.String(),
		Locations: []sarifLocation{newSARIFLocation(finding.Location, options)},
	}
	converted.Fingerprints.Own = finding.Fingerprints[0]
	// GitHub shows a related location only where the message links to it.
	converted.Message.Text = prose(finding, result, sarifEscape, func(i int, place lint.Place) string {
		related := newSARIFLocation(place.Location, options)
		related.ID, related.Message.Text = i+1, sarifEscape(cmp.Or(place.Label, "related"))
		converted.Related = append(converted.Related, related)
		return fmt.Sprintf("[%s](%d)", related.Message.Text, related.ID)
	})
	return converted
}

func newSARIFInvocation(result *lint.Result, options Options) sarifInvocation {
	invocation := sarifInvocation{Successful: len(result.Problems) == 0}
	for _, problem := range result.Problems {
		notification := sarifNotification{Level: "error", Message: sarifText{Text: sarifEscape(problem.Message)}}
		if problem.Location.File != "" {
			notification.Locations = []sarifLocation{newSARIFLocation(problem.Location, options)}
		}
		invocation.Notifications = append(invocation.Notifications, notification)
	}
	if len(result.Findings) > mostResults {
		text := fmt.Sprintf("only the gravest %d of %d findings are listed, which is all that GitHub takes", mostResults, len(result.Findings))
		invocation.Notifications = append(invocation.Notifications, sarifNotification{Level: "warning", Message: sarifText{Text: text}})
	}
	return invocation
}

// newSARIFLocation points at a file's start where the line is unknown, since GitHub needs a region.
func newSARIFLocation(location manifest.Location, options Options) sarifLocation {
	var converted sarifLocation
	uri := url.URL{Path: strings.Trim(options.fromRoot(location.File), "<>")}
	if path.IsAbs(uri.Path) {
		uri.Scheme = "file"
	}
	converted.Physical.Artifact.URI = uri.String()
	line, column := max(1, location.Line), max(1, location.Column)
	converted.Physical.Region = sarifRegion{line, column, line, max(column+1, location.EndColumn)}
	return converted
}
