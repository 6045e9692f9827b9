package manifest

import (
	"hash/maphash"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// Pods repeat whole blocks word for word: those of one chart, and all those of one workload in a
// dump. Such a block is parsed alone, once, and grafted onto each tree that has it.

// blockKeys open the blocks that tend to repeat.
var blockKeys = map[string]bool{
	"env": true, "envFrom": true, "args": true, "command": true, "ports": true, "resources": true, "securityContext": true,
	"volumeMounts": true, "volumes": true, "livenessProbe": true, "readinessProbe": true, "startupProbe": true,
	"lifecycle": true, "affinity": true, "tolerations": true, "topologySpreadConstraints": true,
}

// A graft is a block's value, with the line of its key.
type graft struct {
	line  int
	value *yaml.Node
}

// parseGrafted gives the values that parse does, but not the positions inside a repeated block. It
// returns an absent Node if it has no block to graft, or any doubt.
func (p piece) parseGrafted() Node {
	if len(p.text) > MaxDocumentSize {
		return Node{}
	}
	var grafts []graft
	if p.text, grafts = withoutKnownBlocks(p.text); len(grafts) == 0 {
		return Node{}
	}
	root, err := decodeYAML(p.text)
	// A line that looked like a key but is none in the tree was inside a scalar.
	if err != nil || root == nil || len(attach(root, grafts)) > 0 {
		return Node{}
	}
	resolved, _ := p.resolved(p.unwrapped(root))
	return resolved
}

// withoutKnownBlocks empties each known block, and keeps its lines.
func withoutKnownBlocks(text string) (string, []graft) {
	var rest strings.Builder
	var grafts []graft
	copied := 0
	for offset, number := 0, 1; offset < len(text); number++ {
		line := lineAt(text, offset)
		start, indent := offset, indentOf(line)
		offset += len(line) + 1
		if key, opens := strings.CutSuffix(line[indent:], ":"); !opens || !blockKeys[key] || offset >= len(text) {
			continue
		}
		end := blockEnd(text, offset, indent)
		lines := strings.Count(text[offset:end], "\n")
		if value := knownBlocks.value(text[start:end]); value != nil {
			rest.Grow(len(text) - copied)
			rest.WriteString(text[copied:offset] + strings.Repeat("\n", lines))
			grafts, copied = append(grafts, graft{number, value}), end
		}
		offset, number = end, number+lines
	}
	if len(grafts) > 0 {
		rest.WriteString(text[copied:])
	}
	return rest.String(), grafts
}

// blockEnd finds the end of the lines, from offset on, that are below a key.
func blockEnd(text string, offset, keyIndent int) int {
	for offset < len(text) {
		line := lineAt(text, offset)
		if indent := indentOf(line); indent <= keyIndent && !isBlank(line) && (indent < keyIndent || !startsItem(line[indent:])) {
			break
		}
		offset += len(line) + 1
	}
	return min(offset, len(text))
}

// attach gives each emptied key below node its value, in order, and returns the grafts that are left.
func attach(node *yaml.Node, grafts []graft) []graft {
	for i, child := range node.Content {
		if len(grafts) == 0 {
			break
		}
		isValue := node.Kind == yaml.MappingNode && i%2 == 1 && node.Style&yaml.FlowStyle == 0
		if isValue && node.Content[i-1].Line == grafts[0].line && blockKeys[node.Content[i-1].Value] && child.Tag == yaml.NodeTagNull && child.Value == "" {
			node.Content[i], grafts = grafts[0].value, grafts[1:]
		} else {
			grafts = attach(child, grafts)
		}
	}
	return grafts
}

var knownBlocks = blockCache{seed: maphash.MakeSeed()}

// mostBlocks bounds the cache: it starts afresh at this many blocks seen, or bytes of blocks kept.
const (
	mostBlocksSeen = 1 << 16
	mostBlockBytes = 1 << 20
)

type blockCache struct {
	sync.Mutex
	seed maphash.Seed
	// seen holds the hash of each block that has been met.
	seen map[uint64]bool
	// values holds those met twice. A nil value is a block that cannot stand alone.
	values map[string]*yaml.Node
	bytes  int
}

// value returns the tree below a block's key, from the second time that the block is met.
func (c *blockCache) value(block string) *yaml.Node {
	hash := maphash.String(c.seed, block)
	c.Lock()
	if c.seen == nil || len(c.seen) > mostBlocksSeen || c.bytes > mostBlockBytes {
		c.seen, c.values, c.bytes = map[uint64]bool{}, map[string]*yaml.Node{}, 0
	}
	value, parsed := c.values[block]
	repeats := c.seen[hash]
	c.seen[hash] = true
	c.Unlock()
	if parsed || !repeats {
		return value
	}
	// An anchor inside could be used outside.
	if root, err := decodeYAML(block); err == nil && root != nil && len(root.Content) == 2 && !hasAnchor(root) {
		if resolved, _ := wholeFile(&File{Text: block}).resolved(root); resolved.Exists() {
			value = root.Content[1]
		}
	}
	c.Lock()
	defer c.Unlock()
	c.values[strings.Clone(block)], c.bytes = value, c.bytes+len(block)
	return value
}

func hasAnchor(node *yaml.Node) bool {
	return node.Anchor != "" || slices.ContainsFunc(node.Content, hasAnchor)
}
