package manifest

import (
	"encoding/json"
	"iter"
	"math"
	"strconv"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// A Node is a value of a parsed document. The zero Node is an absent value, and safe to ask.
type Node struct {
	node *yaml.Node
	// shift is what to add to the node's line, inside a grafted block.
	shift int
}

func rootNode(node *yaml.Node) Node { return Node{node, graftShift(node)} }

// A Type is what a value becomes on its way to the API server.
type Type uint8

// The types of values.
const (
	Null Type = iota
	Boolean
	Number
	String
	List
	Mapping
)

func (t Type) String() string {
	return [...]string{"empty", "a boolean", "a number", "text", "a list", "a mapping"}[t]
}

// Type reads plain words as kubectl does, by YAML 1.1: yes, no, on and off are booleans.
func (n Node) Type() Type {
	switch {
	case n.node == nil:
		return Null
	case n.node.Kind == yaml.MappingNode:
		return Mapping
	case n.node.Kind == yaml.SequenceNode:
		return List
	}
	switch n.node.Tag {
	case yaml.NodeTagNull:
		return Null
	case yaml.NodeTagBool:
		return Boolean
	case yaml.NodeTagInt, yaml.NodeTagFloat:
		return Number
	}
	if _, ok := booleanWord(n.node.Value); ok && n.node.Style == 0 {
		return Boolean
	}
	return String
}

func booleanWord(word string) (value, ok bool) {
	switch word {
	case "true", "True", "TRUE", "yes", "Yes", "YES", "y", "Y", "on", "On", "ON":
		return true, true
	case "false", "False", "FALSE", "no", "No", "NO", "n", "N", "off", "Off", "OFF":
		return false, true
	}
	return false, false
}

// Exists reports whether the value is there and is not null.
func (n Node) Exists() bool { return n.Type() != Null }

// Text returns a scalar as it is written, and "" for all else.
func (n Node) Text() string {
	if !n.Exists() {
		return ""
	}
	return n.node.Value
}

// Bool returns a boolean's value.
func (n Node) Bool() (value, ok bool) {
	if n.Type() != Boolean {
		return false, false
	}
	return booleanWord(n.node.Value)
}

// Int returns a whole number's value. 3.0 and 0x3 are whole numbers once kubectl has made JSON of them.
func (n Node) Int() (int64, bool) {
	if n.Type() != Number {
		return 0, false
	}
	digits := strings.ReplaceAll(n.node.Value, "_", "")
	if value, err := strconv.ParseInt(digits, 0, 64); err == nil {
		return value, true
	}
	value, err := strconv.ParseFloat(digits, 64)
	return int64(value), err == nil && value == math.Trunc(value) && math.Abs(value) < 1<<62
}

// Get returns the value at a path below n.
func (n Node) Get(path ...string) Node {
	for _, step := range path {
		_, n = n.child(step)
	}
	return n
}

// child finds a mapping's entry or a list's item. Of two equal keys the last one counts.
func (n Node) child(step string) (key, value Node) {
	switch parent := n.node; {
	case parent == nil:
	case parent.Kind == yaml.MappingNode:
		for i := len(parent.Content) - 2; i >= 0; i -= 2 {
			if parent.Content[i].Value == step {
				return n.entry(i)
			}
		}
	case parent.Kind == yaml.SequenceNode:
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(parent.Content) {
			return Node{}, n.at(i)
		}
	}
	return Node{}, Node{}
}

// at returns a list's item, or a mapping's key or value.
func (n Node) at(i int) Node {
	inner := n.node.Content[i]
	return Node{inner, n.shift + graftShift(inner)}
}

// entry returns the key at a position in a mapping, and its value.
func (n Node) entry(i int) (key, value Node) { return n.at(i), n.at(i + 1) }

func (n Node) point() point { return point{int32(n.node.Line + n.shift), int32(n.node.Column)} }

// Len is the number of a list's items or of a mapping's entries.
func (n Node) Len() int {
	switch n.Type() {
	case List:
		return len(n.node.Content)
	case Mapping:
		return len(n.node.Content) / 2
	default:
		return 0
	}
}

// Items yields a list's items.
func (n Node) Items() iter.Seq2[int, Node] {
	return func(yield func(int, Node) bool) {
		if n.Type() != List {
			return
		}
		for i := range n.node.Content {
			if !yield(i, n.at(i)) {
				return
			}
		}
	}
}

// Entries yields a mapping's entries in the order written.
func (n Node) Entries() iter.Seq2[string, Node] {
	return func(yield func(string, Node) bool) {
		if n.Type() != Mapping {
			return
		}
		for i := 0; i < len(n.node.Content); i += 2 {
			if key, value := n.entry(i); !yield(key.node.Value, value) {
				return
			}
		}
	}
}

// plain returns the value as encoding/json would decode it.
func (n Node) plain() any {
	switch n.Type() {
	case Boolean:
		value, _ := n.Bool()
		return value
	case Number:
		if whole, ok := n.Int(); ok {
			return json.Number(strconv.FormatInt(whole, 10))
		}
		if value, err := strconv.ParseFloat(n.Text(), 64); err == nil && !math.IsInf(value, 0) && !math.IsNaN(value) {
			return value
		}
		return math.MaxFloat64
	case String:
		return n.Text()
	case List:
		items := make([]any, n.Len())
		for i, item := range n.Items() {
			items[i] = item.plain()
		}
		return items
	case Mapping:
		entries := make(map[string]any, n.Len())
		for key, value := range n.Entries() {
			entries[key] = value.plain()
		}
		return entries
	default:
		return nil
	}
}
