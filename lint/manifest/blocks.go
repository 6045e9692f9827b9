package manifest

import (
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// A block is a line that looks like a key with nothing after it, or like the start of a list item,
// with the lines below it. Only a parse can tell whether it is one.
type block struct {
	// key is empty for an item.
	key    string
	indent int
	// The first line starts at the offset start, the value at body, after the colon or dash, and the lines stop at end.
	start, body, end int
	// line is the first one's number, and nextLine that of what follows the block, or 0 at the end of the text.
	line, nextLine int
}

// appendBlocks lists the blocks of a text, each ahead of those inside it.
func appendBlocks(blocks []block, text string) []block {
	open := make([]int, 0, 16)
	for offset, number := 0, 1; offset < len(text); number++ {
		line := lineAt(text, offset)
		found := block{indent: indentOf(line), start: offset, end: len(text), line: number}
		offset += len(line) + 1
		if line = line[found.indent:]; isBlank(line) {
			continue
		}
		isItem := startsItem(line)
		for ; len(open) > 0; open = open[:len(open)-1] {
			inner := &blocks[open[len(open)-1]]
			if found.indent > inner.indent || found.indent == inner.indent && isItem && inner.key != "" {
				break
			}
			inner.end, inner.nextLine = found.start, number
		}
		switch key, isKey := strings.CutSuffix(line, ":"); {
		case isItem:
			found.body = found.start + found.indent + 1
		case isKey && key != "":
			found.key, found.body = key, offset-1
		default:
			continue
		}
		open, blocks = append(open, len(blocks)), append(blocks, found)
	}
	return blocks
}

// startsWith reports whether a parsed key is all of the block's first line, or a parsed item follows its dash.
func (b *block) startsWith(node *yaml.Node, isKey bool) bool {
	if node.Line != b.line || isKey != (b.key != "") {
		return false
	}
	if isKey {
		return node.Column == b.indent+1 && node.Value == b.key
	}
	return node.Column > b.indent+1
}
