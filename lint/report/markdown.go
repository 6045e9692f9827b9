package report

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/pdblint/pdblint/lint"
)

// longestTable keeps four tables within the 1 MiB that GitHub takes for a step's summary.
const longestTable = 250 << 10

// writeMarkdown writes a job summary: the findings, then the budgets.
func writeMarkdown(out *bufio.Writer, result *lint.Result, options Options) error {
	fmt.Fprintf(out, "## pdblint\n\n%s\n", Summary(result))
	markdownTable(out, "Not read", []string{"Where", "Problem", "Help"}, len(result.Problems), func(i int) []string {
		problem := result.Problems[i]
		problem.Location.File = options.fromRoot(problem.Location.File)
		return []string{problem.Location.String(), problem.Message, problem.Help}
	})
	markdownTable(out, "Not checked", []string{"Why"}, len(result.Notices), func(i int) []string { return result.Notices[i : i+1] })
	markdownTable(out, "Findings", []string{"Severity", "Check", "Where", "Finding", "Help"}, len(result.Findings), func(i int) []string {
		finding := &result.Findings[i]
		location, message := finding.Location, finding.Message
		location.File = options.fromRoot(location.File)
		if finding.Label != "" {
			message += " (" + finding.Label + ")"
		}
		if scopes := scopesOf(finding, result); scopes != "" {
			message += "; in " + scopes
		}
		return []string{finding.Severity.String(), finding.Check.ID, location.String(), message, finding.Help}
	})
	markdownTable(out, "Budgets", budgetHeadings(result), len(result.Budgets), func(i int) []string { return budgetCells(result.Budgets[i], result) })
	return nil
}

func markdownTable(out *bufio.Writer, title string, headings []string, rows int, row func(int) []string) {
	if rows == 0 {
		return
	}
	fmt.Fprintf(out, "\n### %s\n\n| %s |\n|%s\n", title, strings.Join(headings, " | "), strings.Repeat("---|", len(headings)))
	for i, size := 0, 0; i < rows; i++ {
		var line strings.Builder
		for _, cell := range row(i) {
			line.WriteString("| " + markdownText(cell) + " ")
		}
		line.WriteString("|\n")
		if size += line.Len(); size > longestTable {
			fmt.Fprintf(out, "\n%d more rows are left out.\n", rows-i)
			return
		}
		out.WriteString(line.String())
	}
}

// longestCell keeps one row from passing the limit alone.
const longestCell = 2000

// markdownText escapes all that Markdown, or GitHub on top of it, could take for markup. Addresses,
// mentions and references are linked after escapes are undone, so a comment splits those.
func markdownText(text string) string {
	text = Inert(strings.ToValidUTF8(text[:min(len(text), longestCell)], ""))
	var escaped strings.Builder
	for i, r := range text {
		links := r == '@' || r == '#' || strings.HasPrefix(text[i:], "://") || r == '.' && strings.HasSuffix(strings.ToLower(text[max(0, i-3):i]), "www")
		if links || strings.ContainsRune("\\`*_[]<>|~&!$", r) {
			escaped.WriteByte('\\')
		}
		if escaped.WriteRune(r); links {
			escaped.WriteString("<!-- -->")
		}
	}
	return escaped.String()
}
