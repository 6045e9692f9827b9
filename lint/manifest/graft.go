package manifest

import (
	"strings"
	"sync"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// Manifests repeat whole blocks word for word: labels, probes and containers within a chart, and
// most of each pod in a dump. The parser's tree for such a block is kept, and stands in for the
// block the next time.

// A blockTree is what the parser made of a block. Nothing may change its nodes.
type blockTree struct {
	root *yaml.Node
	// line is where the block started.
	line int
}

var knownBlocks recent[blockTree]

// ForgetBlocks lets go of the trees that are kept for repeated blocks. They are few, but lie scattered
// through the parser's garbage, and so keep many times their size from being used for anything else.
func ForgetBlocks() {
	for i := range knownBlocks {
		knownBlocks[i].Store(nil)
	}
}

// A grafting is one parse that leaves out the known blocks, and learns the others.
type grafting struct {
	stream stream
	blocks []block
	// rest is the text without the known blocks.
	rest []byte
	// sites are the blocks that are worth finding in the tree, in order, and next is the first still to find.
	sites []site
	next  int
	// missing counts the blocks that were left out and are not yet back.
	missing int
}

// A site is a block of the text that is being parsed.
type site struct {
	*block
	tree blockTree
	// known says that the tree is from an earlier parse.
	known bool
}

var graftings = sync.Pool{New: func() any { return new(grafting) }}

// parseGrafted gives the tree that a parse of all the text does, or an absent Node if it has any doubt.
func (p piece) parseGrafted() Node {
	g := graftings.Get().(*grafting)
	defer graftings.Put(g)
	*g = grafting{stream: g.stream, blocks: appendBlocks(g.blocks[:0], p.text), rest: g.rest[:0], sites: g.sites[:0]}
	g.leaveOutKnown(p.text)
	root := g.stream.parse(g.rest, hasOpeningMarker(p.text))
	if root == nil {
		return Node{}
	}
	// A block that is missing only looked like one: its lines were inside a scalar.
	if g.visit(root, 0); g.missing > 0 {
		return Node{}
	}
	resolved, problem := p.resolved(p.unwrapped(root))
	for _, at := range g.sites {
		if !at.known && at.tree.root != nil && problem == nil {
			knownBlocks.put(p.text[at.start:at.end], at.tree)
		}
	}
	return resolved
}

// leaveOutKnown takes out the value of each known block, and keeps its line breaks. One line is not worth it.
func (g *grafting) leaveOutKnown(text string) {
	copied := 0
	for i := range g.blocks {
		at := site{block: &g.blocks[i]}
		if at.start < copied || at.nextLine == at.line+1 {
			continue
		}
		if at.tree, at.known = knownBlocks.get(text[at.start:at.end]); at.known {
			g.rest = append(g.rest, text[copied:at.body]...)
			for range strings.Count(text[at.body:at.end], "\n") {
				g.rest = append(g.rest, '\n')
			}
			copied = at.end
			g.missing++
		}
		g.sites = append(g.sites, at)
	}
	g.rest = append(g.rest, text[copied:]...)
}

// visit grafts and learns the blocks below node. nextLine is the line of the node that follows it.
// A node does not stand alone if it holds an anchor, an alias or a merge key.
func (g *grafting) visit(node *yaml.Node, nextLine int) (standsAlone bool) {
	standsAlone = node.Anchor == "" && node.Kind != yaml.AliasNode && node.Tag != yaml.MergeTag
	for i, child := range node.Content {
		at := g.siteOf(node, i)
		if at != nil && at.known && child.Line == at.line {
			node.Content[i] = shifted(at.tree.root, at.line-at.tree.line, child)
			g.missing--
			continue
		}
		after := nextLine
		if i+1 < len(node.Content) {
			after = node.Content[i+1].Line
		}
		switch {
		case !g.visit(child, after):
			standsAlone = false
		// A quoted or bracketed value may run on past the lines that looked like its own.
		case at != nil && !at.known && at.nextLine == after:
			at.tree = blockTree{child, at.line}
		}
	}
	return standsAlone
}

// siteOf takes the block that a mapping's value or a list's item is the value of.
func (g *grafting) siteOf(parent *yaml.Node, i int) *site {
	isEntry := parent.Kind == yaml.MappingNode
	if parent.Style&yaml.FlowStyle != 0 || isEntry && i%2 == 0 {
		return nil
	}
	first := parent.Content[i]
	if isEntry {
		first = parent.Content[i-1]
	}
	for g.next < len(g.sites) && g.sites[g.next].line < first.Line {
		g.next++
	}
	if g.next == len(g.sites) || !g.sites[g.next].startsWith(first, isEntry) {
		return nil
	}
	g.next++
	return &g.sites[g.next-1]
}

// shifted returns a tree that stands some lines further down. Its nodes are shared and keep their
// lines, and its root's Alias is a spare node that notes the root's new one.
func shifted(root *yaml.Node, lines int, spare *yaml.Node) *yaml.Node {
	moved := *root
	moved.Alias, spare.Line = spare, root.Line+lines
	return &moved
}

// graftShift is how many lines a node, and all below it, stands further down than it says.
func graftShift(node *yaml.Node) int {
	if node.Alias == nil {
		return 0
	}
	return node.Alias.Line - node.Line
}
