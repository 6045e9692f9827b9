package source

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/source/internal/helm"
)

func (f *finder) stdinUnit() *Unit {
	name := cmp.Or(f.StdinName, StdinName)
	return &Unit{Name: name, Named: true, Open: func(ctx context.Context) (*manifest.File, *manifest.Problem) {
		file, err := loadUntil(ctx, name, f.Stdin)
		if err != nil {
			return nil, new(unreadable(name, err))
		}
		origin := &pipedOrigin{charts: sync.OnceValue(f.nearbyCharts)}
		if strings.Contains(file.Text, "config.kubernetes.io/origin") {
			origin.kustomize = f.graph.PipedOrigin()
		}
		file.Origin = origin
		return file, nil
	}}
}

// loadUntil gives up on a pipe that stays open, once ctx ends.
func loadUntil(ctx context.Context, name string, r io.Reader) (*manifest.File, error) {
	var file *manifest.File
	loaded := make(chan error, 1)
	go func() {
		var err error
		file, err = manifest.Load(name, r)
		loaded <- err
	}()
	select {
	case err := <-loaded:
		return file, err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// A pipedOrigin traces what helm or kustomize printed to the files in the working folder.
type pipedOrigin struct {
	charts    func() map[string]manifest.Origin
	kustomize manifest.Origin
}

func (p *pipedOrigin) of(doc *manifest.Document) manifest.Origin {
	if chart, _, ok := strings.Cut(doc.Template, "/"); ok {
		return p.charts()[chart]
	}
	return p.kustomize
}

func (p *pipedOrigin) Trace(doc *manifest.Document, path manifest.Path, rendered manifest.Location) manifest.Location {
	if origin := p.of(doc); origin != nil {
		return origin.Trace(doc, path, rendered)
	}
	return rendered
}

func (p *pipedOrigin) Directives(doc *manifest.Document, kept []manifest.Directive) []manifest.Directive {
	if len(kept) > 0 && p.of(doc) != nil {
		return p.of(doc).Directives(doc, kept)
	}
	return kept
}

// A pipe may be run from anywhere, a home folder included, so the search for its chart is short.
const (
	deepestChart = 5
	mostFolders  = 2000
)

// nearbyCharts finds the charts in and below the working folder, by name. Of two with one name, neither is trusted.
func (f *finder) nearbyCharts() map[string]manifest.Origin {
	charts := map[string]manifest.Origin{}
	level, visited := []string{f.Dir}, 0
	for range deepestChart {
		var next []string
		for _, dir := range level[:min(len(level), mostFolders-visited)] {
			visited++
			if _, err := os.Stat(filepath.Join(dir, helm.ChartFile)); err == nil {
				chart := helm.Load(f.tree, dir)
				_, taken := charts[chart.Name]
				if charts[chart.Name] = chart.PipedOrigin(); taken {
					charts[chart.Name] = nil
				}
				continue
			}
			entries, _ := os.ReadDir(dir)
			for _, entry := range entries {
				if entry.IsDir() && !isNeverLinted(entry.Name()) {
					next = append(next, filepath.Join(dir, entry.Name()))
				}
			}
		}
		level = next
	}
	return charts
}
