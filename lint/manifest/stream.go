package manifest

import (
	"bytes"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// A stream hands one parser document after document, since a new parser costs as much as a short document.
type stream struct {
	input   bytes.Buffer
	decoder *yaml.Decoder
	// lines is how many the parser has been given.
	lines int
}

const (
	// closing is an empty document, which the parser only reaches if the one before was all of its
	// text. The parser reads a few tokens ahead, and must not meet the end of the input.
	closing = "---\n...\n...\n...\n...\n...\n"
	// mostLines bounds what a parser gathers, which is a little for each comment.
	mostLines = 1 << 15
)

// parse returns the tree of one plain document that ends with a line break, or nil if it does not parse.
// opened says that the text has its own "---".
func (s *stream) parse(text []byte, opened bool) *yaml.Node {
	if s.decoder == nil || s.lines > mostLines {
		s.input.Reset()
		s.decoder, s.lines = yaml.NewDecoder(&s.input), 0
	}
	if !opened {
		s.input.WriteString("---\n")
		s.lines++
	}
	above := s.lines
	s.input.Write(text)
	s.input.WriteString(closing)
	s.lines += bytes.Count(text, []byte("\n")) + strings.Count(closing, "\n")

	var document, next yaml.Node
	if s.decoder.Decode(&document) != nil || s.decoder.Decode(&next) != nil {
		s.decoder = nil
		return nil
	}
	s.renumber(document.Content[0], above)
	return document.Content[0]
}

func (s *stream) renumber(node *yaml.Node, above int) {
	if node.Line -= above; node.Anchor != "" {
		s.decoder = nil // The parser would let the next document use the anchor.
	}
	for _, child := range node.Content {
		s.renumber(child, above)
	}
}
