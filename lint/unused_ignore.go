package lint

import (
	_ "embed"
	"maps"
	"slices"
	"strings"

	"github.com/pdblint/pdblint/lint/config"
	"github.com/pdblint/pdblint/lint/manifest"
)

//go:embed unused-ignore.md
var unusedIgnorePage string

// UnusedIgnore reports an ignore that hides nothing. Only [Run] knows that, once all scopes are
// checked, so its own function has nothing to do.
var UnusedIgnore = &Check{ID: "unused-ignore", Severity: Warning, Page: unusedIgnorePage, Run: func(*Pass) {}}

// unused reports the ignores that could have hidden something in this run, and did not. In a run
// over part of a tree, an ignore may be for a scope that was left out.
func (all *ignores) unused(ran Registry, whole bool) []Finding {
	var findings []Finding
	report := func(location manifest.Location, object ObjectName, scope, message, key string) {
		findings = append(findings, Finding{
			Check: UnusedIgnore, Severity: UnusedIgnore.Severity, Message: message, Object: object, Place: Place{Location: location},
			Help: "correct or remove it", Scopes: []string{scope},
			Fingerprints: []string{fingerprint(UnusedIgnore.ID, location.File, object.Kind, object.Name, key)},
		})
	}
	ids := all.registry.IDs()
	for _, key := range slices.Sorted(maps.Keys(all.written)) {
		own := all.written[key]
		if len(own.checks) == 0 {
			report(own.location, own.object, own.scope, "this ignore names no check, so it hides nothing", "")
		}
		for _, id := range own.checks {
			switch {
			case !slices.Contains(ids, id):
				report(own.location, own.object, own.scope, "this ignore hides nothing: "+config.UnknownCheck(id, ids), id)
			case !own.used[id] && ran.Find(id) != nil && whole:
				report(own.location, own.object, own.scope, "this ignore hides nothing: "+id+" reports nothing here", id)
			}
		}
	}
	for i, configured := range all.settings.Ignores {
		use := all.configured[i]
		couldMatch := use.inView || all.plan.Covers(all.settings.Dir())
		if whole && !use.used && couldMatch && !slices.ContainsFunc(configured.Checks, func(id string) bool { return ran.Find(id) == nil }) {
			report(configured.Location, ObjectName{}, "", "this ignore hides nothing", strings.Join(configured.Checks, ",")+configured.Subject)
		}
	}
	return findings
}
