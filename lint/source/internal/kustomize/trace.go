package kustomize

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/source/internal/tree"
)

// An origin traces the output of one build.
type origin struct {
	graph *Graph
	// root is nil for output that was piped in, whose patches are unknown.
	root *Kustomization
	// dir is what the origin annotations are relative to.
	dir string
	// commented says that a file of the build holds a directive.
	commented bool
}

// PipedOrigin traces output with origin annotations that was built in the working folder.
func (g *Graph) PipedOrigin() manifest.Origin { return &origin{graph: g, dir: g.tree.Dir} }

// A written is a value as it stands in a source file.
type written struct {
	doc  *manifest.Document
	path manifest.Path
}

func (w written) node() manifest.Node { return w.doc.Root().Get(w.path...) }

func (w written) child(steps ...string) written { return written{w.doc, w.path.Child(steps...)} }

// follow descends along a path of the built object. A list item is known by its name, since
// patches reorder them.
func (w written) follow(built manifest.Node, path manifest.Path) (written, bool) {
	for _, step := range path {
		here, next := w.node(), built.Get(step)
		if name := next.Get("name").Text(); built.Type() == manifest.List && name != "" {
			step = ""
			for i, item := range here.Items() {
				if item.Get("name").Text() == name {
					step = strconv.Itoa(i)
				}
			}
		} else if built.Type() == manifest.List && here.Len() != built.Len() {
			return written{}, false
		}
		if w, built = w.child(step), next; !w.node().Exists() {
			return written{}, false
		}
	}
	return w, true
}

// A lineage is the way of one object from its file to the output.
type lineage struct {
	file string
	base written
	// layers are the kustomizations that handled it, outermost first.
	layers []*Kustomization
	// names are all that it had on the way.
	names []string
}

func (o *origin) lineageOf(doc *manifest.Document, built manifest.Node) (lineage, bool) {
	annotation, _ := manifest.Parse(manifest.NewFile("", built.Get("metadata", "annotations", "config.kubernetes.io/origin").Text()))
	if len(annotation) != 1 || annotation[0].Root().Get("repo").Exists() {
		return lineage{}, false
	}
	file, ok := o.sourceFile(annotation[0].Root().Get("path").Text())
	if !ok {
		return lineage{}, false
	}
	found := lineage{file: file}
	name, objects := built.Get("metadata", "name").Text(), o.graph.objectsIn(file)
	for _, chain := range o.chains(o.root, file, nil) {
		found.layers, found.names = layersOf(chain), []string{name}
		for _, layer := range found.layers {
			inner := strings.TrimSuffix(strings.TrimPrefix(found.names[len(found.names)-1], layer.spec.NamePrefix), layer.spec.NameSuffix)
			found.names = append(found.names, inner)
		}
		if named := objects[doc.Kind+"/"+found.names[len(found.names)-1]]; len(named) == 1 {
			found.base = named[0]
			return found, true
		}
	}
	if named := objects[doc.Kind+"/"+name]; len(named) == 1 {
		found.base = named[0]
	} else if ofKind := objects[doc.Kind]; len(ofKind) == 1 {
		found.base = ofKind[0]
		found.names = append(found.names, ofKind[0].node().Get("metadata", "name").Text())
	}
	return found, true
}

// sourceFile finds an annotation's path. In piped output it is relative to an unknown folder, most
// often the working folder or an overlay below it.
func (o *origin) sourceFile(path string) (string, bool) {
	for {
		file := tree.Real(filepath.Join(o.dir, path))
		if (o.root != nil || o.graph.tree.Contains(file)) && o.graph.tree.Source(file) != nil {
			return file, true
		}
		var climbed bool
		if path, climbed = strings.CutPrefix(path, "../"); !climbed || o.root != nil {
			return "", false
		}
	}
}

// mostChains bounds the ways that are tried from a kustomization to one file.
const mostChains = 64

// chains lists the ways from k to the kustomization that names file.
func (o *origin) chains(k *Kustomization, file string, above []*Kustomization) [][]*Kustomization {
	if k == nil || slices.Contains(above, k) {
		return nil
	}
	above = append(slices.Clip(above), k)
	if slices.Contains(k.Files, file) {
		return [][]*Kustomization{above}
	}
	var found [][]*Kustomization
	for _, included := range k.Includes {
		if len(found) < mostChains {
			found = append(found, o.chains(included, file, above)...)
		}
	}
	return found
}

// layersOf adds to a chain the components that act on what passes through it, the last to act first.
func layersOf(chain []*Kustomization) []*Kustomization {
	var layers []*Kustomization
	var add func(k, next *Kustomization)
	add = func(k, next *Kustomization) {
		layers = append(layers, k)
		for _, included := range slices.Backward(k.Includes) {
			if included == next && next.IsComponent() {
				break
			}
			if included.IsComponent() && !slices.Contains(layers, included) {
				add(included, nil)
			}
		}
	}
	for i, k := range chain {
		add(k, append(chain[i+1:len(chain):len(chain)], nil)[0])
	}
	return layers
}

// objectsIn indexes a source file's objects by "kind" and by "kind/name".
func (g *Graph) objectsIn(file string) map[string][]written {
	load, _ := g.objects.LoadOrStore(file, sync.OnceValue(func() map[string][]written {
		objects := map[string][]written{}
		add := func(object written) {
			kind := object.node().Get("kind").Text()
			name := kind + "/" + object.node().Get("metadata", "name").Text()
			objects[kind], objects[name] = append(objects[kind], object), append(objects[name], object)
		}
		for _, doc := range g.tree.Source(file).Documents() {
			add(written{doc: doc})
			for i := range doc.Root().Get("items").Items() {
				add(written{doc, manifest.Path{"items"}.Index(i)})
			}
		}
		return objects
	}))
	return load.(func() map[string][]written)()
}

// Trace gives a line only where it holds the very value that was built.
func (o *origin) Trace(doc *manifest.Document, path manifest.Path, rendered manifest.Location) manifest.Location {
	built := doc.Root()
	line, ok := o.lineageOf(doc, built)
	if !ok {
		if o.root == nil {
			return rendered
		}
		return rendered.Within(rendered.File)
	}
	path = tree.Existing(built, path)
	value := built.Get(path...)
	inBase, isInBase := written{}, false
	if line.base.doc != nil {
		inBase, isInBase = line.base.follow(built, path)
	}
	identifies := slices.Equal(path, manifest.Path{"metadata", "name"}) || slices.Equal(path, manifest.Path{"kind"})
	if isInBase && (identifies || value.Type() >= manifest.List) {
		return inBase.doc.Locate(inBase.path)
	}
	last, isSet := o.lastSetter(line, built, path)
	if !isSet {
		last, isSet = inBase, isInBase
	}
	if isSet && tree.SameValue(last.node(), value) {
		return last.doc.Locate(last.path)
	}
	return rendered.Within(o.graph.tree.Name(line.file))
}

// Directives finds the comments in the object's file and in its patches, since a build drops them.
func (o *origin) Directives(doc *manifest.Document, kept []manifest.Directive) []manifest.Directive {
	if !o.commented {
		return kept
	}
	built := doc.Root()
	line, _ := o.lineageOf(doc, built)
	var directives []manifest.Directive
	if line.base.doc != nil {
		directives = append(directives, line.base.doc.Directives()...)
	}
	for _, layer := range line.layers {
		for _, patch := range o.graph.patchesOf(layer) {
			if patch.targets(line, built) {
				directives = append(directives, patch.doc.Directives()...)
			}
		}
	}
	return directives
}
