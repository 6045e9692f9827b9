package source

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Move leads from a folder to a copy of it.
type Move struct{ From, To string }

func (m Move) path(path string) string {
	if relative, err := filepath.Rel(m.From, path); err == nil && filepath.IsLocal(relative) {
		return filepath.Join(m.To, relative)
	}
	return path
}

// Paths returns where absolute paths are in the copy.
func (m Move) Paths(paths []string) []string {
	paths = slices.Clone(paths)
	for i := range paths {
		paths[i] = m.path(paths[i])
	}
	return paths
}

// Request returns the same request for the copy.
func (m Move) Request(r Request) Request {
	r.Paths, r.Helm.Values = m.Paths(resolveAll(r.Dir, r.Paths)), m.Paths(resolveAll(r.Dir, r.Helm.Values))
	r.Dir, r.Home = m.path(r.Dir), m.path(r.Home)
	r.Exclude, r.Declared = slices.Clone(r.Exclude), slices.Clone(r.Declared)
	for i := range r.Exclude {
		r.Exclude[i].dir = m.path(r.Exclude[i].dir)
	}
	for i := range r.Declared {
		declared := &r.Declared[i]
		declared.Paths, declared.Chart, declared.Helm.Values = m.Paths(declared.Paths), m.path(declared.Chart), m.Paths(declared.Helm.Values)
	}
	return r
}

// CopyDependencies gives the copy's charts the dependencies that helm has fetched and git ignores.
func (m Move) CopyDependencies(ignored map[string]bool) error {
	for path := range ignored {
		archives := []string{path}
		if filepath.Base(path) == "charts" {
			archives, _ = filepath.Glob(filepath.Join(path, "*.tgz"))
		}
		for _, archive := range archives {
			chart := filepath.Dir(filepath.Dir(m.path(archive)))
			if info, err := os.Lstat(chart); err != nil || !info.IsDir() || !strings.HasSuffix(archive, ".tgz") {
				continue
			}
			if err := copyInto(m.To, m.path(archive), archive); err != nil {
				return err
			}
		}
	}
	return nil
}

// copyInto writes below root only, whatever links the copy holds.
func copyInto(root, to, from string) error {
	contents, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	confined, err := os.OpenRoot(root)
	if err != nil {
		return err
	}
	defer confined.Close()
	to = strings.TrimPrefix(to, root+string(filepath.Separator))
	if err := confined.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	return confined.WriteFile(to, contents, 0o600)
}
