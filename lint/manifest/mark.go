package manifest

import (
	"hash/maphash"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// A mark is where a field stands in its piece.
type mark struct {
	key, value point
	hasKey     bool
	// scalar says that the value is short enough to point at. For any other, the key is marked.
	scalar bool
}

func markOf(key, value Node) mark {
	if key.node == nil && value.Type() == Mapping && value.Len() > 0 {
		key = value.at(0)
	}
	m := mark{value: value.point(), hasKey: key.node != nil}
	if m.hasKey {
		m.key = key.point()
	}
	node := value.node
	m.scalar = node.Kind == yaml.ScalarNode && node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) == 0 && (node.Value != "" || node.Style != 0)
	return m
}

// landmarkPaths are the fields that most findings point at. Each one's parent is among them.
var landmarkPaths = []Path{
	{"apiVersion"},
	{"kind"},
	{"metadata"},
	{"metadata", "name"},
	{"metadata", "namespace"},
	{"spec"},
	{"spec", "replicas"},
	{"spec", "minReplicas"},
	{"spec", "maxReplicas"},
	{"spec", "accessModes"},
	{"spec", "minAvailable"},
	{"spec", "maxUnavailable"},
	{"spec", "selector"},
	{"spec", "selector", "matchLabels"},
	{"spec", "strategy"},
	{"spec", "strategy", "rollingUpdate"},
	{"spec", "strategy", "rollingUpdate", "maxUnavailable"},
	{"spec", "template"},
	{"spec", "template", "spec"},
	{"spec", "template", "metadata"},
	{"spec", "template", "metadata", "labels"},
}

type landmark struct {
	mark
	// path is a position in landmarkPaths.
	path uint8
	// label, unless 0, is the hash of a key below that path, which is what the mark is of.
	label uint32
}

// mostLabels bounds the labels of one mapping that are landmarks.
const mostLabels = 16

func holdsLabels(path Path) bool {
	last := path[len(path)-1]
	return last == "labels" || last == "matchLabels"
}

func hashLabel(key string) uint32 { return uint32(maphash.String(recentSeed, key)) | 1 }

func landmarksOf(root Node) []landmark {
	found := make([]landmark, 0, 64)
	for i, path := range landmarkPaths {
		last := len(path) - 1
		key, value := root.Get(path[:last]...).child(path[last])
		if value.node == nil {
			continue
		}
		found = append(found, landmark{mark: markOf(key, value), path: uint8(i)})
		if holdsLabels(path) && value.Type() == Mapping && value.Len() <= mostLabels {
			// Of two equal keys the last one counts.
			for j := value.Len() - 1; j >= 0; j-- {
				name, label := value.entry(2 * j)
				found = append(found, landmark{markOf(name, label), uint8(i), hashLabel(name.node.Value)})
			}
		}
	}
	return slices.Clone(found)
}

// landmarkOf finds a field, or the nearest one above it, if that can be done without the tree.
func (d *Document) landmarkOf(path Path) (found mark, ok bool) {
	if d.landmarks == nil {
		return mark{}, false
	}
	parent := -1
	for depth, step := range path {
		known := slices.IndexFunc(landmarkPaths, func(each Path) bool { return slices.Equal(each, path[:depth+1]) })
		if known < 0 {
			found, ok = d.landmark(parent, hashLabel(step))
			return found, ok && depth == len(path)-1
		}
		m, written := d.landmark(known, 0)
		if !written {
			found.scalar = false
			return found, depth > 0
		}
		found, parent = m, known
	}
	return found, len(path) > 0
}

func (d *Document) landmark(path int, label uint32) (mark, bool) {
	for _, each := range d.landmarks {
		if int(each.path) == path && each.label == label {
			return each.mark, true
		}
	}
	return mark{}, false
}

func (p piece) locateMark(m mark) Location {
	value := p.offset(m.value)
	key := value
	if m.hasKey {
		key = p.offset(m.key)
	}
	switch {
	case m.scalar && (key > value || strings.Contains(p.text[key:value], "\n")):
		return p.locate(value, value, value+scalarWidth(p.text[value:]))
	case m.scalar:
		return p.locate(key, value, value+scalarWidth(p.text[value:]))
	case m.hasKey:
		return p.locate(key, key, key+scalarWidth(p.text[key:]))
	default:
		return p.position(value)
	}
}

// scalarWidth measures the scalar that text starts with, as far as its first line. Where a plain
// one might end, it does: too little is harmless, and too much could show a neighbour.
func scalarWidth(text string) int {
	text = text[:min(len(text), 4*longestSnippet)]
	text = lineAt(text, 0)
	if text == "" {
		return 0
	}
	if quote := text[0]; quote == '"' || quote == '\'' {
		for i := 1; i < len(text); i++ {
			if text[i] == quote {
				return i + 1
			}
			if text[i] == '\\' && quote == '"' {
				i++
			}
		}
		return len(text)
	}
	for _, end := range []string{",", "}", "]", " #", ": ", ":\t"} {
		text, _, _ = strings.Cut(text, end)
	}
	return len(strings.TrimRight(text, ": \t"))
}
