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
type blockTree struct{ key, value *yaml.Node }

var knownBlocks recent[blockTree]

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
	// linked says that the tree has an anchor or a merge key, so its parts do not stand alone.
	linked bool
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
		if !at.known && at.tree.key != nil && problem == nil && !g.linked {
			knownBlocks.put(p.text[at.start:at.end], at.tree)
		}
	}
	return resolved
}

// leaveOutKnown empties the lines below the key of each known block.
func (g *grafting) leaveOutKnown(text string) {
	copied := 0
	for i := range g.blocks {
		at := site{block: &g.blocks[i]}
		if at.start < copied || at.body == at.end {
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
func (g *grafting) visit(node *yaml.Node, nextLine int) {
	g.linked = g.linked || node.Anchor != "" || node.Tag == yaml.MergeTag
	for i, child := range node.Content {
		after := nextLine
		if i+1 < len(node.Content) {
			after = node.Content[i+1].Line
		}
		isValue := node.Kind == yaml.MappingNode && i%2 == 1 && node.Style&yaml.FlowStyle == 0
		if !isValue || !g.graft(node.Content[i-1:i+1], after) {
			g.visit(child, after)
		}
	}
}

// graft reports whether it gave a mapping's entry a known value.
func (g *grafting) graft(entry []*yaml.Node, nextLine int) bool {
	key, value := entry[0], entry[1]
	for g.next < len(g.sites) && g.sites[g.next].line < key.Line {
		g.next++
	}
	if g.next == len(g.sites) || !g.sites[g.next].isOpenedBy(key) {
		return false
	}
	switch at := &g.sites[g.next]; {
	case at.known && value.Line == key.Line:
		key.Alias, entry[1] = at.tree.key, at.tree.value
		g.missing--
		return true
	// A quoted or bracketed value may run on past the lines that looked like its own.
	case !at.known && at.nextLine == nextLine:
		at.tree = blockTree{key, value}
	}
	return false
}

// graftShift is how many lines a key's value stands below where it was parsed. A grafted key is an
// alias of the key that its value was parsed under.
func graftShift(key *yaml.Node) int {
	if key.Alias == nil {
		return 0
	}
	return key.Line - key.Alias.Line
}
