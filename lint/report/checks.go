package report

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/pdblint/pdblint/lint"
)

func defaultOf(check *lint.Check) string {
	if check.Off {
		return "off"
	}
	return check.Severity.String()
}

// ChecksText lists the checks.
func ChecksText(out *bufio.Writer, registry lint.Registry, options Options) error {
	rows := [][]string{{"CHECK", "DEFAULT", "REPORTS"}}
	for _, check := range registry {
		rows = append(rows, []string{check.ID, defaultOf(check), strings.ReplaceAll(check.Summary(), "`", "")})
	}
	s, lines := screen{out, options}, aligned(rows)
	s.line(s.paint(bold, lines[0]))
	s.line(strings.Join(lines[1:], "\n"))
	return nil
}

// ChecksJSON lists them as JSON.
func ChecksJSON(out *bufio.Writer, registry lint.Registry, _ Options) error {
	type entry struct {
		ID       string `json:"id"`
		Severity string `json:"severity"`
		Enabled  bool   `json:"enabled"`
		Summary  string `json:"summary"`
	}
	var list struct {
		Checks []entry `json:"checks"`
	}
	for _, check := range registry {
		list.Checks = append(list.Checks, entry{check.ID, check.Severity.String(), !check.Off, check.Summary()})
	}
	return encode(out, list)
}

// ChecksMarkdown writes the reference that docs/checks.md holds.
func ChecksMarkdown(out *bufio.Writer, registry lint.Registry, _ Options) error {
	out.WriteString(`# Checks

<!-- Made from the checks' pages by: go run ./cmd/pdblint checks --format markdown > docs/checks.md -->

An **error** is certain from the input. A **warning** is a likely outage or stall. A **note** is advice. A check that
is **off** needs ` + "`--enable`" + `. Helm test pods are left out; other hooks count.

| Check | Default | Reports |
|---|---|---|
`)
	for _, check := range registry {
		fmt.Fprintf(out, "| [%s](#%[1]s) | %s | %s |\n", check.ID, defaultOf(check), check.Summary())
	}
	for _, check := range registry {
		fmt.Fprintf(out, "\n## %s\n\n%s", check.ID, strings.ReplaceAll(check.Page, "\n## ", "\n### "))
		if len(check.Aliases) > 0 {
			fmt.Fprintf(out, "\nIgnore annotations for these apply too: `%s`.\n", strings.Join(check.Aliases, "`, `"))
		}
	}
	return nil
}

// Explain writes a check's page for a terminal.
func Explain(out *bufio.Writer, check *lint.Check, options Options) {
	s := screen{out, options}
	s.line(s.paint(styles[check.Severity], check.ID), " (", defaultOf(check), ")")
	s.line()
	fence := ""
	for line := range strings.SplitSeq(strings.TrimSpace(check.Page), "\n") {
		switch heading, isHeading := strings.CutPrefix(line, "## "); {
		case strings.HasPrefix(line, "```"):
			fence = line[3:]
		case fence == "diff" && strings.HasPrefix(line, "+"):
			s.line("   ", s.paint(good, line))
		case fence == "diff" && strings.HasPrefix(line, "-"):
			s.line("   ", s.paint(styles[lint.Error], line))
		case fence == "diff":
			s.line("   ", line)
		case fence != "":
			s.line("    ", line)
		case isHeading:
			s.line(s.paint(bold, heading))
		default:
			s.line(line)
		}
	}
}
