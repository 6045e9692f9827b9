package lint

import (
	"context"
	"strings"
	"sync/atomic"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/internal/parallel"
	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/source"
)

// mayHoldObjects tells a manifest from most other YAML and JSON without parsing it.
func mayHoldObjects(text string) bool {
	return strings.Contains(text, "kind") || strings.Contains(text, "apiVersion")
}

func (l *loader) readAll(ctx context.Context, reader cluster.Reader, scopes []source.Scope, loose []*source.Unit) {
	var units []*source.Unit
	for _, scope := range scopes {
		units = append(units, scope.Units...)
	}
	units = append(units, loose...)
	l.plan.Expect(units)
	var done atomic.Int64
	l.read = make(map[*source.Unit]*contents, len(units))
	for i, read := range parallel.Map(units, func(unit *source.Unit) *contents {
		if ctx.Err() != nil || unit.Open == nil {
			return &contents{}
		}
		read := l.readUnit(ctx, reader, unit)
		if l.options.Progress != nil {
			l.options.Progress(int(done.Add(1)), len(units))
		}
		return &read
	}) {
		l.read[units[i]] = read
	}
	manifest.ForgetBlocks()
}

func (l *loader) readUnit(ctx context.Context, reader cluster.Reader, unit *source.Unit) contents {
	file, problem := unit.Open(ctx)
	switch {
	case problem != nil:
		return contents{Problems: []manifest.Problem{*problem}}
	case !unit.Named && !mayHoldObjects(file.Text):
		return contents{}
	}
	read := manifest.Read(file, reader)
	switch {
	case read.Count > 0 && !unit.Built:
		read.Problems = append(read.Problems, read.Strays...)
	case read.Count+len(read.Problems) == 0 && unit.Named && !l.options.AllowEmpty:
		read.Problems = append(read.Problems, emptyInput(file))
	case read.Count == 0 && !unit.Named && !unit.Built && !strings.Contains(file.Text, "apiVersion") && !strings.Contains(file.Text, "metadata"):
		read.Problems = nil // It is some other tool's file, which has a kind of its own.
	}
	return read
}

const allowEmptyHelp = "pass --allow-empty if that is expected"

func emptyInput(file *manifest.File) manifest.Problem {
	problem := manifest.Problem{Location: manifest.Location{File: file.Name, Line: 1, Column: 1, EndColumn: 2}, Message: "the input holds no Kubernetes object", Help: allowEmptyHelp}
	switch {
	case strings.TrimSpace(file.Text) == "":
		problem.Message = "the input is empty, as after a failed helm template or kustomize build"
	case strings.Contains(file.Text, "\x00"):
		problem.Message, problem.Help = "the input is not UTF-8 text, nor UTF-16 with a byte order mark", ""
	case strings.HasPrefix(file.Text, "Error: ") || strings.Contains(file.Text, "\nError: "):
		problem.Message, problem.Help = "the input holds an error message and no Kubernetes object", "run the command that made it alone"
	}
	return problem
}
