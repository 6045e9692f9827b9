package manifest

import (
	"runtime"
	"sync"
	"weak"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// recent finds a text's tree until the collector takes it. Environments repeat each other's
// documents, and findings return to theirs. A tree never changes, and its positions are relative
// to its text, so it serves them all.
var recent sync.Map // recentKey to weak.Pointer[yaml.Node]

type recentKey struct {
	text   string
	syntax syntax
}

func (p piece) recall() *yaml.Node {
	if tree, ok := recent.Load(recentKey{p.text, p.syntax}); ok {
		return tree.(weak.Pointer[yaml.Node]).Value()
	}
	return nil
}

func (p piece) remember(root *yaml.Node) {
	key, tree := recentKey{p.text, p.syntax}, weak.Make(root)
	recent.Store(key, tree)
	runtime.AddCleanup(root, func(key recentKey) { recent.CompareAndDelete(key, tree) }, key)
}
