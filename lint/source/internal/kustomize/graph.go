// Package kustomize builds kustomizations in process, and traces what they build to its sources.
package kustomize

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/types"

	"github.com/pdblint/pdblint/lint/internal/parallel"
	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/source/internal/tree"
)

// IsFileName reports whether a file's name makes its folder a kustomization.
func IsFileName(name string) bool {
	return slices.Contains(konfig.RecognizedKustomizationFileNames(), name)
}

// A Kustomization is one folder's kustomization file, with what it refers to.
type Kustomization struct {
	Dir, File string
	// Includes are the kustomizations that it builds on, in the order of their use.
	Includes []*Kustomization
	// Files are the other paths that it names, whether or not they exist.
	Files []string

	spec types.Kustomization
	// obstacles are why it must not be built.
	obstacles []obstacle
	// unlinked says that its file has been read, but its references not yet followed.
	unlinked bool
}

type obstacle struct {
	manifest.Problem
	remote bool
}

// IsComponent reports whether it only makes sense as a part of another.
func (k *Kustomization) IsComponent() bool { return k.spec.Kind == types.ComponentKind }

// Closure returns the kustomization with all that it builds on.
func (k *Kustomization) Closure() []*Kustomization {
	all, seen := []*Kustomization{k}, map[*Kustomization]bool{k: true}
	for i := 0; i < len(all); i++ {
		for _, included := range all[i].Includes {
			if !seen[included] {
				seen[included] = true
				all = append(all, included)
			}
		}
	}
	return all
}

// A Graph reads each kustomization once, however many others include it.
type Graph struct {
	tree  *tree.Tree
	byDir map[string]*Kustomization
	// objects holds an index for each source file that a finding has been traced to.
	objects sync.Map
	// patches holds the parsed patches of each kustomization that one has been traced through.
	patches sync.Map
}

// NewGraph returns an empty graph.
func NewGraph(t *tree.Tree) *Graph { return &Graph{tree: t, byDir: map[string]*Kustomization{}} }

// Load reads the kustomizations of those folders that have one, and all that they include.
func (g *Graph) Load(dirs ...string) []*Kustomization {
	unread := slices.DeleteFunc(slices.Clone(dirs), func(dir string) bool { return g.byDir[dir] != nil })
	for i, k := range parallel.Map(unread, g.open) {
		g.byDir[unread[i]] = k
	}
	var found []*Kustomization
	for _, dir := range dirs {
		if k := g.byDir[dir]; k != nil {
			g.link(k)
			found = append(found, k)
		}
	}
	return found
}

// open reads the kustomization file in dir, if there is one.
func (g *Graph) open(dir string) *Kustomization {
	for _, name := range konfig.RecognizedKustomizationFileNames() {
		file := filepath.Join(dir, name)
		if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() {
			k := &Kustomization{Dir: dir, File: file}
			g.read(k)
			return k
		}
	}
	return nil
}

func (g *Graph) read(k *Kustomization) {
	source := g.tree.Source(k.File)
	if source == nil {
		g.obstruct(k, "", "the file cannot be read, or links to outside the linted tree", "")
		return
	}
	if err := k.spec.Unmarshal([]byte(source.Text)); err != nil {
		if _, problems := manifest.Parse(source.File); len(problems) > 0 {
			k.obstacles = append(k.obstacles, obstacle{Problem: problems[0]})
		} else {
			g.obstruct(k, "", err.Error(), "")
		}
		return
	}
	k.spec.FixKustomization()
	k.unlinked = true
}

// link follows a kustomization's references, once.
func (g *Graph) link(k *Kustomization) {
	if !k.unlinked {
		return
	}
	k.unlinked = false
	if len(k.spec.HelmCharts) > 0 {
		g.obstruct(k, "helmCharts", "it inflates Helm charts, which would run helm and fetch them", pipeHelp("--enable-helm", g.tree.Name(k.Dir)))
	}
	for _, reference := range slices.Concat(k.spec.Resources, k.spec.Components) {
		g.refer(k, reference, asResource)
	}
	for _, reference := range slices.Concat(k.spec.Generators, k.spec.Transformers, k.spec.Validators) {
		g.referToPlugin(k, reference)
	}
	for _, reference := range fileReferences(&k.spec) {
		g.refer(k, reference, asFile)
	}
}

func pipeHelp(flag, dir string) string {
	return fmt.Sprintf("if you trust it, run: kustomize build %s %s | pdblint -", flag, dir)
}

// fileReferences lists every other field from which kustomize loads a file.
func fileReferences(spec *types.Kustomization) []string {
	references := slices.Concat(spec.Crds, spec.Configurations, []string{spec.OpenAPI["path"]})
	for _, patch := range spec.PatchesStrategicMerge { //nolint:staticcheck // Deprecated, but in wide use.
		references = append(references, string(patch))
	}
	for _, patch := range slices.Concat(spec.Patches, spec.PatchesJson6902) { //nolint:staticcheck // As above.
		references = append(references, patch.Path)
	}
	for _, replacement := range spec.Replacements {
		references = append(references, replacement.Path)
	}
	var sources []types.KvPairSources
	for _, generator := range spec.ConfigMapGenerator {
		sources = append(sources, generator.KvPairSources)
	}
	for _, generator := range spec.SecretGenerator {
		sources = append(sources, generator.KvPairSources)
	}
	for _, source := range sources {
		references = append(references, source.EnvSources...)
		for _, file := range source.FileSources {
			references = append(references, withoutKey(file))
		}
	}
	return references
}

// withoutKey reads a generator's "key=path".
func withoutKey(source string) string {
	if key, path, keyed := strings.Cut(source, "="); keyed && !strings.Contains(key, "://") {
		return path
	}
	return source
}

// The forms that kustomize downloads, and the further ones that it clones. It does so even where a
// local folder has that name.
var (
	downloaded = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^https?:`) })
	cloned     = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(git::|ssh://|file://|github\.com[/:]|[a-z][a-z0-9-]*@)`)
	})
)

// A role is what a kustomization wants a path for.
type role uint8

const (
	asFile role = iota
	asResource
	asPlugin // a file, a folder, or the configuration itself
)

func (g *Graph) refer(k *Kustomization, reference string, as role) {
	mayBeFolder := as != asFile
	if downloaded().MatchString(reference) || mayBeFolder && cloned().MatchString(reference) {
		g.obstruct(k, reference, "it refers to a remote resource, and pdblint touches no network unasked", "pass --allow-remote if you trust it, or leave it out with --exclude")
		k.obstacles[len(k.obstacles)-1].remote = true
		return
	}
	if reference == "" || strings.Contains(reference, "\n") {
		return
	}
	path := filepath.Join(k.Dir, reference)
	if filepath.IsAbs(reference) {
		path = filepath.Clean(reference)
	}
	if g.tree.Escapes(path) {
		g.obstruct(k, reference, "it refers to a link that leads out of the linted tree", "lint a folder that holds both")
		return
	}
	path = tree.Real(path)
	info, err := os.Stat(path)
	if mayBeFolder && err == nil && info.IsDir() {
		if included := g.Load(path); included != nil {
			k.Includes = append(k.Includes, included...)
			return
		}
	}
	if err != nil && as == asResource {
		g.obstruct(k, reference, "it refers to a path that does not exist", "correct or remove the entry")
	}
	k.Files = append(k.Files, path)
}

// referToPlugin also looks into a built-in plugin's configuration, which names files of its own.
func (g *Graph) referToPlugin(k *Kustomization, reference string) {
	files, includes := len(k.Files), len(k.Includes)
	g.refer(k, reference, asPlugin)
	configurations, _ := manifest.Parse(manifest.NewFile("", reference))
	paths := slices.Clone(k.Files[files:])
	for _, included := range k.Includes[includes:] {
		for _, each := range included.Closure() {
			paths = append(paths, each.Files...)
		}
	}
	for _, path := range paths {
		if source := g.tree.Source(path); source != nil {
			configurations = append(configurations, source.Documents()...)
		}
	}
	for _, configuration := range configurations {
		for _, path := range pluginPaths(configuration.Root(), false) {
			g.refer(k, withoutKey(path), asFile)
		}
	}
}

func pluginPaths(node manifest.Node, isPath bool) []string {
	if isPath && node.Type() == manifest.String {
		return []string{node.Text()}
	}
	var paths []string
	for _, item := range node.Items() {
		paths = append(paths, pluginPaths(item, isPath)...)
	}
	for key, value := range node.Entries() {
		if key = strings.ToLower(key); key != "fieldspecs" {
			paths = append(paths, pluginPaths(value, slices.Contains([]string{"path", "paths", "files", "env", "envs", "targetfilepath"}, key))...)
		}
	}
	return paths
}

// obstruct notes why k cannot be built, on the line that holds text if there is one.
func (g *Graph) obstruct(k *Kustomization, text, message, help string) {
	location := manifest.Location{File: g.tree.Name(k.File)}
	if source := g.tree.Source(k.File); source != nil && text != "" {
		if start := strings.Index(source.Text, text); start >= 0 {
			location = source.LocateText(start, start, start)
			location.Snippet = manifest.Snippet{} // A URL may hold a token.
		}
	}
	k.obstacles = append(k.obstacles, obstacle{Problem: manifest.Problem{Location: location, Message: message, Help: help}})
}
