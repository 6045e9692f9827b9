package lint

import (
	"context"
	"os"

	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/source"
	"github.com/pdblint/pdblint/lint/source/git"
)

// mostAsked bounds the calls to git. Further changed files count as manifests.
const mostAsked = 50

// touchedLoose finds the plain files that have changed and are, or were, manifests. It returns all
// the plain files too, deleted ones included, unless there is no need to read any.
func touchedLoose(ctx context.Context, plan *source.Plan, changes *source.Changes) (all []*source.Unit, touched map[*source.Unit]bool) {
	all, touched = plan.Loose, map[*source.Unit]bool{}
	for _, path := range changes.Files {
		if _, err := os.Lstat(path); err != nil {
			if gone := plan.Gone(path); gone != nil {
				all = append(all, gone)
			}
		}
	}
	asked := 0
	isOrWasManifest := func(unit *source.Unit) bool {
		path, now := unit.Inputs[0], ""
		if file, err := manifest.Open(path, unit.Name); err == nil {
			now = file.Text
		}
		if mayHoldObjects(now) {
			return true
		}
		if asked++; asked > mostAsked {
			return true
		}
		checkout, err := git.Open(path)
		if err != nil {
			return now == ""
		}
		// With no text on either side, it was deleted or emptied before HEAD, as in a push.
		before := checkout.Show(ctx, "HEAD", path)
		return mayHoldObjects(before) || now == "" && before == ""
	}
	for _, unit := range all {
		if changes.Has(unit.Inputs[0]) && isOrWasManifest(unit) {
			touched[unit] = true
		}
	}
	if len(touched) == 0 {
		return nil, touched
	}
	return all, touched
}
