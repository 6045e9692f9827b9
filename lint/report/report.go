// Package report writes results for people and for other programs, one file for each format.
package report

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/phrase"
)

// Options are what a format may need beyond the result.
type Options struct {
	Color bool
	// Verbose shows in full what is otherwise grouped or cut short.
	Verbose bool
	// Version is pdblint's own.
	Version string
	// Prefix leads from the repository's root to the working folder. Code hosts want paths from the root.
	Prefix string
}

// A Format writes a report. A failure to write shows when out is flushed.
type Format func(out *bufio.Writer, result *lint.Result, options Options) error

// FormatNames lists the formats.
var FormatNames = []string{"text", "short", "json", "sarif", "github", "gitlab", "markdown"}

// FindFormat returns the format of a name, or nil.
func FindFormat(name string) Format {
	return map[string]Format{
		"text": writeText, "short": writeShort, "json": writeJSON, "sarif": writeSARIF,
		"github": writeGitHub, "gitlab": writeGitLab, "markdown": writeMarkdown,
	}[name]
}

// Summary says what was found, and how much was checked.
func Summary(result *lint.Result) string {
	var found []string
	for _, severity := range []lint.Severity{lint.Error, lint.Warning, lint.Note} {
		if count := result.Count(severity); count > 0 {
			found = append(found, phrase.Count(count, severity.String()))
		}
	}
	if len(found) == 0 {
		found = []string{"no findings"}
	}
	summary := fmt.Sprintf("%s in %s and %s", phrase.List(found), phrase.Count(result.BudgetsChecked, "budget"), phrase.Count(result.WorkloadsChecked, "workload"))
	if len(result.Scopes) > 1 {
		summary += " of " + phrase.Count(len(result.Scopes), "scope")
	}
	if result.Ignored > 0 {
		summary += fmt.Sprintf("; %d ignored", result.Ignored)
	}
	if result.Compared {
		summary += fmt.Sprintf("; %s hidden", phrase.Count(result.Known, "earlier finding"))
	}
	if len(result.Problems) > 0 {
		summary += "; " + phrase.Count(len(result.Problems), "part") + " of the input could not be read"
	}
	return summary
}

// scopesOf lists a finding's scopes, where there are several to tell apart.
func scopesOf(finding *lint.Finding, result *lint.Result) string {
	if len(result.Scopes) < 2 || finding.Scopes[0] == "" {
		return ""
	}
	if len(finding.Scopes) == len(result.Scopes) && len(result.Scopes) > 4 {
		return fmt.Sprintf("all %d scopes", len(result.Scopes))
	}
	return phrase.List(finding.Scopes)
}

// prose is a finding in full, for a format that shows no snippets. link words a related place.
func prose(finding *lint.Finding, result *lint.Result, escape func(string) string, link func(int, lint.Place) string) string {
	lines := []string{escape(finding.Message)}
	if finding.Label != "" {
		lines[0] += escape(" (" + finding.Label + ")")
	}
	if location := finding.Location; location.Line == 0 && location.Snippet.Marked != "" {
		lines = append(lines, escape("rendered as: "+strings.TrimSpace(location.Snippet.Before+location.Snippet.Marked)))
	}
	if template := finding.Location.Template; template != "" {
		lines = append(lines, escape("template: "+template))
	}
	for i, related := range finding.Related {
		lines = append(lines, link(i, related))
	}
	if scopes := scopesOf(finding, result); scopes != "" {
		lines = append(lines, escape("in: "+scopes))
	}
	if help := finding.Help; help != "" {
		lines = append(lines, escape("help: "+help))
	}
	return strings.Join(lines, "\n")
}

func plainLink(_ int, place lint.Place) string {
	return Inert(place.Location.String() + ": " + place.Label)
}
