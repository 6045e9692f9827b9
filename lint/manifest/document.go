package manifest

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"weak"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// A Document is one parsed value of a file, most often a Kubernetes object. It keeps its text and
// a few positions but not its tree, which is many times larger.
type Document struct {
	APIVersion string
	Kind       string
	// Template is the Helm template that a "# Source:" comment above the document names.
	Template string

	piece      piece
	directives []Directive
	// landmarks are the fields that most findings point at, which spares them a second parse.
	landmarks []landmark
	// root is kept only for an item of a List that could not be parsed item by item.
	root Node
	// recent is the tree of the last parse, until the collector takes it.
	recent atomic.Pointer[weak.Pointer[yaml.Node]]

	// located remembers each answer, since the scopes that share a file ask the same.
	located  map[string]Location
	locating sync.Mutex
}

type landmark struct {
	parent Path
	name   string
	mark   mark
}

// landmarkParents are the mappings whose fields are all landmarks.
var landmarkParents = []Path{{}, {"spec"}, {"spec", "template"}}

// A mark is where a field stands in its piece.
type mark struct {
	key, value point
	hasKey     bool
	// scalar says that the value is short enough to point at. For any other, the key is marked.
	scalar bool
}

func markOf(key, value *yaml.Node) mark {
	m := mark{value: pointOf(value), hasKey: key != nil}
	if m.hasKey {
		m.key = pointOf(key)
	}
	m.scalar = value.Kind == yaml.ScalarNode && value.Style&(yaml.LiteralStyle|yaml.FoldedStyle) == 0 && (value.Value != "" || value.Style != 0)
	if !m.hasKey && value.Kind == yaml.MappingNode && len(value.Content) > 0 {
		m.key, m.hasKey = pointOf(value.Content[0]), true
	}
	return m
}

func (d *Document) rememberLandmarks(root Node) {
	d.landmarks = make([]landmark, 0, root.Len()+root.Get("spec").Len()+root.Get("spec", "template").Len())
	for _, parent := range landmarkParents {
		mapping := root.Get(parent...)
		for i := 2*mapping.Len() - 2; mapping.Type() == Mapping && i >= 0; i -= 2 {
			key, value := mapping.node.Content[i], mapping.node.Content[i+1]
			d.landmarks = append(d.landmarks, landmark{parent, key.Value, markOf(key, value)})
		}
	}
}

// landmarkOf finds a field, or the nearest one above it, if that can be done without the tree.
func (d *Document) landmarkOf(path Path) (found mark, ok bool) {
	for depth := range path {
		parent := path[:depth]
		if d.landmarks == nil || !slices.ContainsFunc(landmarkParents, func(known Path) bool { return slices.Equal(known, parent) }) {
			return mark{}, false
		}
		i := slices.IndexFunc(d.landmarks, func(each landmark) bool { return each.name == path[depth] && len(each.parent) == depth })
		if i < 0 {
			found.scalar = false
			return found, depth > 0 && !IsIndex(path[depth])
		}
		found = d.landmarks[i].mark
	}
	return found, len(path) > 0
}

// File is the file that holds the document.
func (d *Document) File() *File { return d.piece.file }

// Text is the document's own stretch of its file.
func (d *Document) Text() string { return d.piece.text }

// Root returns the document's tree, most often by parsing it again.
func (d *Document) Root() Node {
	if d.root.node != nil {
		return d.root
	}
	if recent := d.recent.Load(); recent != nil {
		if node := recent.Value(); node != nil {
			return Node{node}
		}
	}
	root, _ := d.piece.parse() // It parsed before.
	d.recent.Store(new(weak.Make(root.node)))
	return root
}

// Locate finds the line to edit for the field at path: its value if that is a scalar, else its
// key. For an absent field it finds the nearest one above.
func (d *Document) Locate(path Path) Location { return d.locate(path, false) }

// LocateKey is Locate for the field's name.
func (d *Document) LocateKey(path Path) Location { return d.locate(path, true) }

// Problem turns a fault of the document into a problem with the input.
func (d *Document) Problem(fault Fault) Problem {
	if fault.InKey {
		return Problem{Location: d.LocateKey(fault.Path), Message: fault.Message}
	}
	location := d.Locate(fault.Path)
	// A value of the wrong type could be anything, a password included.
	location.Snippet = Snippet{}
	return Problem{Location: location, Message: fault.Message}
}

func (d *Document) locate(path Path, key bool) Location {
	d.locating.Lock()
	defer d.locating.Unlock()
	question := strconv.FormatBool(key) + strings.Join(path, "\x00")
	if location, ok := d.located[question]; ok {
		return location
	}
	m := d.find(path)
	m.scalar = m.scalar && !key
	location := d.piece.locateMark(m)
	location.Template = d.Template
	if origin := d.piece.file.Origin; origin != nil {
		location = origin.Trace(d, path, location)
	}
	if d.located == nil {
		d.located = map[string]Location{}
	}
	d.located[question] = location
	return location
}

func (d *Document) find(path Path) mark {
	if found, ok := d.landmarkOf(path); ok {
		return found
	}
	node := d.Root().node
	if node == nil {
		return mark{}
	}
	found := markOf(nil, node)
	for _, step := range path {
		key, value := child(node, step)
		if value == nil {
			found.scalar = false
			break
		}
		found, node = markOf(key, value), value
	}
	return found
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
