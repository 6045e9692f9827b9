package helm

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/source/internal/tree"
)

// An origin traces the output of one chart.
type origin struct {
	chart   *Chart
	release Release
	// whole says that pdblint rendered the text, so that its lines mean nothing to the user.
	whole     bool
	templates sync.Map // name to func() *template
}

// PipedOrigin traces output of the chart that the user rendered, with values that are unknown.
func (c *Chart) PipedOrigin() manifest.Origin { return &origin{chart: c} }

type template struct {
	place
	source *tree.Source
	roots  []*line
}

func (o *origin) template(name string) *template {
	load, _ := o.templates.LoadOrStore(name, sync.OnceValue(func() *template {
		found, ok := o.chart.find(name)
		switch {
		case !ok:
			return nil
		case found.packed:
			return &template{place: found}
		}
		source := o.chart.tree.Source(found.file)
		return &template{found, source, outline(source.Text)}
	}))
	return load.(func() *template)()
}

// Trace gives a line only where no other one could have printed the field.
func (o *origin) Trace(doc *manifest.Document, path manifest.Path, rendered manifest.Location) manifest.Location {
	t := o.template(doc.Template)
	if t == nil {
		if o.whole {
			return rendered.Within(rendered.File)
		}
		return rendered
	}
	object := doc.Root()
	path = tree.Existing(object, path)
	var found []candidate
	for _, root := range t.roots {
		if len(path) > 0 && root.agrees(object, "kind") && root.agrees(object, "metadata", "name") {
			found = append(found, root.candidates(object, path, false)...)
		}
	}
	var confirmed []manifest.Location
	for _, each := range found {
		if value := o.valueOf(t, each, object, path); value != nil {
			location := t.locate(each)
			location.Value = value
			confirmed = append(confirmed, location)
		}
	}
	switch {
	case len(confirmed) == 1:
		return confirmed[0]
	case len(found) == 1 && !found[0].doubtful:
		return t.locate(found[0])
	default:
		return rendered.Within(o.chart.tree.Name(t.file))
	}
}

func (t *template) locate(found candidate) manifest.Location {
	text := t.source.Text
	switch {
	case found.key == item:
		return t.source.LocateText(found.start, found.start, found.end)
	case found.pattern == "" || strings.ContainsAny(found.pattern[:1], "{[|>"):
		return t.source.LocateText(found.start, found.start, found.start+max(0, strings.IndexByte(text[found.start:found.end], ':')))
	default:
		return t.source.LocateText(found.start, found.valueStart, found.end)
	}
}

// valueOf finds the value that a line plainly reads, if it is the one that was rendered.
func (o *origin) valueOf(t *template, found candidate, object manifest.Node, path manifest.Path) *manifest.Location {
	if !strings.Contains(found.pattern, emitted) {
		return nil
	}
	rendered := object.Get(path...)
	for _, read := range valuesRead(t.source.Text[found.valueStart:found.end], dotOf(found.arms)) {
		doc, at := o.lookUp(t.place, slices.Concat(read, found.rest))
		if doc != nil && tree.SameValue(doc.Root().Get(at...), rendered) && (rendered.Type() < manifest.List || doc.Root().Get(at...).Len() > 0) {
			return new(doc.Locate(at))
		}
	}
	return nil
}

// lookUp finds the values file that decides a value: the user's last, then each chart's from the outermost in.
func (o *origin) lookUp(at place, path manifest.Path) (*manifest.Document, manifest.Path) {
	prefixed := func(depth int) manifest.Path {
		if path[0] == "global" {
			return path
		}
		return slices.Concat(at.aliases[depth:], path)
	}
	for _, assignments := range o.release.Set {
		if strings.Contains(","+assignments, ","+strings.Join(prefixed(0), ".")+"=") {
			return nil, nil
		}
	}
	has := func(file string, depth int) *manifest.Document {
		if doc := o.chart.tree.First(file); doc != nil && doc.Root().Get(prefixed(depth)...).Exists() {
			return doc
		}
		return nil
	}
	for _, file := range slices.Backward(o.release.Values) {
		if doc := has(file, 0); doc != nil {
			return doc, prefixed(0)
		}
	}
	for depth, chart := range at.charts {
		if doc := has(filepath.Join(chart.Dir, "values.yaml"), depth); doc != nil {
			return doc, prefixed(depth)
		}
	}
	return nil, nil
}

// Directives moves the comments, which helm keeps, to their lines in the template.
func (o *origin) Directives(doc *manifest.Document, kept []manifest.Directive) []manifest.Directive {
	if len(kept) == 0 {
		return nil
	}
	moved := slices.Clone(kept)
	for i := range moved {
		location := &moved[i].Location
		comment := location.Snippet.Marked
		if t := o.template(doc.Template); t != nil && !t.packed && strings.Count(t.source.Text, comment) == 1 {
			start := strings.Index(t.source.Text, comment)
			*location = t.source.LocateText(start, start, start+len(comment))
		} else {
			*location = o.Trace(doc, nil, *location)
		}
	}
	return moved
}
