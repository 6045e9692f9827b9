package manifest

import (
	"slices"
	"strings"

	"github.com/pdblint/pdblint/lint/internal/parallel"
)

// A Reader makes what its caller keeps of each object. It is called from several goroutines.
type Reader[T any] interface {
	// Wants reports whether objects of this type matter. The others are passed over, unparsed if possible.
	Wants(apiVersion, kind string) bool
	Read(doc *Document, root Node) (T, []Fault)
}

// Contents is what a file holds.
type Contents[T any] struct {
	Objects []T
	// Count is the number of Kubernetes objects, wanted or not.
	Count    int
	Problems []Problem
	// Strays are documents that are not Kubernetes objects. Among objects they are a mistake;
	// without any, the file is something else.
	Strays []Problem
	// Unread lists the kinds that broken documents seem to be of.
	Unread []string
}

func (c *Contents[T]) add(other Contents[T]) {
	c.Objects = append(c.Objects, other.Objects...)
	c.Count += other.Count
	c.Problems = append(c.Problems, other.Problems...)
	c.Strays = append(c.Strays, other.Strays...)
	c.Unread = append(c.Unread, other.Unread...)
}

// Read parses a file's wanted objects on all cores. One broken document does not stop the others.
func Read[T any](file *File, reader Reader[T]) Contents[T] {
	var all Contents[T]
	pieces := split(file)
	for i, contents := range parallel.Map(pieces, reading[T]{reader}.document) {
		if i == 0 && contents.Count == 0 && isChatter(pieces[0].text) {
			contents.Strays = nil
		}
		all.add(contents)
	}
	return all
}

// Parse returns every document of a file that is not a stream of objects, such as a configuration.
func Parse(file *File) ([]*Document, []Problem) {
	var documents []*Document
	var problems []Problem
	for _, p := range split(file) {
		root, problem := p.parse()
		if problem != nil {
			problems = append(problems, *problem)
		} else if root.Exists() {
			documents = append(documents, &Document{
				APIVersion: root.Get("apiVersion").Text(), Kind: root.Get("kind").Text(),
				piece: p, root: root, directives: directivesIn(p, root),
			})
		}
	}
	return documents, problems
}

type reading[T any] struct{ reader Reader[T] }

// An envelope is what a document passes on to the objects inside it.
type envelope struct {
	// apiVersion and kind are for the items of a typed List, which may omit their own.
	apiVersion, kind string
	template         string
	directives       []Directive
	// shared says that several objects stand in one piece.
	shared bool
}

func isList(kind string) bool { return strings.HasSuffix(kind, "List") }

func (e envelope) ofList(apiVersion, kind string) envelope {
	e.apiVersion, e.kind = apiVersion, strings.TrimSuffix(kind, "List")
	return e
}

func (r reading[T]) document(p piece) Contents[T] {
	outer := envelope{template: templateOf(p.text)}
	if p.syntax == jsonValue {
		if list, items, ok := splitJSONList(p); ok {
			contents, _ := r.items(items, outer.ofList(list.apiVersion, list.kind))
			return contents
		}
	} else if seen, ok := peek(p.text, "items"); ok {
		if !isList(seen.kind) && !r.reader.Wants(seen.apiVersion, seen.kind) {
			return Contents[T]{Count: 1}
		}
		p.plain = true
		if contents, ok := r.itemByItem(p, seen, outer); ok {
			return contents
		}
	}
	contents, _ := r.whole(p, outer)
	return contents
}

// itemByItem reads a YAML List without ever holding its whole tree.
func (r reading[T]) itemByItem(p piece, list glance, outer envelope) (Contents[T], bool) {
	if !isList(list.kind) || list.blockEnd == 0 {
		return Contents[T]{}, false
	}
	parts := p.cut([]int{list.blockStart, list.blockEnd}, yamlDocument)
	items, ok := splitItems(parts[1])
	head, headProblem := parts[0].parse()
	tail, tailProblem := parts[2].parse()
	kind := head.Get("kind").Text() + tail.Get("kind").Text()
	if !ok || headProblem != nil || tailProblem != nil || kind != list.kind || strings.Contains(parts[2].text, "*") {
		return Contents[T]{}, false
	}
	outer.directives = directivesIn(parts[0], head)
	contents, parsed := r.items(items, outer.ofList(list.apiVersion, list.kind))
	// An item that fails alone may use another item's anchor.
	return contents, parsed || len(p.text) > MaxDocumentSize
}

func (r reading[T]) items(items []piece, list envelope) (all Contents[T], parsed bool) {
	type result struct {
		contents Contents[T]
		parsed   bool
	}
	parsed = true
	for _, item := range parallel.Map(items, func(p piece) result {
		contents, parsed := r.whole(p, list)
		return result{contents, parsed}
	}) {
		all.add(item.contents)
		parsed = parsed && item.parsed
	}
	if list.apiVersion != "" {
		all.Count = max(all.Count, min(len(items), 1))
	}
	return all, parsed
}

func (r reading[T]) whole(p piece, outer envelope) (contents Contents[T], parsed bool) {
	root, problem := p.parse()
	if problem != nil {
		return r.broken(p, *problem), false
	}
	outer.directives = slices.Concat(outer.directives, directivesIn(p, root))
	r.value(p, root, outer, &contents)
	return contents, true
}

// value reads one object, or each item of a List.
func (r reading[T]) value(p piece, root Node, outer envelope, into *Contents[T]) {
	if !root.Exists() {
		return
	}
	doc := &Document{
		APIVersion: root.Get("apiVersion").Text(), Kind: root.Get("kind").Text(),
		Template: outer.template, piece: p, directives: outer.directives, root: root,
	}
	if doc.Kind == "" && outer.kind != "" {
		doc.APIVersion, doc.Kind = outer.apiVersion, outer.kind
	}
	wanted := doc.Kind != "" && r.reader.Wants(doc.APIVersion, doc.Kind)
	switch items := root.Get("items"); {
	case secondKind(root).Exists():
		into.Problems = append(into.Problems, missingSeparator(p, root))
		for key, value := range root.Entries() {
			if key == "kind" {
				into.Unread = append(into.Unread, value.Text())
			}
		}
	case root.Type() == List:
		r.sharedItems(p, root, outer, into)
	case isList(doc.Kind) && (items.Type() == List || doc.Kind == "List" && !items.Exists()):
		r.sharedItems(p, items, outer.ofList(doc.APIVersion, doc.Kind), into)
	case !wanted && (doc.Kind == "" || doc.APIVersion == ""):
		r.stray(doc, root, into)
	case !wanted:
		into.Count++
	default:
		into.Count++
		if doc.landmarks = landmarksOf(root); !outer.shared {
			doc.root = Node{}
		}
		object, faults := r.reader.Read(doc, root)
		into.Objects = append(into.Objects, object)
		for _, fault := range faults {
			into.Problems = append(into.Problems, doc.Problem(fault))
		}
	}
}

// sharedItems reads the items of a List that was parsed whole. A comment goes with the item that
// it stands in or just above, and with all of them if it is above the first.
func (r reading[T]) sharedItems(p piece, items Node, list envelope, into *Contents[T]) {
	p, list.shared = p.indexed(), true
	remaining := list.directives
	above := func(i int) (taken []Directive) {
		count := len(remaining)
		if count > 0 && i < items.Len() {
			item := items.at(i).point()
			start := p.position(commentsAbove(p.text, p.offset(point{item.line, 1}), int(item.column))).Line
			for count > 0 && remaining[count-1].Location.Line >= start {
				count--
			}
		}
		taken, remaining = remaining[:count], remaining[count:]
		return taken
	}
	common := above(0)
	for i, item := range items.Items() {
		list.directives = slices.Concat(common, above(i+1))
		r.value(p, item, list, into)
	}
}
