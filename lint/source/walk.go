package source

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdblint/pdblint/lint/source/git"
	"github.com/pdblint/pdblint/lint/source/internal/helm"
	"github.com/pdblint/pdblint/lint/source/internal/kustomize"
	"github.com/pdblint/pdblint/lint/source/internal/tree"
)

// A harvest is what a walk has found.
type harvest struct {
	files, kustomizations, charts []string
	// named holds the paths that the user gave.
	named map[string]bool
}

type walker struct {
	*finder
	harvest
	seen    map[string]bool
	ignored map[string]bool
}

// IsManifestName reports whether a walk reads a file of this name.
func IsManifestName(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name)))
}

func (f *finder) walk(ctx context.Context, roots []string) harvest {
	w := &walker{finder: f, harvest: harvest{named: map[string]bool{}}, seen: map[string]bool{}}
	for _, root := range roots {
		if name := filepath.Base(root); kustomize.IsFileName(name) || name == helm.ChartFile {
			if _, err := os.Stat(root); err == nil {
				root = filepath.Dir(root)
			}
		}
		w.named[root] = true
		switch info, err := os.Stat(root); {
		case err != nil:
			f.Problems = append(f.Problems, unreadable(f.tree.Name(root), err))
		case info.IsDir():
			w.ignored = git.Ignored(ctx, root)
			w.folder(root, false)
		case !w.seen[root]:
			w.seen[root] = true
			w.files = append(w.files, root)
		}
	}
	return w.harvest
}

// folder walks dir. Inside a chart, only further charts and kustomizations count.
func (w *walker) folder(dir string, inChart bool) {
	if w.seen[dir] {
		return
	}
	w.seen[dir] = true
	entries, err := os.ReadDir(dir)
	if err != nil {
		w.Problems = append(w.Problems, unreadable(w.tree.Name(dir), err))
	}
	isChart := slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == helm.ChartFile })
	if isChart {
		w.charts = append(w.charts, dir)
		w.chartFolders[dir] = true
	}
	for _, entry := range entries {
		name, path, mode := entry.Name(), filepath.Join(dir, entry.Name()), entry.Type()
		if isNeverLinted(name) || isChart && (name == "charts" || name == "templates") || w.ignored[path] || w.excludes(path) {
			continue
		}
		if kustomize.IsFileName(name) && !mode.IsDir() {
			w.kustomizations = append(w.kustomizations, dir)
			continue
		}
		if mode&fs.ModeSymlink != 0 {
			if path, mode = w.followLink(path); path == "" {
				continue
			}
		}
		switch {
		case mode.IsDir():
			w.folder(path, inChart || isChart)
		case mode.IsRegular() && IsManifestName(name) && !inChart && !isChart && !w.seen[path]:
			w.seen[path] = true
			w.files = append(w.files, path)
		}
	}
}

// followLink returns where a link leads, or nothing if it is broken or leaves the tree.
func (w *walker) followLink(link string) (string, fs.FileMode) {
	info, err := os.Stat(link)
	switch {
	case err != nil && IsManifestName(link):
		w.Problems = append(w.Problems, unreadable(w.tree.Name(link), err))
	case err != nil:
	case w.tree.Contains(link):
		return tree.Real(link), info.Mode().Type()
	case info.IsDir() || IsManifestName(link):
		w.Notices = append(w.Notices, w.tree.Name(link)+" links to outside the linted tree and was not checked; name it to check it")
	}
	return "", 0
}

func isNeverLinted(folder string) bool { return folder == ".git" || folder == "node_modules" }
