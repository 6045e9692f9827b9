package lint

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/pdblint/pdblint/lint/config"
	"github.com/pdblint/pdblint/lint/source"
	"github.com/pdblint/pdblint/lint/source/git"
)

// runSince lints the working tree, then a copy of the commit, and hides what both have.
func (r runner) runSince(ctx context.Context, request source.Request) (*Result, error) {
	if slices.Contains(request.Paths, source.Stdin) {
		return nil, errors.New("standard input has no past to compare with; use a baseline")
	}
	checkout, err := git.Open(source.Resolve(request.Dir, request.Paths[0]))
	if err != nil {
		return nil, err
	}
	commit, err := checkout.Commit(ctx, r.options.Since)
	if err != nil {
		return nil, err
	}
	edited, err := checkout.Changed(ctx, commit)
	if err != nil {
		return nil, err
	}
	added, err := checkout.Untracked(ctx)
	if err != nil {
		return nil, err
	}
	changed := slices.Concat(edited, added)
	result, err := r.run(ctx, request, &loader{changes: source.NewChanges(request.Dir, changed), only: r.options.Touched})
	if err != nil {
		return nil, err
	}
	// What git ignores has no past, and so is new whenever it is asked for.
	ignored := git.Ignored(ctx, checkout.Top)
	reconfigured := slices.Contains(changed, r.options.Config.File)
	if !reconfigured && !slices.ContainsFunc(result.plan.Roots, func(root string) bool {
		return isBelowAny(root, ignored) || !isBelowAny(root, map[string]bool{checkout.Top: true})
	}) {
		result.hide(func(finding *Finding) bool { return finding.untouched })
	}
	if len(result.Findings) == 0 {
		return result, nil
	}
	known, err := r.fingerprintsAt(ctx, request, past{checkout, commit, changed, ignored}, result)
	if err != nil {
		return nil, err
	}
	// The past is linted with today's ignores, so it cannot vouch for those of an edited configuration.
	result.hide(func(finding *Finding) bool {
		return finding.isIn(known) && (!reconfigured || result.plan.Path(finding.Location.File) != r.options.Config.File)
	})
	lines, err := checkout.ChangedLines(ctx, commit)
	for _, path := range added {
		lines[path] = []git.Span{{First: 1, Last: 1 << 30}}
	}
	for i := range result.Findings {
		result.Findings[i].findChange(result.plan, lines)
	}
	return result, err
}

func isBelowAny(path string, folders map[string]bool) bool {
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if folders[path] {
			return true
		}
	}
	return false
}

// A past is a commit, and how the working tree differs from it.
type past struct {
	checkout git.Checkout
	commit   string
	changed  []string
	ignored  map[string]bool
}

// restore writes the commit's files below scratch.
func (p past) restore(ctx context.Context, scratch string, now *Input) (source.Move, error) {
	copied, err := p.checkout.Export(ctx, p.commit, source.Resolve(scratch, "."))
	if err != nil {
		return source.Move{}, err
	}
	renamed, err := p.checkout.Renamed(ctx, p.commit)
	if err != nil {
		return source.Move{}, err
	}
	move := source.Move{From: p.checkout.Top, To: copied}
	// A plain file's name is in its fingerprints. A move to another folder may be to another scope.
	for path, old := range renamed {
		// Where files are alike, git may pair them across folders.
		old = filepath.Join(filepath.Dir(path), filepath.Base(old))
		if _, err := os.Lstat(old); err != nil && source.IsManifestName(old) && now.isLoose(path) {
			_ = move.Rename(old, path) // If it fails, the file's findings are new.
		}
	}
	return move, move.CopyDependencies(p.ignored)
}

func (in *Input) isLoose(path string) bool {
	name := in.plan.Name(path)
	return slices.ContainsFunc(in.Scopes, func(scope Scope) bool { return scope.loose && slices.Contains(scope.Sources, name) })
}

// moved returns the runner for a copy of the tree.
func (r runner) moved(move source.Move) runner {
	options := *r.options
	options.Config.File, options.Config.Ignores = move.Path(options.Config.File), slices.Clone(options.Config.Ignores)
	for i, ignore := range options.Config.Ignores {
		if ignore.Path != nil {
			options.Config.Ignores[i].Path = new(move.Pattern(*ignore.Path))
		}
	}
	r.options = &options
	return r
}

// fingerprintsAt lints the changed scopes as they were at a commit, with today's settings.
// A scope that could not be built then had no findings.
func (r runner) fingerprintsAt(ctx context.Context, request source.Request, then past, now *Result) (map[string]bool, error) {
	scratch, err := os.MkdirTemp("", "pdblint-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	move, err := then.restore(ctx, scratch, now.Input)
	if err != nil {
		return nil, err
	}
	changes := source.NewChanges(move.To, move.Paths(then.changed))
	load := &loader{only: changes, allLoose: true}
	// Only all the scopes together show whether an ignore hid anything.
	if slices.ContainsFunc(now.Findings, func(finding Finding) bool { return finding.Check.ID == UnusedIgnore.ID }) {
		load.only = nil
	}
	r, request = r.moved(move), move.Request(request)
	// A scope's values are input, as a manifest is, and not a setting.
	if file := r.options.Config.File; changes.Has(file) {
		if earlier, problems := config.Load(file, file, r.registry.IDs()); len(problems) == 0 {
			request.Declared = earlier.Scopes
		}
	}
	before, err := r.run(ctx, request, load)
	if err != nil {
		return nil, err
	}
	known := map[string]bool{}
	for _, finding := range before.Findings {
		for _, fingerprint := range finding.Fingerprints {
			known[fingerprint] = true
		}
	}
	return known, nil
}

// findChange looks among the finding's places for a changed line, then for a changed file.
func (f *Finding) findChange(plan *source.Plan, changed map[string][]git.Span) {
	places := append([]Place{f.Place}, f.Related...)
	i := slices.IndexFunc(places, func(place Place) bool {
		return slices.ContainsFunc(changed[plan.Path(place.Location.File)], func(span git.Span) bool {
			return span.First <= place.Location.Line && place.Location.Line <= span.Last
		})
	})
	if i < 0 {
		i = slices.IndexFunc(places, func(place Place) bool { return changed[plan.Path(place.Location.File)] != nil })
	}
	if i > 0 {
		f.Changed = &places[i]
	}
}
