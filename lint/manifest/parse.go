package manifest

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// parse returns the piece's tree, with aliases and merge keys resolved. An empty piece gives an absent Node.
func (p piece) parse() (Node, *Problem) {
	if len(p.text) > MaxDocumentSize {
		return Node{}, p.tooLarge()
	}
	if p.plain && strings.HasSuffix(p.text, "\n") {
		if root := p.parseGrafted(); root.Exists() {
			return root, nil
		}
	}
	parse := parseYAML
	if p.syntax == jsonValue {
		parse = parseJSON
	}
	root, problem := parse(p)
	if root == nil {
		return Node{}, problem
	}
	return p.resolved(root)
}

func (p piece) resolved(root *yaml.Node) (Node, *Problem) {
	resolver := resolver{piece: p, budget: 1000 + MaxAliasGrowth*len(p.text)}
	if problem := resolver.resolve(root, 0); problem != nil {
		return Node{}, problem
	}
	return rootNode(root), nil
}

func (p piece) tooLarge() *Problem {
	if p.syntax == jsonValue {
		if problem := checkJSON(p); problem != nil {
			return problem
		}
	}
	return &Problem{
		Location: p.position(contentStart(p.text)),
		Message:  fmt.Sprintf("the document is larger than the limit of %d MiB", MaxDocumentSize>>20),
	}
}

func parseYAML(p piece) (*yaml.Node, *Problem) {
	if contentStart(p.text) == len(p.text) {
		return nil, nil
	}
	root, err := decodeYAML(p.text)
	if err != nil {
		return nil, yamlProblem(p, err)
	}
	return p.unwrapped(root), nil
}

// unwrapped takes a List's item out of the sequence of one that it parses as.
func (p piece) unwrapped(root *yaml.Node) *yaml.Node {
	if p.syntax == yamlItem && root != nil && len(root.Content) == 1 {
		return root.Content[0]
	}
	return root
}

var errSecondDocument = errors.New("a second document starts without a line of its own for ---")

func decodeYAML(text string) (*yaml.Node, error) {
	// kubectl too lets a stray byte, such as a Latin-1 letter in a comment, pass.
	if !utf8.ValidString(text) {
		text = strings.ToValidUTF8(text, "\uFFFD")
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var document, extra yaml.Node
	if err := decoder.Decode(&document); err != nil {
		if errors.Is(err, io.EOF) {
			return nil, nil
		}
		return nil, err
	}
	// The parser stops at the end of the first value, and only a second call meets what follows it.
	switch err := decoder.Decode(&extra); {
	case err == nil:
		return nil, errSecondDocument
	case !errors.Is(err, io.EOF):
		return nil, err
	}
	return document.Content[0], nil
}

// A resolver replaces aliases and merge keys, so that no later reader meets one, and holds the
// tree to the limits.
type resolver struct {
	piece  piece
	budget int
}

func (r *resolver) resolve(node *yaml.Node, depth int) *Problem {
	if r.budget--; r.budget < 0 {
		return r.refuse(node, fmt.Sprintf("aliases expand past the limit of %d values per byte of the document", MaxAliasGrowth), "")
	}
	if depth > MaxDepth {
		return r.refuse(node, fmt.Sprintf("the document is nested deeper than the limit of %d levels", MaxDepth), "")
	}
	if node.Kind == yaml.AliasNode {
		line, column := node.Line, node.Column
		*node = *node.Alias
		node.Line, node.Column = line, column
	}
	for _, child := range node.Content {
		if problem := r.resolve(child, depth+1); problem != nil {
			return problem
		}
	}
	if node.Kind == yaml.MappingNode {
		return r.resolveKeys(node)
	}
	return nil
}

func (r *resolver) resolveKeys(mapping *yaml.Node) *Problem {
	merges := false
	for i := 0; i < len(mapping.Content); i += 2 {
		switch key := mapping.Content[i]; {
		case key.Kind != yaml.ScalarNode:
			return r.refuse(mapping, unrenderedMessage, unrenderedHelp)
		case strings.HasPrefix(key.Value, noBreakSpace):
			return r.refuse(key, noBreakSpaceMessage, "")
		case key.Tag == yaml.MergeTag:
			merges = true
		}
	}
	if merges {
		mapping.Content = merged(mapping.Content)
	}
	return nil
}

// merged splices merged entries in where their key stood. The last of two equal keys wins, as in kubectl.
func merged(entries []*yaml.Node) []*yaml.Node {
	var spliced []*yaml.Node
	for entry := range slices.Chunk(entries, 2) {
		if entry[0].Tag != yaml.MergeTag {
			spliced = append(spliced, entry...)
			continue
		}
		sources := []Node{rootNode(entry[1])}
		for _, item := range sources[0].Items() {
			sources = append(sources, item)
		}
		for _, source := range slices.Backward(sources) {
			for i := 0; source.Type() == Mapping && i < len(source.node.Content); i++ {
				// What is taken out of a graft takes the graft's place with it.
				part := source.at(i)
				if source.shift != 0 {
					part.node = shifted(part.node, part.shift, &yaml.Node{})
				}
				spliced = append(spliced, part.node)
			}
		}
	}
	return spliced
}

func (r *resolver) refuse(node *yaml.Node, message, help string) *Problem {
	return &Problem{Location: r.piece.position(r.piece.offset(Node{node: node}.point())), Message: message, Help: help}
}
