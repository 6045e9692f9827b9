package manifest

import (
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// DirectivePrefix opens a comment that is meant for pdblint.
const DirectivePrefix = "pdblint:"

// A Directive is a "# pdblint:..." comment.
type Directive struct {
	// Text is what follows the prefix.
	Text     string
	Location Location
}

// Directives returns the document's comments for pdblint, those in its sources included.
func (d *Document) Directives() []Directive {
	if origin := d.piece.file.Origin; origin != nil {
		return origin.Directives(d, d.directives)
	}
	return d.directives
}

// directivesIn finds the directives of a piece whose tree is root.
func directivesIn(p piece, root Node) []Directive {
	if p.syntax == jsonValue || !strings.Contains(p.text, DirectivePrefix) {
		return nil
	}
	quoted := scalarsWithDirective(root.node, nil)
	var directives []Directive
	for rest := p; rest.text != ""; {
		line := lineAt(rest.text, 0)
		if start, text, ok := directiveOnLine(line); ok && !strings.Contains(string(quoted), DirectivePrefix+unquotedPart(text)) {
			location := rest.locate(start, start, len(strings.TrimRight(line, " \t")))
			directives = append(directives, Directive{Text: text, Location: location})
		}
		rest = rest.skip(min(len(line)+1, len(rest.text)))
	}
	return directives
}

// directiveOnLine finds "# pdblint:" where a comment could start.
func directiveOnLine(line string) (start int, text string, ok bool) {
	before, text, ok := strings.Cut(line, DirectivePrefix)
	before = strings.TrimRight(before, " \t")
	lead := strings.TrimRight(before, "#")
	opensComment := lead != before && (lead == "" || strings.HasSuffix(lead, " ") || strings.HasSuffix(lead, "\t"))
	return len(lead), strings.TrimSpace(text), ok && opensComment
}

// unquotedPart cuts text where it would end if it stood in a quoted scalar.
func unquotedPart(text string) string {
	if end := strings.IndexAny(text, `"'\`); end >= 0 {
		return text[:end]
	}
	return text
}

// scalarsWithDirective gathers values that only look like directives, such as a line of a script.
func scalarsWithDirective(node *yaml.Node, found []byte) []byte {
	if node == nil {
		return found
	}
	if strings.Contains(node.Value, DirectivePrefix) {
		found = append(append(found, node.Value...), '\n')
	}
	for _, child := range node.Content {
		found = scalarsWithDirective(child, found)
	}
	return found
}

// templateOf reads the comment that Helm puts above each document.
func templateOf(text string) string {
	const marker = "# Source: "
	template := ""
	for line := range strings.Lines(text[:contentStart(text)]) {
		if name, ok := strings.CutPrefix(line, marker); ok {
			template = strings.TrimSpace(name)
		}
	}
	return template
}
