package manifest

import (
	"regexp"
	"strings"
	"sync"

	"sigs.k8s.io/kustomize/kyaml/yaml"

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
	for i, contents := range parallel.Map(split(file), reading[T]{reader}.document) {
		if i == 0 && contents.Count == 0 {
			// Helm prints "Pulled:" lines and warnings ahead of the first "---".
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
	outer.directives = append(directivesIn(p, root), outer.directives...)
	r.value(p, root, outer, &contents)
	return contents, true
}

var kindField = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)(?:^|[\s{,])["']?kind["']?: *["']?(\w+)`)
})

func (r reading[T]) broken(p piece, problem Problem) Contents[T] {
	if !strings.Contains(p.text, "apiVersion") && !strings.Contains(p.text, "kind") {
		return Contents[T]{Strays: []Problem{problem}}
	}
	contents := Contents[T]{Problems: []Problem{problem}}
	for _, match := range kindField().FindAllStringSubmatch(p.text[:min(len(p.text), 64<<10)], 20) {
		contents.Unread = append(contents.Unread, match[1])
	}
	if p.file.Origin != nil {
		doc := &Document{piece: p, Template: templateOf(p.text)}
		contents.Problems[0].Location = p.file.Origin.Trace(doc, nil, problem.Location)
	}
	return contents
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
	case secondKind(root) != nil:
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
		doc.landmarks = landmarksOf(root)
		object, faults := r.reader.Read(doc, root)
		into.Objects = append(into.Objects, object)
		for _, fault := range faults {
			into.Problems = append(into.Problems, doc.Problem(fault))
		}
		if !outer.shared {
			doc.root = Node{}
		}
	}
}

// sharedItems reads the items of a List that was parsed whole. A comment goes with the item that
// it stands in or just above.
func (r reading[T]) sharedItems(p piece, items Node, list envelope, into *Contents[T]) {
	list.shared = true
	remaining := list.directives
	for i, item := range items.Items() {
		own := len(remaining)
		if next := items.node.Content[i+1:]; own > 0 && len(next) > 0 {
			start := p.offset(point{int32(next[0].Line), 1})
			end := p.position(commentsAbove(p.text, start, next[0].Column)).Line
			for own > 0 && remaining[own-1].Location.Line >= end {
				own--
			}
		}
		list.directives, remaining = remaining[:own], remaining[own:]
		r.value(p, item, list, into)
	}
}

// stray sorts a document without a type into a damaged object or something else altogether.
func (r reading[T]) stray(doc *Document, root Node, into *Contents[T]) {
	location := doc.Locate(nil)
	location.Snippet = Snippet{}
	if named := root.Get("metadata", "name").Exists() && root.Get("spec").Exists(); named && doc.Kind != doc.APIVersion {
		missing := "kind"
		if doc.Kind != "" {
			missing = "apiVersion"
		}
		into.Problems = append(into.Problems, Problem{Location: location, Message: "the object has no " + missing})
		into.Unread = append(into.Unread, doc.Kind)
		return
	}
	into.Strays = append(into.Strays, Problem{
		Location: location,
		Message:  "this document is not a Kubernetes object: it needs apiVersion and kind",
	})
}

// secondKind finds the key at which a second object begins inside one document.
func secondKind(root Node) *yaml.Node {
	if root.Type() != Mapping {
		return nil
	}
	var first [3]*yaml.Node
	var repeated *yaml.Node
	kinds := 0
	for i := 0; i < len(root.node.Content); i += 2 {
		key := root.node.Content[i]
		for slot, name := range [...]string{"kind", "apiVersion", "metadata"} {
			if key.Value != name {
				continue
			}
			if first[slot] != nil && repeated == nil {
				repeated = key
			}
			first[slot] = key
			if slot == 0 {
				kinds++
			}
		}
	}
	if kinds < 2 {
		return nil
	}
	return repeated
}

func missingSeparator(p piece, root Node) Problem {
	return Problem{
		Location: p.position(p.offset(pointOf(secondKind(root)))),
		Message:  "a second object starts here, so a line with --- is missing above it",
	}
}
