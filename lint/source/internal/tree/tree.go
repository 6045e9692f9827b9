// Package tree guards the edge of the linted tree, and reads the source files within it.
package tree

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/pdblint/pdblint/lint/manifest"
)

// A Tree is the folders that the user asked about. Nothing outside them is read through a link.
type Tree struct {
	// Dir is the working folder, with links resolved. Reports name files relative to it.
	Dir   string
	roots []string
	files sync.Map // path to func() *Source
}

// New makes the tree of a working folder and of further files and folders.
func New(dir string, roots ...string) *Tree {
	t := &Tree{Dir: Real(dir)}
	for _, root := range append(roots, dir) {
		t.roots = append(t.roots, Real(root))
	}
	return t
}

// Real resolves links. A path that does not exist stays as it is.
func Real(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return filepath.Clean(path)
}

// Within reports whether path is dir or lies below it.
func Within(dir, path string) bool {
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(dir, string(filepath.Separator)))
	return ok && (rest == "" || rest[0] == filepath.Separator)
}

// Contains reports whether a path is in the tree once its links are resolved.
func (t *Tree) Contains(path string) bool {
	resolved := Real(path)
	return slices.ContainsFunc(t.roots, func(root string) bool { return Within(root, resolved) })
}

// Escapes reports whether a link on the way to path leads out of the tree.
func (t *Tree) Escapes(path string) bool {
	return Real(path) != filepath.Clean(path) && !t.Contains(path)
}

// Name is what reports call a path: relative to the working folder, unless it is far from it.
func (t *Tree) Name(path string) string {
	relative, err := filepath.Rel(t.Dir, path)
	if up := strings.Count(relative, ".."+string(filepath.Separator)); err != nil || up > 0 && up >= strings.Count(t.Dir, string(filepath.Separator)) {
		return filepath.ToSlash(path)
	}
	return filepath.ToSlash(relative)
}

// A Source is a file that rendered text came from.
type Source struct {
	*manifest.File
	// Documents parses the file on first use, and leaves out what is broken.
	Documents func() []*manifest.Document
}

// Source reads a file once. It returns nil for one that is missing, or behind a link out of the tree.
func (t *Tree) Source(path string) *Source {
	load, _ := t.files.LoadOrStore(path, sync.OnceValue(func() *Source {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || t.Escapes(path) {
			return nil
		}
		file, err := manifest.Open(path, t.Name(path))
		if err != nil {
			return nil
		}
		return &Source{file, sync.OnceValue(func() []*manifest.Document {
			documents, _ := manifest.Parse(file)
			return documents
		})}
	}))
	return load.(func() *Source)()
}

// First returns the first document of a file, or nil.
func (t *Tree) First(path string) *manifest.Document {
	if source := t.Source(path); source != nil && len(source.Documents()) > 0 {
		return source.Documents()[0]
	}
	return nil
}

// SameValue reports whether two nodes are the same scalar, or both hold more.
func SameValue(a, b manifest.Node) bool {
	if x, ok := a.Int(); ok {
		if y, ok := b.Int(); ok {
			return x == y
		}
	}
	return a.Exists() && b.Exists() && a.Text() == b.Text() && (a.Type() >= manifest.List) == (b.Type() >= manifest.List)
}

// Existing cuts a path back to the part that is there below root.
func Existing(root manifest.Node, path manifest.Path) manifest.Path {
	for len(path) > 0 && !root.Get(path...).Exists() {
		path = path[:len(path)-1]
	}
	return path
}
