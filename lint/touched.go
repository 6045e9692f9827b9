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
	wasManifest := func(path string) bool {
		if asked++; asked > mostAsked {
			return true
		}
		checkout, err := git.Open(path)
		return err == nil && mayHoldObjects(checkout.Show(ctx, "HEAD", path))
	}
	for _, unit := range all {
		if path := unit.Inputs[0]; changes.Has(path) {
			if file, err := manifest.Open(path, unit.Name); err == nil && mayHoldObjects(file.Text) || wasManifest(path) {
				touched[unit] = true
			}
		}
	}
	if len(touched) == 0 {
		return nil, touched
	}
	return all, touched
}
