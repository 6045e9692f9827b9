// Package helm renders charts with the user's helm, and traces what it prints to templates and values.
package helm

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pdblint/pdblint/lint/source/internal/tree"
)

// ChartFile makes its folder a chart.
const ChartFile = "Chart.yaml"

// A Chart is an unpacked chart.
type Chart struct {
	Dir     string
	Name    string
	Library bool
	// Local lists the folders of the charts that it depends on by file://.
	Local []string

	tree *tree.Tree
	// names maps each dependency's alias, or name, to its name.
	names map[string]string
}

// Load reads the chart in dir. What is wrong with it is left for helm to say.
func Load(t *tree.Tree, dir string) *Chart {
	chart := &Chart{Dir: dir, tree: t, names: map[string]string{}}
	for _, file := range []string{"requirements.yaml", ChartFile} {
		doc := t.First(filepath.Join(dir, file))
		if doc == nil {
			continue
		}
		root := doc.Root()
		chart.Name, chart.Library = root.Get("name").Text(), root.Get("type").Text() == "library"
		for _, dependency := range root.Get("dependencies").Items() {
			name := dependency.Get("name").Text()
			chart.names[cmp.Or(dependency.Get("alias").Text(), name)] = name
			if path, local := strings.CutPrefix(dependency.Get("repository").Text(), "file://"); local {
				chart.Local = append(chart.Local, tree.Real(filepath.Join(dir, path)))
			}
		}
	}
	return chart
}

// OtherValues lists the values files beside values.yaml, which helm reads only when told to.
func (c *Chart) OtherValues() []string {
	entries, _ := os.ReadDir(c.Dir)
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		if extension := filepath.Ext(name); strings.Contains(name, "values") && name != "values.yaml" && (extension == ".yaml" || extension == ".yml") {
			names = append(names, name)
		}
	}
	return names
}

// subchart finds a dependency by the name that its templates go by. A packed one has only its archive.
func (c *Chart) subchart(alias string) (unpacked *Chart, archive string) {
	name := cmp.Or(c.names[alias], alias)
	folder := filepath.Join(c.Dir, "charts")
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		version, named := strings.CutPrefix(entry.Name(), name+"-")
		if named && strings.HasSuffix(version, ".tgz") && strings.ContainsAny(version[:1], "v0123456789") {
			archive = path
		} else if chart := Load(c.tree, tree.Real(path)); chart.Name == name && !c.tree.Escapes(path) {
			return chart, ""
		}
	}
	return nil, archive
}

// A place is where a "# Source:" comment leads.
type place struct {
	// file is the template, or the archive that holds it.
	file   string
	packed bool
	// charts leads from the outermost chart to the template's, each under its alias in aliases.
	charts  []*Chart
	aliases []string
}

// find follows a name such as shop/charts/db/templates/pdb.yaml. It is not trusted: text that is
// piped in can say anything.
func (c *Chart) find(template string) (place, bool) {
	steps := strings.Split(template, "/")
	if steps[0] != c.Name || slices.Contains(steps, "..") || strings.Contains(template, `\`) {
		return place{}, false
	}
	found := place{charts: []*Chart{c}}
	for steps = steps[1:]; len(steps) > 2 && steps[0] == "charts"; steps = steps[2:] {
		inner, archive := found.charts[len(found.charts)-1].subchart(steps[1])
		if inner == nil {
			return place{file: archive, packed: true}, archive != ""
		}
		found.charts, found.aliases = append(found.charts, inner), append(found.aliases, steps[1])
	}
	found.file = filepath.Join(found.charts[len(found.charts)-1].Dir, filepath.Join(steps...))
	return found, len(steps) > 1 && steps[0] == "templates" && c.tree.Source(found.file) != nil
}
