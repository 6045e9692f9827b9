package helm

import (
	"sort"
	"strconv"
	"strings"

	"github.com/pdblint/pdblint/lint/manifest"
)

// A line is a key, a list item or a printing action of a template, with those nested below it. A
// template is not YAML, so this goes by indentation alone; the rendered document then confirms it.
type line struct {
	// key is item for a list item, and emitted for an action that prints whole lines.
	key    string
	indent int
	// pattern is the value's masked text.
	pattern string
	// These are offsets in the template. The value is empty for a key with lines below it.
	start, valueStart, end int
	arms                   []arm
	below                  []*line
}

const item = "-"

// outline returns a root for each document of a template.
func outline(text string) []*line {
	masked, scopes := mask(text)
	roots := []*line{{indent: -1}}
	open := []*line{roots[0]}
	add := func(next *line) {
		// A list may stand at its key's own indentation.
		for last := open[len(open)-1]; len(open) > 1 && (last.indent > next.indent || last.indent == next.indent && (next.key != item || last.key == item)); last = open[len(open)-1] {
			open = open[:len(open)-1]
		}
		open[len(open)-1].below = append(open[len(open)-1].below, next)
		if next.key != emitted {
			open = append(open, next)
		}
	}
	offset := 0
	for whole := range strings.Lines(masked) {
		lineStart := offset
		offset += len(whole)
		content, _, _ := strings.Cut(strings.TrimRight(whole, " \n"), " #")
		start := len(content) - len(strings.TrimLeft(content, " "))
		arms := scopes[sort.Search(len(scopes), func(i int) bool { return scopes[i].start > lineStart+start })-1].arms
		switch {
		case start == len(content) || content[start] == '#' || len(arms) > 0 && arms[len(arms)-1].elsewhere:
			continue
		case strings.HasPrefix(content[start:], "---"):
			roots = append(roots, &line{indent: -1})
			open = []*line{roots[len(roots)-1]}
			continue
		}
		for strings.HasPrefix(content[start:]+" ", "- ") {
			add(&line{key: item, indent: start, start: lineStart + start, valueStart: lineStart + start, end: lineStart + start + 1, arms: arms})
			start = len(content) - len(strings.TrimLeft(content[start+1:], " "))
		}
		if next := readLine(content, start, text[lineStart:offset]); next != nil {
			next.start, next.valueStart, next.end, next.arms = lineStart+start, lineStart+next.valueStart, lineStart+next.end, arms
			add(next)
		}
	}
	return roots
}

// readLine reads the masked content from start on. source is the same line as it is written. It
// returns nil for plain text, which has neither a key nor an action.
func readLine(content string, start int, source string) *line {
	content = content[:max(start, len(strings.TrimRight(content, " ")))]
	key, value, isKey := strings.Cut(content[start:]+" ", ": ")
	if !isKey {
		key, value, isKey = strings.Cut(content[start:]+" ", ":"+emitted)
		value = emitted + value
	}
	if !isKey && !strings.Contains(content[start:], emitted) {
		return nil
	}
	if !isKey || strings.Contains(key, emitted) {
		return &line{key: emitted, indent: printedIndent(source, start), pattern: emitted, valueStart: start, end: len(content)}
	}
	value = strings.TrimSpace(value)
	return &line{key: strings.Trim(key, `"'`), indent: start, pattern: value, valueStart: len(content) - len(value), end: len(content)}
}

// printedIndent is the indentation of the lines that an action prints.
func printedIndent(source string, column int) int {
	if last := strings.LastIndex(source, "indent "); last >= 0 {
		if words := strings.Fields(source[last:]); len(words) > 1 {
			if indent, err := strconv.Atoi(strings.TrimRight(words[1], ")-}")); err == nil {
				return indent
			}
		}
	}
	return column
}

// couldPrint reports whether the line's value could have come out as a rendered one.
func (l *line) couldPrint(value manifest.Node) bool {
	if value.Type() >= manifest.List || l.pattern == "" {
		return true
	}
	pattern := strings.Trim(l.pattern, `"'`)
	prefix, _, prints := strings.Cut(pattern, emitted)
	if !prints {
		return pattern == value.Text() || strings.Contains(pattern, "  ") // Blanks are where an if stood.
	}
	return strings.HasPrefix(value.Text(), strings.TrimSpace(prefix)) && strings.HasSuffix(value.Text(), strings.TrimSpace(pattern[strings.LastIndex(pattern, emitted)+1:]))
}

// agrees reports whether what the line says of a field below it, if anything, fits the rendered value.
func (l *line) agrees(rendered manifest.Node, path ...string) bool {
	if len(path) == 0 {
		return l.couldPrint(rendered)
	}
	says := false
	for _, below := range l.below {
		if below.key == path[0] {
			if says = true; below.agrees(rendered.Get(path[0]), path[1:]...) {
				return true
			}
		}
	}
	return !says || !rendered.Get(path[0]).Exists()
}

// couldBeItem tells a list's items apart by the fields that name them.
func (l *line) couldBeItem(rendered manifest.Node) bool {
	return l.agrees(rendered, "name") && l.agrees(rendered, "key") && l.agrees(rendered, "topologyKey")
}

// A candidate is a line that may have printed a field.
type candidate struct {
	*line
	// rest is the part of the field's path that lies inside what the line prints.
	rest manifest.Path
	// doubtful says that an action could have printed the field while this line did not print.
	doubtful bool
}

// candidates lists the lines below l that may have printed the field at path in rendered.
func (l *line) candidates(rendered manifest.Node, path manifest.Path, doubtful bool) []candidate {
	if len(path) == 0 {
		if !l.couldPrint(rendered) {
			return nil
		}
		return []candidate{{l, nil, doubtful}}
	}
	key, next := path[0], rendered.Get(path[0])
	if rendered.Type() == manifest.List {
		key = item
	}
	var found, actions []candidate
	for _, below := range l.below {
		if below.key == emitted && l.indent >= 0 {
			actions = append(actions, candidate{below, path, doubtful})
		}
		if below.key != key || key == item && !below.couldBeItem(next) {
			continue
		}
		found = append(found, below.candidates(next, path[1:], doubtful || l.hasRival(below, len(path) == 1 || key == item))...)
	}
	// The field may be inside the line's own value, printed or in flow style.
	if strings.Contains(l.pattern, emitted) || strings.Contains(l.pattern, path[len(path)-1]+":") {
		actions = append(actions, candidate{l, path, doubtful})
	}
	if len(found) == 0 {
		return actions
	}
	return found
}

// hasRival reports whether an action below l could print in the place of one of its lines.
func (l *line) hasRival(own *line, last bool) bool {
	for _, rival := range l.below {
		if rival.key == emitted && (excludes(rival.arms, own.arms) || last && l.indent >= 0 && (own.key == item || !implies(rival.arms, own.arms))) {
			return true
		}
	}
	return false
}
