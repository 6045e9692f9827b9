package kustomize

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/source/internal/tree"
)

// A patch is one strategic merge patch, or one list of JSON patch operations.
type patch struct {
	doc *manifest.Document
	// target is absent for a strategic merge patch that names its own object.
	target manifest.Node
}

// patchesOf lists a kustomization's patches in the order in which they are applied.
func (g *Graph) patchesOf(k *Kustomization) []patch {
	load, _ := g.patches.LoadOrStore(k, sync.OnceValue(func() []patch {
		doc := g.tree.First(k.File)
		if doc == nil {
			return nil
		}
		var patches []patch
		for _, list := range []string{"patchesStrategicMerge", "patches", "patchesJson6902"} {
			for i, entry := range doc.Root().Get(list).Items() {
				for _, each := range g.patchDocuments(k, written{doc, manifest.Path{list}.Index(i)}) {
					patches = append(patches, patch{each, entry.Get("target")})
				}
			}
		}
		return patches
	}))
	return load.(func() []patch)()
}

func (g *Graph) patchDocuments(k *Kustomization, entry written) []*manifest.Document {
	file, inline := entry, entry
	if entry.node().Type() == manifest.Mapping {
		file, inline = entry.child("path"), entry.child("patch")
	}
	if name := file.node().Text(); name != "" {
		if source := g.tree.Source(filepath.Join(k.Dir, name)); source != nil {
			return source.Documents()
		}
	}
	documents, _ := manifest.Parse(inPlace(inline))
	return documents
}

// inPlace returns an inline patch as a file of its own in which it has the same lines and columns.
// Only a literal block has them; any other points at where it begins.
func inPlace(inline written) *manifest.File {
	file, value := inline.doc.File(), inline.node().Text()
	start := inline.doc.LocateKey(inline.path)
	own := strings.Split(strings.TrimRight(value, "\n"), "\n")
	lines := strings.Split(file.Text, "\n")
	lines = lines[min(start.Line, len(lines)):]
	lines = lines[:min(len(own), len(lines))]
	if slices.EqualFunc(own, lines, func(a, b string) bool { return strings.TrimSpace(a) == strings.TrimSpace(b) }) {
		return manifest.NewFile(file.Name, strings.Repeat("\n", start.Line)+strings.Join(lines, "\n"))
	}
	quoted := manifest.NewFile(file.Name, value)
	quoted.Origin = fixed{start}
	return quoted
}

// fixed traces everything to one place.
type fixed struct{ location manifest.Location }

func (f fixed) Trace(*manifest.Document, manifest.Path, manifest.Location) manifest.Location {
	f.location.Snippet = manifest.Snippet{}
	return f.location
}

func (fixed) Directives(*manifest.Document, []manifest.Directive) []manifest.Directive { return nil }

func (p patch) targets(line lineage, built manifest.Node) bool {
	kind := built.Get("kind").Text()
	if !p.target.Exists() {
		own := p.doc.Root()
		return own.Get("kind").Text() == kind && slices.Contains(line.names, own.Get("metadata", "name").Text())
	}
	return matchesAny(p.target.Get("kind").Text(), kind) && matchesAny(p.target.Get("name").Text(), line.names...) &&
		selects(p.target.Get("labelSelector").Text(), built.Get("metadata", "labels")) &&
		selects(p.target.Get("annotationSelector").Text(), built.Get("metadata", "annotations"))
}

func matchesAny(pattern string, names ...string) bool {
	if pattern == "" || slices.Contains(names, pattern) {
		return true
	}
	if regexp.QuoteMeta(pattern) == pattern {
		return false
	}
	expression, err := regexp.Compile("^(?:" + pattern + ")$")
	return err == nil && slices.ContainsFunc(names, expression.MatchString)
}

func selects(text string, entries manifest.Node) bool {
	set := labels.Set{}
	for key, value := range entries.Entries() {
		set[key] = value.Text()
	}
	selector, err := labels.Parse(text)
	return err == nil && selector.Matches(set)
}

// sets finds where the patch gives a field its value.
func (p patch) sets(built manifest.Node, path manifest.Path) (written, bool) {
	operations := p.doc.Root()
	if operations.Type() != manifest.List {
		return written{doc: p.doc}.follow(built, path)
	}
	for i := operations.Len() - 1; i >= 0; i-- {
		operation := written{p.doc, manifest.Path{}.Index(i)}
		target := manifest.ParsePointer(operation.node().Get("path").Text())
		// "-" appends to a list, so it stands for the last item.
		if last := len(target) - 1; last >= 0 && last < len(path) && target[last] == "-" {
			target = target[:last].Index(built.Get(target[:last]...).Len() - 1)
		}
		if operation.node().Get("op").Text() != "test" && len(target) <= len(path) && slices.Equal(target, path[:len(target)]) {
			value := operation.child("value")
			if found, ok := value.follow(built.Get(target...), path[len(target):]); ok {
				return found, true
			}
			return operation.child("unknown"), true // It replaced, moved or copied what holds the field.
		}
	}
	return written{}, false
}

// lastSetter finds the last patch or transformer to set a field of the built object.
func (o *origin) lastSetter(line lineage, built manifest.Node, path manifest.Path) (written, bool) {
	for _, layer := range line.layers {
		if doc := o.graph.tree.First(layer.File); doc != nil {
			if found, ok := transformerSetting(written{doc: doc}, line, built, path); ok {
				return found, true
			}
		}
		for _, patch := range slices.Backward(o.graph.patchesOf(layer)) {
			if found, ok := patch.sets(built, path); ok && patch.targets(line, built) {
				return found, true
			}
		}
	}
	return written{}, false
}

// transformerSetting looks at the fields of a kustomization that act after its patches.
func transformerSetting(kustomization written, line lineage, built manifest.Node, path manifest.Path) (written, bool) {
	var candidates []written
	switch last := len(path) - 1; {
	case slices.Equal(path, manifest.Path{"spec", "replicas"}):
		for i, entry := range kustomization.node().Get("replicas").Items() {
			if slices.Contains(line.names, entry.Get("name").Text()) {
				candidates = append(candidates, written{kustomization.doc, manifest.Path{"replicas"}.Index(i).Child("count")})
			}
		}
	case slices.Equal(path, manifest.Path{"metadata", "namespace"}):
		candidates = append(candidates, kustomization.child("namespace"))
	case last > 0 && (path[last-1] == "labels" || path[last-1] == "matchLabels"):
		for i, entry := range kustomization.node().Get("labels").Items() {
			selectors, _ := entry.Get("includeSelectors").Bool()
			templates, _ := entry.Get("includeTemplates").Bool()
			if path[0] == "metadata" || selectors || templates && path[last-1] == "labels" {
				candidates = append(candidates, written{kustomization.doc, manifest.Path{"labels"}.Index(i).Child("pairs", path[last])})
			}
		}
		candidates = append(candidates, kustomization.child("commonLabels", path[last]))
	}
	for _, candidate := range slices.Backward(candidates) {
		if tree.SameValue(candidate.node(), built.Get(path...)) {
			return candidate, true
		}
	}
	return written{}, false
}
