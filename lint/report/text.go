package report

import (
	"bufio"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fatih/color"
	"golang.org/x/text/width"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/phrase"
)

// A screen is text for a terminal.
type screen struct {
	*bufio.Writer
	Options
}

type style []color.Attribute

var (
	bold   = style{color.Bold}
	margin = style{color.Bold, color.FgBlue}
	faint  = style{color.Faint}
	good   = style{color.Bold, color.FgGreen}
	styles = map[lint.Severity]style{
		lint.Error: {color.Bold, color.FgRed}, lint.Warning: {color.Bold, color.FgYellow}, lint.Note: {color.Bold, color.FgCyan},
	}
)

func (s screen) paint(with style, text string) string {
	if !s.Color || text == "" {
		return text
	}
	brush := color.New(with...)
	brush.EnableColor()
	return brush.Sprint(text)
}

func (s screen) line(parts ...string) {
	s.WriteString(strings.TrimRight(strings.Join(parts, ""), " "))
	s.WriteByte('\n')
}

func writeText(out *bufio.Writer, result *lint.Result, options Options) error {
	s := screen{out, options}
	for findings := result.Findings; len(findings) > 0; {
		first := &findings[0]
		group := 1
		for first.Severity == lint.Note && !s.Verbose && group < len(findings) && findings[group].Check == first.Check {
			group++
		}
		if first.Severity == lint.Note && !s.Verbose {
			s.notes(findings[:group])
		} else {
			s.finding(first, result)
		}
		s.line()
		findings = findings[group:]
	}
	s.line(s.paint(bold, Summary(result)))
	return nil
}

func (s screen) heading(severity lint.Severity, id, message string) {
	s.line(s.paint(styles[severity], severity.String()+id), s.paint(bold, ": "+Inert(message)))
}

func (s screen) finding(finding *lint.Finding, result *lint.Result) {
	s.heading(finding.Severity, "["+finding.Check.ID+"]", finding.Message)
	pad := s.places(styles[finding.Severity], append([]lint.Place{finding.Place}, finding.Related...))
	if s.Verbose && len(result.Scopes) > 1 {
		s.aside(pad, "in", strings.Join(finding.Scopes, ", "))
	} else {
		s.aside(pad, "in", scopesOf(finding, result))
	}
	s.aside(pad, "help", finding.Help)
}

func (s screen) aside(pad, name, text string) {
	if text != "" {
		s.line(pad, s.paint(margin, " = "), s.paint(bold, name+": "), Inert(text))
	}
}

// places shows each place's line, and returns the width of their margin.
func (s screen) places(primary style, places []lint.Place) (pad string) {
	widest := slices.MaxFunc(places, func(a, b lint.Place) int { return a.Location.Line - b.Location.Line })
	pad = strings.Repeat(" ", 1+len(strconv.Itoa(widest.Location.Line)))
	for i, place := range places {
		location, arrow, marks := place.Location, "::: ", margin
		if i == 0 {
			arrow, marks = "--> ", primary
		}
		s.line(pad, s.paint(margin, arrow), Inert(location.String()), s.paint(faint, Inert(provenance(location))))
		before, marked := Inert(location.Snippet.Before), Inert(location.Snippet.Marked)
		if marked == "" {
			s.aside(pad, "note", place.Label)
			continue
		}
		number := pad
		if location.Line > 0 {
			number = fmt.Sprintf("%*d", len(pad), location.Line)
		}
		s.line(pad, s.paint(margin, " |"))
		s.line(s.paint(margin, number+" | "), before, marked, location.Snippet.After)
		underline := strings.TrimSpace(strings.Repeat("^", columns(marked)) + " " + Inert(place.Label))
		s.line(pad, s.paint(margin, " | "), strings.Repeat(" ", columns(before)), s.paint(marks, underline))
	}
	return pad
}

// provenance says where a location's text comes from, if not from its own line.
func provenance(location manifest.Location) string {
	var parts []string
	if location.Rendered {
		parts = append(parts, "as rendered; the line is unknown")
	}
	if _, inChart, _ := strings.Cut(location.Template, "/"); location.Template != "" && !strings.HasSuffix(location.File, inChart) {
		parts = append(parts, "from "+location.Template)
	}
	if len(parts) == 0 {
		return ""
	}
	return " (" + strings.Join(parts, "; ") + ")"
}

// columns is how wide text is on a terminal.
func columns(text string) int {
	total := 0
	for _, r := range text {
		if total++; r >= 0x1100 && (width.LookupRune(r).Kind() == width.EastAsianWide || width.LookupRune(r).Kind() == width.EastAsianFullwidth) {
			total++
		}
	}
	return total
}

// notesShown is how many of one check's notes are listed.
const notesShown = 3

// notes shows one check's notes in a few lines, so that they never bury an error.
func (s screen) notes(findings []lint.Finding) {
	first := &findings[0]
	s.heading(lint.Note, "["+first.Check.ID+"]", first.Message)
	s.line("  ", s.paint(margin, "--> "), Inert(first.Location.String()), s.paint(faint, Inert(provenance(first.Location))))
	s.aside("  ", "help", first.Help)
	if len(findings) == 1 {
		return
	}
	var others []string
	for _, finding := range findings[1:min(len(findings), notesShown+1)] {
		others = append(others, finding.Object.Name)
	}
	if more := len(findings) - 1 - len(others); more > 0 {
		others = append(others, fmt.Sprintf("%d more (--verbose shows all)", more))
	}
	s.aside("  ", "also", phrase.List(others))
}

// Problems writes what could not be read, and what was not checked.
func Problems(out *bufio.Writer, problems []manifest.Problem, notices []string, options Options) {
	s := screen{out, options}
	for _, problem := range problems {
		s.heading(lint.Error, "", problem.Message)
		pad := "  "
		if problem.Location.File != "" {
			pad = s.places(styles[lint.Error], []lint.Place{{Location: problem.Location}})
		}
		s.aside(pad, "help", problem.Help)
		s.line()
	}
	for _, notice := range notices {
		s.line(s.paint(styles[lint.Note], "note"), ": ", Inert(notice))
	}
}

// Scopes writes which files were taken together, and which were left out.
func Scopes(out *bufio.Writer, input *lint.Input, options Options) {
	s := screen{out, options}
	for _, scope := range input.Scopes {
		s.line(s.paint(bold, "scope "), Inert(scope.Name))
		for _, source := range scope.Sources {
			if source != scope.Name {
				s.line("  ", Inert(source))
			}
		}
	}
	for _, skipped := range input.Skipped {
		s.line(s.paint(bold, "skipped "), Inert(skipped))
	}
}
