package manifest

import (
	"regexp"
	"strings"
	"sync"
)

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
func secondKind(root Node) Node {
	if root.Type() != Mapping {
		return Node{}
	}
	var seen [3]bool
	var repeated Node
	kinds := 0
	for i := 0; i < len(root.node.Content); i += 2 {
		key := root.at(i)
		for slot, name := range [...]string{"kind", "apiVersion", "metadata"} {
			if key.node.Value != name {
				continue
			}
			if seen[slot] && !repeated.Exists() {
				repeated = key
			}
			seen[slot] = true
			if slot == 0 {
				kinds++
			}
		}
	}
	if kinds < 2 {
		return Node{}
	}
	return repeated
}

func missingSeparator(p piece, root Node) Problem {
	return Problem{
		Location: p.position(p.offset(secondKind(root).point())),
		Message:  "a second object starts here, so a line with --- is missing above it",
	}
}

// isChatter reports whether text could be what Helm prints ahead of the first "---", such as
// "Pulled:" lines and warnings, and is neither an error nor the end of an object.
func isChatter(text string) bool {
	for line := range strings.Lines(text) {
		if key, _, _ := strings.Cut(strings.TrimSpace(line), ":"); key == "Error" || key == "spec" || key == "metadata" || key == "apiVersion" {
			return false
		}
	}
	return true
}

// WithoutQuotedText cuts another program's YAML error where it starts to quote a manifest, which could be a Secret.
func WithoutQuotedText(message string) string {
	for _, opening := range []string{"anchor '", "map[", "!!str `"} {
		if before, _, quotes := strings.Cut(message, opening); quotes {
			message = before + strings.Trim(opening, "'[`") + "…"
		}
	}
	return message
}
