package manifest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Path leads from a document's root to a field. A list item's step is its index in decimal.
type Path []string

// Child returns the path of a field below p.
func (p Path) Child(steps ...string) Path { return slices.Concat(p, steps) }

// Index returns the path of a list item below p.
func (p Path) Index(i int) Path { return p.Child(strconv.Itoa(i)) }

// String gives "spec.containers[0].name".
func (p Path) String() string {
	var text strings.Builder
	for i, step := range p {
		if IsIndex(step) {
			text.WriteString("[" + step + "]")
			continue
		}
		if i > 0 {
			text.WriteByte('.')
		}
		text.WriteString(step)
	}
	return text.String()
}

// IsIndex reports whether a step of a path names a list item.
func IsIndex(step string) bool { return step != "" && strings.Trim(step, "0123456789") == "" }

// A Location is a stretch of one line. Columns count code points from 1, and EndColumn is
// exclusive. Line is 0 where only the file is known.
type Location struct {
	File      string
	Line      int
	Column    int
	EndColumn int
	Snippet   Snippet
	// Rendered says that the snippet is a renderer's output and not the file's own text.
	Rendered bool
	// Template is the Helm template that a "# Source:" comment names.
	Template string
	// Value is where a template reads the field's value from.
	Value *Location
}

// String gives "file:line:column".
func (l Location) String() string {
	if l.Line == 0 {
		return l.File
	}
	return fmt.Sprintf("%s:%d:%d", l.File, l.Line, l.Column)
}

// Within returns the location of rendered text that comes from an unknown line of file.
func (l Location) Within(file string) Location {
	return Location{File: file, Snippet: l.Snippet, Rendered: true, Template: l.Template}
}

// A Snippet is the text of one field. It never holds a neighbouring field, which could be a secret.
type Snippet struct {
	Before string
	Marked string
	After  string
}

// A Problem is input that could not be read, and so was not checked.
type Problem struct {
	Location Location
	Message  string
	Help     string
	// Unbuilt names the chart or kustomization that the problem keeps from being built.
	Unbuilt string
}

func (p Problem) Error() string {
	if p.Location.File == "" {
		return p.Message
	}
	return p.Location.String() + ": " + p.Message
}

// A Fault is something wrong with one field of a document.
type Fault struct {
	Path    Path
	Message string
	// InKey says that the field's name is at fault, not its value.
	InKey bool
}
