package source

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Move leads from a folder to a copy of it.
type Move struct{ From, To string }

// Path returns where an absolute path is in the copy.
func (m Move) Path(path string) string {
	if relative, err := filepath.Rel(m.From, path); err == nil && filepath.IsLocal(relative) {
		return filepath.Join(m.To, relative)
	}
	return path
}

// Paths returns where absolute paths are in the copy.
func (m Move) Paths(paths []string) []string {
	paths = slices.Clone(paths)
	for i := range paths {
		paths[i] = m.Path(paths[i])
	}
	return paths
}

// Pattern returns the same pattern for the copy.
func (m Move) Pattern(pattern Pattern) Pattern {
	pattern.dir = m.Path(pattern.dir)
	return pattern
}

// Request returns the same request for the copy.
func (m Move) Request(r Request) Request {
	r.Paths, r.Helm.Values = m.Paths(resolveAll(r.Dir, r.Paths)), m.Paths(resolveAll(r.Dir, r.Helm.Values))
	r.Dir, r.Home = m.Path(r.Dir), m.Path(r.Home)
	r.Exclude, r.Declared = slices.Clone(r.Exclude), slices.Clone(r.Declared)
	for i := range r.Exclude {
		r.Exclude[i] = m.Pattern(r.Exclude[i])
	}
	for i := range r.Declared {
		declared := &r.Declared[i]
		declared.Paths, declared.Chart, declared.Helm.Values = m.Paths(declared.Paths), m.Path(declared.Chart), m.Paths(declared.Helm.Values)
	}
	return r
}

// Rename gives a file of the copy the name that it has in the original, whatever links the copy holds.
func (m Move) Rename(old, current string) error {
	confined, err := os.OpenRoot(m.To)
	if err != nil {
		return err
	}
	defer confined.Close()
	top := m.From + string(filepath.Separator)
	old, current = strings.TrimPrefix(old, top), strings.TrimPrefix(current, top)
	if err := confined.MkdirAll(filepath.Dir(current), 0o700); err != nil {
		return err
	}
	return confined.Rename(old, current)
}

// CopyDependencies gives the copy's charts the dependencies that helm has fetched and git ignores.
func (m Move) CopyDependencies(ignored map[string]bool) error {
	for path := range ignored {
		archives := []string{path}
		if filepath.Base(path) == "charts" {
			archives, _ = filepath.Glob(filepath.Join(path, "*.tgz"))
		}
		for _, archive := range archives {
			chart := filepath.Dir(filepath.Dir(m.Path(archive)))
			if info, err := os.Lstat(chart); err != nil || !info.IsDir() || !strings.HasSuffix(archive, ".tgz") {
				continue
			}
			if err := copyInto(m.To, m.Path(archive), archive); err != nil {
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
