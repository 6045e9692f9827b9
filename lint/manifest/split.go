package manifest

import "strings"

// split divides a file into its YAML documents and JSON values.
func split(file *File) []piece {
	var pieces []piece
	for _, document := range wholeFile(file).cut(documentStarts(file.Text), yamlDocument) {
		if values, ok := splitJSON(document); ok {
			pieces = append(pieces, values...)
		} else {
			pieces = append(pieces, document)
		}
	}
	return pieces
}

// documentStarts finds where each document after the first begins. YAML lets no scalar hold a line
// that starts with a marker, so this needs no parsing.
func documentStarts(text string) []int {
	var starts []int
	// Comments and directives ahead of a "---" belong to the document that it opens.
	begun := false
	for offset := 0; offset < len(text); {
		line := lineAt(text, offset)
		next := min(offset+len(line)+1, len(text))
		switch {
		case begun && (line == "" || line[0] == ' '):
		case isMarker(line, "---"):
			if begun {
				starts = append(starts, offset)
			}
			begun = true
		case isMarker(line, "..."):
			starts, begun = append(starts, next), false
		case !begun:
			begun = !isBlank(line) && line[0] != '%'
		}
		offset = next
	}
	return starts
}

func isMarker(line, marker string) bool {
	rest, ok := strings.CutPrefix(line, marker)
	return ok && (rest == "" || rest[0] == ' ' || rest[0] == '\t')
}

// isBlank reports whether a line holds nothing but a comment.
func isBlank(line string) bool {
	line = strings.TrimLeft(line, " \t")
	return line == "" || line[0] == '#'
}

// contentStart is the offset of the first line that is no marker or comment.
func contentStart(text string) int {
	offset := 0
	for offset < len(text) {
		line := lineAt(text, offset)
		bareMarker := (isMarker(line, "---") || isMarker(line, "...")) && isBlank(line[3:])
		if !isBlank(line) && !bareMarker {
			break
		}
		offset += len(line) + 1
	}
	return min(offset, len(text))
}

func hasOpeningMarker(text string) bool {
	head := text[:contentStart(text)]
	return strings.HasPrefix(head, "---") || strings.Contains(head, "\n---")
}

func indentOf(line string) int {
	indent := 0
	for indent < len(line) && line[indent] == ' ' {
		indent++
	}
	return indent
}

// startsItem reports whether text, which follows a line's indentation, opens a list item.
func startsItem(text string) bool { return isMarker(text, "-") }

// splitItems divides the value of a block sequence into its items, so that a List of any length
// parses in bounded memory and on all cores. A cut inside a quoted or bracketed value leaves an
// item that fails to parse; the caller then parses the List whole.
func splitItems(sequence piece) ([]piece, bool) {
	text := sequence.text
	var starts []int
	indent := -1
	for offset := 0; offset < len(text); {
		line := lineAt(text, offset)
		if depth := indentOf(line); indent < 0 || depth <= indent {
			switch {
			case isBlank(line):
			case !startsItem(line[depth:]) || depth < indent:
				return nil, false
			case indent < 0:
				indent = depth
			default:
				starts = append(starts, commentsAbove(text, offset, indent))
			}
		}
		offset += len(line) + 1
	}
	return sequence.cut(starts, yamlItem), indent >= 0
}

// commentsAbove moves the start of a line up over the comments that introduce it.
func commentsAbove(text string, offset, indent int) int {
	for offset > 0 {
		above := strings.LastIndexByte(text[:offset-1], '\n') + 1
		line := text[above:offset]
		if depth := indentOf(line); depth > indent || line[depth] != '#' {
			break
		}
		offset = above
	}
	return offset
}
