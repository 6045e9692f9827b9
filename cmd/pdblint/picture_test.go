package main

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"
)

// TestPicture draws the README's picture from the program's own coloured output.
func TestPicture(t *testing.T) {
	var session strings.Builder
	for _, line := range []string{"pdblint testdata/example", "pdblint drain node-1 --nodes 3 --zones 3 testdata/hang"} {
		session.WriteString("\x1b[2m$\x1b[0m " + line + "\n" + stdoutOf(t, line, "--color=always") + "\n")
	}
	expectCurrent(t, repository+"/docs/output.svg", picture(session.String()))
}

// picture draws text with ANSI colours as a terminal that wraps long lines would.
func picture(text string) string {
	const columns, cellWidth, cellHeight, border = 120, 8.4, 20, 20
	looks := map[string]string{
		"1": `font-weight="bold"`, "2": `opacity="0.6"`,
		"31": `fill="#ff7b72"`, "32": `fill="#7ee787"`, "33": `fill="#e3b341"`, "34": `fill="#79c0ff"`, "36": `fill="#56d4dd"`,
	}
	var body strings.Builder
	row := 0
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		column := 0
		row++
		for _, run := range regexp.MustCompile("(?:\x1b\\[([0-9;]*)m)?([^\x1b]*)").FindAllStringSubmatch(line, -1) {
			var look strings.Builder
			for code := range strings.SplitSeq(run[1], ";") {
				if looks[code] != "" {
					look.WriteString(" " + looks[code])
				}
			}
			for rest := []rune(run[2]); len(rest) > 0; {
				if column == columns {
					row, column = row+1, 0
				}
				fits := min(len(rest), columns-column)
				fmt.Fprintf(&body, `<text x="%.1f" y="%d" textLength="%.1f"%s>%s</text>`+"\n", border+float64(column)*cellWidth, border+row*cellHeight-6,
					float64(fits)*cellWidth, look.String(), strings.ReplaceAll(html.EscapeString(string(rest[:fits])), " ", "&#160;"))
				rest, column = rest[fits:], column+fits
			}
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%d" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="14" fill="#e6edf3">
<rect width="100%%" height="100%%" rx="8" fill="#0d1117"/>
%s</svg>
`, 2*border+columns*cellWidth, 2*border+row*cellHeight, body.String())
}
