package manifest

import (
	"strings"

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
	// shallow holds the fields that most findings point at, which spares them a second parse.
	shallow []shallowField
	// root is kept only for an item of a List that could not be parsed item by item.
	root Node
}

type shallowField struct {
	section, name string
	mark          mark
}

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

func (d *Document) rememberShallowFields(root Node) {
	d.shallow = make([]shallowField, 0, root.Get("spec").Len()+1)
	if key, value := child(root.Get("metadata").node, "name"); key != nil {
		d.shallow = append(d.shallow, shallowField{"metadata", "name", markOf(key, value)})
	}
	if spec := root.Get("spec"); spec.Type() == Mapping {
		for i := len(spec.node.Content) - 2; i >= 0; i -= 2 {
			key, value := spec.node.Content[i], spec.node.Content[i+1]
			d.shallow = append(d.shallow, shallowField{"spec", key.Value, markOf(key, value)})
		}
	}
}

// File is the file that holds the document.
func (d *Document) File() *File { return d.piece.file }

// Text is the document's own stretch of its file.
func (d *Document) Text() string { return d.piece.text }

// Root parses the document again.
func (d *Document) Root() Node {
	if d.root.node != nil {
		return d.root
	}
	root, _ := d.piece.parse() // It parsed before.
	return root
}

// Locate finds the line to edit for the field at path: its value if that is a scalar, else its
// key. For an absent field it finds the nearest one above.
func (d *Document) Locate(path Path) Location {
	return d.trace(path, d.find(path))
}

// LocateKey is Locate for the field's name.
func (d *Document) LocateKey(path Path) Location {
	m := d.find(path)
	m.scalar = false
	return d.trace(path, m)
}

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

func (d *Document) trace(path Path, m mark) Location {
	location := d.piece.locateMark(m)
	location.Template = d.Template
	if origin := d.piece.file.Origin; origin != nil {
		return origin.Trace(d, path, location)
	}
	return location
}

func (d *Document) find(path Path) mark {
	if len(path) == 2 {
		for _, field := range d.shallow {
			if field.name == path[1] && field.section == path[0] {
				return field.mark
			}
		}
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
