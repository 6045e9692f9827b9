package cluster

import (
	"slices"
	"strings"

	"github.com/pdblint/pdblint/lint/manifest"
)

// parsePath reads a path such as metadata.labels[app.kubernetes.io/name].
func parsePath(text string) manifest.Path {
	var path manifest.Path
	for text != "" {
		var step string
		if rest, bracketed := strings.CutPrefix(text, "["); bracketed {
			step, text, _ = strings.Cut(rest, "]")
		} else if end := strings.IndexAny(text, ".["); end >= 0 {
			step, text = text[:end], text[end:]
		} else {
			step, text = text, ""
		}
		path, text = append(path, step), strings.TrimPrefix(text, ".")
	}
	return path
}

// A resource is a custom resource as a description sees it, at one item of a repeated part.
type resource struct {
	*reading
	item manifest.Path
	// copies is how many copies of the part there are.
	copies int64
}

// path resolves a described path. One that starts with "item" is inside the current item.
func (r resource) path(text string) manifest.Path {
	path := parsePath(text)
	if len(path) > 0 && path[0] == "item" && r.item != nil {
		return r.item.Child(path[1:]...)
	}
	return path
}

func (r resource) get(text string) manifest.Node {
	if text == "" {
		return manifest.Node{}
	}
	return r.root.Get(r.path(text)...)
}

// first resolves the first of several paths that is there, else the last of them.
func (r resource) first(texts []string) manifest.Path {
	if i := slices.IndexFunc(texts, func(text string) bool { return r.get(text).Exists() }); i >= 0 {
		return r.path(texts[i])
	}
	return r.path(texts[len(texts)-1])
}

func (r resource) holds(condition Condition) bool {
	has := func(path, values string) bool {
		node := r.get(path)
		return node.Exists() && (values == "*" || slices.Contains(strings.Split(values, "|"), node.Text()))
	}
	for path, values := range condition.When {
		if !has(path, values) {
			return false
		}
	}
	for path, values := range condition.Unless {
		if has(path, values) {
			return false
		}
	}
	return true
}

// expand replaces each {path} by its field's value, and {copy} by the number of the only copy.
func (r resource) expand(text string) string {
	var expanded strings.Builder
	for {
		before, rest, opened := strings.Cut(text, "{")
		path, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return expanded.String() + text
		}
		value := r.get(path).Text()
		if path == "copy" && r.copies == 1 {
			value = "0"
		}
		if value == "" {
			return unknownValue
		}
		expanded.WriteString(before + value)
		text = after
	}
}

func (r resource) expandLabels(described map[string]string) map[string]string {
	expanded := make(map[string]string, len(described))
	for key, value := range described {
		expanded[key] = r.expand(value)
	}
	return expanded
}
