package source

import (
	"path/filepath"
	"slices"
)

// Changes is a set of files that were added, edited or deleted.
type Changes struct {
	// Files are absolute, with links resolved.
	Files []string
	// touched holds the files and every folder above them.
	touched map[string]bool
}

// NewChanges takes paths relative to dir.
func NewChanges(dir string, paths []string) *Changes {
	changes := &Changes{touched: map[string]bool{}}
	for _, path := range paths {
		path = Resolve(dir, path)
		changes.Files = append(changes.Files, path)
		for ; !changes.touched[path]; path = filepath.Dir(path) {
			changes.touched[path] = true
		}
	}
	return changes
}

// Has reports whether a file, or anything in a folder, has changed.
func (c *Changes) Has(path string) bool { return c.touched[path] }

// Touches reports whether a scope is made from anything that has changed.
func (c *Changes) Touches(scope Scope) bool {
	return slices.ContainsFunc(scope.Paths, c.Has) ||
		slices.ContainsFunc(scope.Units, func(unit *Unit) bool { return slices.ContainsFunc(unit.Inputs, c.Has) })
}

// Gone returns a unit without contents for a deleted file, which shows the scopes that it was in.
// It returns nil for a file that was a part of a build, or that was not asked about.
func (p *Plan) Gone(path string) *Unit {
	if !p.Covers(path) || !IsManifestName(path) || p.excludes(path) {
		return nil
	}
	for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if p.chartFolders[dir] || p.parts[dir] && dir == filepath.Dir(path) {
			return nil
		}
	}
	return &Unit{Name: p.tree.Name(path), Inputs: []string{path}}
}
