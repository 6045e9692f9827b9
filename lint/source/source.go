// Package source turns paths into scopes: sets of files, charts and kustomizations that are applied together.
package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/source/git"
	"github.com/pdblint/pdblint/lint/source/internal/helm"
	"github.com/pdblint/pdblint/lint/source/internal/kustomize"
	"github.com/pdblint/pdblint/lint/source/internal/tree"
)

// Stdin is the path of standard input, and StdinName is what reports call it by default.
const (
	Stdin     = "-"
	StdinName = "<stdin>"
)

// DefaultHelmTimeout is how long helm gets for one chart.
const DefaultHelmTimeout = 2 * time.Minute

// A Request says what to read. Relative paths start at Dir.
type Request struct {
	Dir       string
	Paths     []string
	Stdin     io.Reader
	StdinName string
	// Exclude is what a walk passes over.
	Exclude []Pattern
	// Declared are the scopes that the configuration lists.
	Declared []Declared
	// Home is the configuration's folder. Its scopes may lie anywhere below it.
	Home string
	// Helm applies to each chart that is not a declared scope.
	Helm        Helm
	Namespace   string
	Minor       int
	AllowRemote bool
	// Wants says which kinds of object matter.
	Wants func(apiVersion, kind string) bool
}

// Helm says how to render a chart.
type Helm struct {
	Values, Set, APIVersions []string
	Timeout                  time.Duration
}

// A Declared scope is either paths, or a chart with its values. Its paths are absolute.
type Declared struct {
	Name      string
	Paths     []string
	Chart     string
	Release   string
	Namespace string
	Helm      Helm
}

func (d Declared) inputs() []string {
	inputs := slices.Concat(d.Paths, d.Helm.Values)
	if d.Chart != "" {
		inputs = append(inputs, d.Chart)
	}
	return inputs
}

// A Unit is one stream of documents: a file, standard input, or the output of a build.
type Unit struct {
	// Name is the file's or folder's name in reports.
	Name string
	// Named says that the user asked for this very unit, so that it must hold Kubernetes objects.
	Named bool
	// Built says that it is the output of kustomize or helm.
	Built bool
	Open  func(context.Context) (*manifest.File, *manifest.Problem)
	// Inputs are the files and folders that it is made from.
	Inputs []string

	kustomized bool
}

// A Scope is units that are applied together.
type Scope struct {
	Name string
	// Namespace is set if the scope declares one.
	Namespace string
	Units     []*Unit
	// Paths are what a declared scope lists. A file that is deleted from them changes the scope.
	Paths []string
}

// A Plan is what there is to read.
type Plan struct {
	Scopes []Scope
	// Loose are plain files. Which of them go together depends on what they define: see Alternatives.
	Loose    []*Unit
	Problems []manifest.Problem
	// Notices tell of manifests that are not checked.
	Notices []string
	// Skipped lists, with the reason, what is not linted alone.
	Skipped []string
	// Roots are the paths that were asked for, with links resolved.
	Roots []string

	tree    *tree.Tree
	exclude []Pattern
	// chartFolders holds the charts' folders, and parts the files and folders that kustomizations use.
	chartFolders, parts map[string]bool
	// builds counts the kustomizations that are to be built.
	builds int
}

// Expect says which units are about to be opened. A hook opens only a few, however many there are.
func (p *Plan) Expect(units []*Unit) {
	for _, unit := range units {
		if unit.kustomized {
			p.builds++
		}
	}
}

// Name is what reports call a file.
func (p *Plan) Name(path string) string { return p.tree.Name(path) }

// Path is the file that reports call name.
func (p *Plan) Path(name string) string { return absolute(p.tree.Dir, filepath.FromSlash(name)) }

func absolute(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// Covers reports whether all of a file or folder was asked about.
func (p *Plan) Covers(path string) bool {
	return slices.ContainsFunc(p.Roots, func(root string) bool { return tree.Within(root, path) })
}

func (p *Plan) excludes(path string) bool {
	return slices.ContainsFunc(p.exclude, func(pattern Pattern) bool { return pattern.Matches(path) })
}

// Resolve returns the absolute form of a path that is relative to dir, with links resolved.
func Resolve(dir, path string) string { return tree.Real(absolute(dir, path)) }

func resolveAll(dir string, paths []string) []string {
	var resolved []string
	for _, path := range paths {
		resolved = append(resolved, Resolve(dir, path))
	}
	return resolved
}

// A finder makes a plan.
type finder struct {
	Request
	*Plan
	graph *kustomize.Graph
}

// Find works out the scopes. It builds and parses no manifest.
func Find(ctx context.Context, request Request) *Plan {
	request.Dir = tree.Real(request.Dir)
	f := &finder{Request: request, Plan: &Plan{exclude: request.Exclude, chartFolders: map[string]bool{}, parts: map[string]bool{}}}
	piped := false
	for _, path := range request.Paths {
		if path == Stdin {
			piped = true
		} else {
			f.Roots = append(f.Roots, Resolve(request.Dir, path))
		}
	}
	f.Helm.Values = resolveAll(request.Dir, request.Helm.Values)
	f.tree = tree.New(request.Dir, f.bounds()...)
	f.graph = kustomize.NewGraph(f.tree)
	if piped {
		f.Scopes = append(f.Scopes, Scope{Name: "standard input", Units: []*Unit{f.stdinUnit()}})
	}
	claimed := f.declaredScopes(ctx)
	f.discover(f.walk(ctx, f.Roots), claimed)
	return f.Plan
}

// bounds are the paths that links may lead into: those that the user named, and their checkouts.
func (f *finder) bounds() []string {
	bounds := append([]string{f.Dir}, f.Roots...)
	tops := map[string]bool{}
	for _, path := range bounds {
		if top, ok := git.Top(path); ok && !tops[top] {
			tops[top] = true
			bounds = append(bounds, top)
		}
	}
	return slices.Concat(bounds, f.Helm.Values, []string{cmp.Or(f.Home, f.Dir)})
}

func (f *finder) fileUnit(path string, named bool) *Unit {
	name := f.tree.Name(path)
	return &Unit{Name: name, Named: named, Inputs: []string{path}, Open: func(context.Context) (*manifest.File, *manifest.Problem) {
		file, err := manifest.Open(path, name)
		if err != nil {
			return nil, new(unreadable(name, err))
		}
		return file, nil
	}}
}

func unreadable(name string, err error) manifest.Problem {
	var pathError *fs.PathError
	if errors.As(err, &pathError) {
		err = pathError.Err
	}
	return manifest.Problem{Location: manifest.Location{File: name}, Message: "cannot be read: " + err.Error()}
}

// manyBuilds is the number of kustomizations from which building side by side is the faster way.
const manyBuilds = 8

func (f *finder) kustomizationUnit(k *kustomize.Kustomization) *Unit {
	unit := &Unit{Name: f.tree.Name(k.Dir), Built: true, kustomized: true, Open: func(context.Context) (*manifest.File, *manifest.Problem) {
		return f.graph.Build(k, kustomize.Options{AllowRemote: f.AllowRemote, Wants: f.Wants, Many: f.builds >= manyBuilds})
	}}
	for _, each := range k.Closure() {
		unit.Inputs = append(append(unit.Inputs, each.File), each.Files...)
	}
	return unit
}

func (f *finder) chartUnit(chart *helm.Chart, declared Declared) *Unit {
	release := helm.Release{
		Name: declared.Release, Namespace: cmp.Or(declared.Namespace, f.Namespace), Minor: f.Minor, AllowRemote: f.AllowRemote,
		Values: slices.Concat(declared.Helm.Values, f.Helm.Values), Set: slices.Concat(declared.Helm.Set, f.Helm.Set),
		APIVersions: slices.Concat(declared.Helm.APIVersions, f.Helm.APIVersions), Timeout: cmp.Or(f.Helm.Timeout, DefaultHelmTimeout),
	}
	name := f.tree.Name(chart.Dir)
	if len(declared.Helm.Values) > 0 {
		var files []string
		for _, file := range declared.Helm.Values {
			files = append(files, f.tree.Name(file))
		}
		name = fmt.Sprintf("%s with %s", name, strings.Join(files, ", "))
	}
	return &Unit{Name: name, Built: true, Inputs: chart.Inputs(release), Open: func(ctx context.Context) (*manifest.File, *manifest.Problem) {
		return chart.Render(ctx, release)
	}}
}
