package manifest

import (
	"sort"
	"strconv"
	"strings"
)

const (
	unrenderedMessage   = "this is a template that has not been rendered"
	unrenderedHelp      = "lint the chart's folder, or pipe in the output of helm template"
	noBreakSpace        = "\u00a0"
	noBreakSpaceMessage = "the line has a no-break space in place of a plain one, as text copied from a web page often is"
)

// yamlProblem names the line and the cause of a syntax error. It quotes no text, which could be a secret.
func yamlProblem(p piece, err error) *Problem {
	lines := strings.SplitAfter(strings.TrimRight(p.text, "\n"), "\n")
	reported, cause := splitError(err)
	index := offendingLine(lines, reported, cause)
	line := lines[index]
	offset := len(strings.Join(lines[:index], ""))
	problem := &Problem{Location: p.position(offset + indentOf(line)), Message: "broken YAML: " + cause}

	switch content, above := line[indentOf(line):], lines[max(0, index-1)]; {
	case strings.HasPrefix(content, "```"):
		problem.Message = "this is a Markdown code fence, not YAML; remove the line"
	case strings.Contains(line, "{{") || strings.Contains(line, "{%"):
		problem.Message, problem.Help = unrenderedMessage, unrenderedHelp
	case strings.HasPrefix(strings.TrimSpace(content), "//") || strings.HasPrefix(strings.TrimSpace(above), "//"):
		problem.Message = "a comment starts with //, which neither JSON nor YAML allows"
	case strings.HasPrefix(content, "\t"):
		problem.Message = "broken YAML: the line is indented with a tab; YAML takes only spaces"
	case strings.Contains(line, noBreakSpace):
		problem.Message = noBreakSpaceMessage
	case strings.Contains(above, noBreakSpace):
		problem.Location = p.position(offset - len(above) + strings.Index(above, noBreakSpace))
		problem.Message = noBreakSpaceMessage
	case strings.Contains(p.text, "\n<<<<<<< "):
		problem.Location = p.position(strings.Index(p.text, "\n<<<<<<< ") + 1)
		problem.Message = "the file holds an unresolved merge conflict"
	case strings.Contains(line, "\x00"):
		problem.Message = "this is not UTF-8 text, nor UTF-16 with a byte order mark"
	case strings.Contains(cause, "anchor '"):
		problem.Message = "broken YAML: an alias names no anchor; quote a value that starts with *"
	case strings.Contains(cause, "exceeded max depth"):
		problem.Message = "the document is nested deeper than the limit of " + strconv.Itoa(MaxDepth) + " levels"
	}
	return problem
}

// splitError takes "yaml: line 7: cause" apart.
func splitError(err error) (line int, cause string) {
	cause = strings.TrimPrefix(err.Error(), "yaml: ")
	if rest, ok := strings.CutPrefix(cause, "line "); ok {
		var number string
		number, cause, _ = strings.Cut(rest, ": ")
		line, _ = strconv.Atoi(number)
	}
	return line, cause
}

// longestSearch bounds the lines that offendingLine parses again and again.
const longestSearch = 5000

// offendingLine returns the index of the first line that brings the error about. The parser
// reports where the enclosing block began, which can be far above it.
func offendingLine(lines []string, reported int, cause string) int {
	first := min(max(reported-1, 0), len(lines)-1)
	if len(lines) > longestSearch {
		return first
	}
	return first + sort.Search(len(lines)-1-first, func(i int) bool {
		_, err := decodeYAML(strings.Join(lines[:first+i+1], ""))
		if err == nil {
			return false
		}
		_, other := splitError(err)
		return other == cause
	})
}
