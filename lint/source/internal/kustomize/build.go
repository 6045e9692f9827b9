package kustomize

import (
	"fmt"
	"strings"
	"sync"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/resmap"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/kustomize/kyaml/openapi"

	"github.com/pdblint/pdblint/lint/manifest"
)

// Options say how to build.
type Options struct {
	AllowRemote bool
	// Wants says which objects are worth writing out.
	Wants func(apiVersion, kind string) bool
	// Many says that enough builds follow to repay loading Kubernetes' schema, so that they can run side by side.
	Many bool
}

// Build returns what kustomize build prints, less the objects that nobody wants. It runs no plugin.
func (g *Graph) Build(k *Kustomization, options Options) (*manifest.File, *manifest.Problem) {
	name := g.tree.Name(k.Dir)
	ownSchema := false
	for _, each := range k.Closure() {
		// A remote base may bring a schema too.
		ownSchema = ownSchema || len(each.spec.OpenAPI) > 0 || len(each.obstacles) > 0
		for _, obstacle := range each.obstacles {
			if !obstacle.remote || !options.AllowRemote {
				obstacle.Unbuilt = name
				return nil, &obstacle.Problem
			}
		}
	}
	defer schema.acquire(ownSchema, options.Many)()

	files := &disk{FileSystem: filesys.MakeFsOnDisk(), root: k}
	text, err := run(files, options.Wants)
	if err != nil && files.hollowed {
		// A patch may need what was left out.
		files.whole = true
		text, err = run(files, options.Wants)
	}
	if err != nil {
		problem := &manifest.Problem{Location: manifest.Location{File: g.tree.Name(k.File)}, Message: g.cause(err), Unbuilt: name}
		if problem.Help = "kustomize build " + name + " gives the whole error"; strings.Contains(err.Error(), "external plugins disabled") {
			problem.Message = "it needs a plugin, and pdblint runs none"
			problem.Help = pipeHelp("--enable-alpha-plugins", name)
		}
		return nil, problem
	}
	file := manifest.NewFile(g.tree.Name(k.File), text)
	file.Origin = &origin{graph: g, root: k, dir: k.Dir, commented: files.commented}
	return file, nil
}

func run(files *disk, wants func(apiVersion, kind string) bool) (text string, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			err = fmt.Errorf("%v", failure)
		}
	}()
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(files, files.root.Dir)
	if err != nil {
		return "", err
	}
	return write(built, wants)
}

func write(built resmap.ResMap, wants func(apiVersion, kind string) bool) (string, error) {
	var text strings.Builder
	for _, object := range built.Resources() {
		text.WriteString("---\n")
		if apiVersion, kind := object.GetApiVersion(), object.GetKind(); !wants(apiVersion, kind) && apiVersion != "" {
			fmt.Fprintf(&text, "apiVersion: %q\nkind: %q\n", apiVersion, kind)
			continue
		}
		written, err := object.AsYAML()
		if err != nil {
			return "", err
		}
		text.Write(written)
	}
	return text.String(), nil
}

// cause cuts kustomize's error down to its last link. It drops what kustomize quotes of a
// manifest, which could be a Secret.
func (g *Graph) cause(err error) string {
	text := strings.ReplaceAll(manifest.WithoutQuotedText(err.Error()), g.tree.Dir+"/", "")
	for _, link := range []string{"recursed accumulation of path", "accumulating resources from", "accumulating components"} {
		if last := strings.LastIndex(text, link); last >= 0 {
			text = text[last:]
		}
	}
	if quoted := strings.IndexAny(text, "\n{`"); quoted >= 0 {
		text = text[:quoted]
	}
	for _, quote := range []string{`from [`, `patch: "`, `from "`, "literal source", "invalid UTF", "invalid utf8"} {
		text, _, _ = strings.Cut(text, quote)
	}
	return strings.TrimRight(text, ": [")
}

// schema guards kyaml's OpenAPI schema, which is global, loads lazily and keeps what a build adds.
var schema schemaLock

type schemaLock struct {
	sync.RWMutex
	loaded bool
}

func (l *schemaLock) acquire(ownSchema, many bool) (release func()) {
	for !ownSchema && many {
		if l.RLock(); l.loaded {
			return l.RUnlock
		}
		l.RUnlock()
		l.Lock()
		openapi.Schema()
		l.loaded = true
		l.Unlock()
	}
	l.Lock()
	if !ownSchema {
		return l.Unlock
	}
	openapi.ResetOpenAPI()
	return func() {
		openapi.ResetOpenAPI()
		l.loaded = false
		l.Unlock()
	}
}
