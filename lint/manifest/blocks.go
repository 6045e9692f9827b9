package manifest

import (
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// A block is a line that looks like a key, with the lines below it. Only a parse can tell whether it is one.
type block struct {
	key    string
	indent int
	// The key's line starts at the offset start, the lines below it at body, and they stop at end.
	start, body, end int
	// line is the key's, and nextLine that of what follows the block, or 0 at the end of the text.
	line, nextLine int
}

// appendBlocks lists the blocks of a text, each ahead of those inside it.
func appendBlocks(blocks []block, text string) []block {
	open := make([]int, 0, 16)
	for offset, number := 0, 1; offset < len(text); number++ {
		line := lineAt(text, offset)
		start, indent := offset, indentOf(line)
		offset += len(line) + 1
		if line = line[indent:]; isBlank(line) {
			continue
		}
		for ; len(open) > 0; open = open[:len(open)-1] {
			inner := &blocks[open[len(open)-1]]
			if indent > inner.indent || indent == inner.indent && startsItem(line) {
				break
			}
			inner.end, inner.nextLine = start, number
		}
		if key, opens := strings.CutSuffix(line, ":"); opens && offset < len(text) && !startsItem(line) {
			open = append(open, len(blocks))
			blocks = append(blocks, block{key: key, indent: indent, start: start, body: offset, end: len(text), line: number})
		}
	}
	return blocks
}

// isOpenedBy reports whether a key of a block mapping is all of the block's first line.
func (b *block) isOpenedBy(key *yaml.Node) bool {
	return key.Line == b.line && key.Column == b.indent+1 && key.Value == b.key
}
