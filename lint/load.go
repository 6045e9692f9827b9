package lint

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/internal/parallel"
	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/source"
)

// An Input is manifests that have been read.
type Input struct {
	// Problems are what could not be read.
	Problems []manifest.Problem
	// Notices tell of manifests that were not checked, though nothing is wrong with them.
	Notices []string
	// Skipped lists, with the reason, what is not linted alone.
	Skipped []string
	Scopes  []Scope

	plan *source.Plan
}

// A Scope is a set of objects that are applied together.
type Scope struct {
	Name string
	// Sources names its files, charts and kustomizations.
	Sources []string

	contents []*contents
	target   cluster.Target
	// loose says that it is plain files, whose grouping and name may change with any of them.
	loose     bool
	untouched bool
}

type contents = manifest.Contents[cluster.Record]

func (in *Input) scopes() []*Scope {
	scopes := make([]*Scope, len(in.Scopes))
	for i := range in.Scopes {
		scopes[i] = &in.Scopes[i]
	}
	return scopes
}

// takeModel builds the scope's cluster, and lets go of the records, since the checks may need the room.
func (s *Scope) takeModel() *cluster.Cluster {
	var records [][]cluster.Record
	var unread []string
	for _, each := range s.contents {
		records, unread = append(records, each.Objects), append(unread, each.Unread...)
	}
	s.contents = nil
	return cluster.New(slices.Concat(records...), unread, s.target)
}

// Models are manifests that have been read, with a cluster for each of their scopes.
type Models struct {
	*Input
	Clusters []*cluster.Cluster
}

// Load reads manifests without checking them.
func Load(ctx context.Context, options Options) (*Models, error) {
	request, err := options.request()
	if err != nil {
		return nil, err
	}
	input, err := (&loader{options: &options, only: options.Touched}).load(ctx, request)
	if err != nil {
		return nil, err
	}
	return &Models{input, parallel.Map(input.scopes(), (*Scope).takeModel)}, nil
}

type loader struct {
	options  *Options
	services bool
	// only, if set, leaves out the scopes that it does not touch; with allLoose, only built ones.
	only     *source.Changes
	allLoose bool
	// changes, if set, marks the scopes that it does not touch.
	changes *source.Changes

	Input
	read map[*source.Unit]*contents
}

func (l *loader) load(ctx context.Context, request source.Request) (*Input, error) {
	reader := cluster.Reader{Kinds: l.options.Config.Kinds, Services: l.services}
	request.Wants = reader.Wants
	l.plan = source.Find(ctx, request)
	l.Problems, l.Skipped = l.plan.Problems, l.plan.Skipped
	if l.only != nil && l.only.Has(l.options.Config.File) {
		l.only = nil
	}
	scopes, loose := l.plan.Scopes, l.plan.Loose
	var wanted map[*source.Unit]bool
	if l.only != nil {
		scopes = slices.DeleteFunc(scopes, func(scope source.Scope) bool { return !l.only.Touches(scope) })
		if !l.allLoose {
			loose, wanted = touchedLoose(ctx, l.plan, l.only)
		}
	}
	if l.only != nil && len(scopes)+len(loose) == 0 {
		l.Problems = slices.DeleteFunc(l.Problems, func(problem manifest.Problem) bool { return !l.only.Has(l.plan.Path(problem.Location.File)) })
	}
	l.readAll(ctx, reader, scopes, loose)
	if err := context.Cause(ctx); err != nil {
		return nil, err
	}
	for _, scope := range scopes {
		l.add(scope, false, l.changes != nil && !l.changes.Touches(scope))
	}
	loose = slices.DeleteFunc(loose, func(unit *source.Unit) bool {
		return l.read[unit].Count+len(l.read[unit].Problems) == 0 && !wanted[unit]
	})
	// A change to any plain file may regroup the others.
	untouched := l.changes != nil && !slices.ContainsFunc(l.changes.Files, source.IsManifestName)
	for _, scope := range source.Alternatives(loose, l.defines) {
		if wanted == nil || slices.ContainsFunc(scope.Units, func(unit *source.Unit) bool { return wanted[unit] }) {
			l.add(scope, true, untouched)
		}
	}
	l.finish(request)
	l.read = nil
	return &l.Input, nil
}

func (l *loader) defines(unit *source.Unit) []cluster.Identity {
	var identities []cluster.Identity
	for _, record := range l.read[unit].Objects {
		if record.Named() {
			identity := record.Object.Identity()
			identity.Namespace = cmp.Or(identity.Namespace, l.options.Config.Target.Namespace, "default")
			identities = append(identities, identity)
		}
	}
	return identities
}

func (l *loader) add(planned source.Scope, loose, untouched bool) {
	scope := Scope{Name: planned.Name, target: l.options.Config.Target, loose: loose, untouched: untouched}
	scope.target.Namespace = cmp.Or(planned.Namespace, scope.target.Namespace)
	for _, unit := range planned.Units {
		read := l.read[unit]
		scope.Sources, scope.contents = append(scope.Sources, unit.Name), append(scope.contents, read)
		// Scopes share files, and each problem is told once.
		l.Problems, read.Problems = append(l.Problems, read.Problems...), nil
	}
	l.Scopes = append(l.Scopes, scope)
}

func (l *loader) finish(request source.Request) {
	if l.only == nil {
		l.Notices = l.plan.Notices
	}
	objects := 0
	for _, read := range l.read {
		objects += read.Count
	}
	if objects+len(l.Problems) == 0 && l.options.Touched == nil && l.only == nil && !l.options.AllowEmpty {
		l.Problems = append(l.Problems, manifest.Problem{Message: fmt.Sprintf("no Kubernetes object was found in %s", strings.Join(request.Paths, ", ")), Help: allowEmptyHelp})
	}
	slices.SortStableFunc(l.Problems, func(a, b manifest.Problem) int { return compareLocations(a.Location, b.Location) })
	l.Problems = nameUnbuilt(l.Problems)
}

// nameUnbuilt tells once of a cause that keeps several scopes from being built, and names them all.
func nameUnbuilt(sorted []manifest.Problem) []manifest.Problem {
	var merged []manifest.Problem
	for len(sorted) > 0 {
		first := sorted[0]
		var names []string
		for len(sorted) > 0 && sorted[0].Unbuilt != "" && sorted[0].Error() == first.Error() {
			names, sorted = append(names, sorted[0].Unbuilt), sorted[1:]
		}
		if names == nil {
			sorted = sorted[1:]
		} else {
			first.Message = strings.Join(slices.Compact(names), ", ") + " could not be built: " + first.Message
		}
		merged = append(merged, first)
	}
	return merged
}
