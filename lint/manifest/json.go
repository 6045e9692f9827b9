package manifest

import (
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// JSON has a reader of its own because the YAML parser refuses some of it, such as escaped emoji
// and values that follow one another, and is several times slower.

func newJSONDecoder(text string) *jsontext.Decoder {
	return jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// nextToken is the offset at which the decoder's next token starts.
func nextToken(decoder *jsontext.Decoder, text string) int {
	offset := int(decoder.InputOffset())
	for offset < len(text) && strings.IndexByte(" \t\n,:", text[offset]) >= 0 {
		offset++
	}
	return offset
}

// splitJSON divides a document that is a run of JSON values. What is not JSON from its first value
// on may still be flow-style YAML. Broken text after that becomes a last piece, which fails to parse.
func splitJSON(document piece) ([]piece, bool) {
	start := contentStart(document.text)
	if content := strings.TrimLeft(document.text[start:], " \t"); content == "" || content[0] != '{' && content[0] != '[' {
		return nil, false
	}
	rest := document.skip(start)
	text := rest.text
	decoder := newJSONDecoder(text)
	var values []piece
	for passed := 0; ; {
		start := nextToken(decoder, text)
		if contentStart(text[start:]) == len(text)-start {
			return values, len(values) > 0
		}
		rest, passed = rest.skip(start-passed), start
		if err := decoder.SkipValue(); err != nil {
			tooLargeForYAML := len(text) > MaxDocumentSize
			return append(values, rest.take(len(rest.text), jsonValue)), len(values) > 0 || tooLargeForYAML
		}
		values = append(values, rest.take(int(decoder.InputOffset())-start, jsonValue))
	}
}

// splitJSONList divides a List, or a bare array, into its items.
func splitJSONList(value piece) (list glance, items []piece, ok bool) {
	decoder := newJSONDecoder(value.text)
	if decoder.PeekKind() == '[' {
		items, ok = jsonItems(decoder, value)
		return glance{}, items, ok
	}
	if token, err := decoder.ReadToken(); err != nil || token.Kind() != '{' {
		return glance{}, nil, false
	}
	for decoder.PeekKind() == '"' {
		name, err := decoder.ReadToken()
		if err != nil {
			return glance{}, nil, false
		}
		switch key, next := name.String(), decoder.PeekKind(); {
		case key == "items" && next == '[':
			if items, ok = jsonItems(decoder, value); !ok {
				return glance{}, nil, false
			}
		case (key == "kind" || key == "apiVersion") && next == '"':
			word, err := decoder.ReadToken()
			if err != nil || !list.note(key, word.String(), 0, 0) || list.kind != "" && !isList(list.kind) {
				return glance{}, nil, false
			}
		case key == "items" || key == "kind" || key == "apiVersion" || decoder.SkipValue() != nil:
			return glance{}, nil, false
		}
	}
	_, err := decoder.ReadToken()
	return list, items, ok && err == nil && isList(list.kind)
}

func jsonItems(decoder *jsontext.Decoder, list piece) ([]piece, bool) {
	var items []piece
	_, err := decoder.ReadToken()
	rest, passed := list, 0
	for err == nil && decoder.PeekKind() != ']' {
		start := nextToken(decoder, list.text)
		if err = decoder.SkipValue(); err == nil {
			rest, passed = rest.skip(start-passed), start
			items = append(items, rest.take(int(decoder.InputOffset())-start, jsonValue))
		}
	}
	if err == nil {
		_, err = decoder.ReadToken()
	}
	return items, err == nil
}

// parseJSON builds the tree that the YAML parser would, with byte offsets for positions.
func parseJSON(p piece) (*yaml.Node, *Problem) {
	decoder := newJSONDecoder(p.text)
	root := &yaml.Node{}
	open := []*yaml.Node{root}
	for {
		start := nextToken(decoder, p.text)
		token, err := decoder.ReadToken()
		if err != nil {
			return nil, jsonProblem(p, err)
		}
		if kind := token.Kind(); kind == '}' || kind == ']' {
			open = open[:len(open)-1]
		} else {
			node, parent := jsonNode(token), open[len(open)-1]
			node.Column = start
			parent.Content = append(parent.Content, node)
			if node.Kind != yaml.ScalarNode {
				open = append(open, node)
			}
		}
		if len(open) == 1 {
			return root.Content[0], nil
		}
	}
}

func jsonNode(token jsontext.Token) *yaml.Node {
	switch token.Kind() {
	case '{':
		return &yaml.Node{Kind: yaml.MappingNode}
	case '[':
		return &yaml.Node{Kind: yaml.SequenceNode}
	case '"':
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: yaml.NodeTagString, Style: yaml.DoubleQuotedStyle, Value: token.String()}
	default:
		node := &yaml.Node{Kind: yaml.ScalarNode, Value: token.String()}
		node.Tag = node.ShortTag()
		return node
	}
}

// checkJSON finds the first mistake in a value without building its tree.
func checkJSON(p piece) *Problem {
	if err := newJSONDecoder(p.text).SkipValue(); err != nil {
		return jsonProblem(p, err)
	}
	return nil
}

func jsonProblem(p piece, err error) *Problem {
	offset := len(p.text)
	var syntaxError *jsontext.SyntacticError
	if errors.As(err, &syntaxError) {
		offset, err = min(offset, int(syntaxError.ByteOffset)), syntaxError.Err
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return &Problem{Location: p.position(offset), Message: "broken JSON: the text is cut off"}
	}
	return &Problem{Location: p.position(offset), Message: "broken JSON: " + err.Error()}
}
