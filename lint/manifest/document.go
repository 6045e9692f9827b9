package manifest

import (
	"slices"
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

	// found remembers some answers that took a parse, since the scopes that share a file ask the same.
	found   []foundField
	finding sync.Mutex
}

type foundField struct {
	path Path
	mark mark
}

const mostFound = 16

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
			return rootNode(node)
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
	m := d.markAt(path)
	m.scalar = m.scalar && !key
	location := d.piece.locateMark(m)
	location.Template = d.Template
	if origin := d.piece.file.Origin; origin != nil {
		return origin.Trace(d, path, location)
	}
	return location
}

func (d *Document) markAt(path Path) mark {
	if m, ok := d.landmarkOf(path); ok {
		return m
	}
	d.finding.Lock()
	defer d.finding.Unlock()
	if i := slices.IndexFunc(d.found, func(each foundField) bool { return slices.Equal(each.path, path) }); i >= 0 {
		return d.found[i].mark
	}
	m := d.find(path)
	if len(d.found) < mostFound {
		d.found = append(d.found, foundField{slices.Clone(path), m})
	}
	return m
}

func (d *Document) find(path Path) mark {
	node := d.Root()
	if node.node == nil {
		return mark{}
	}
	found := markOf(Node{}, node)
	for _, step := range path {
		key, value := node.child(step)
		if value.node == nil {
			found.scalar = false
			break
		}
		found, node = markOf(key, value), value
	}
	return found
}
