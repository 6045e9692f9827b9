package cluster

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/phrase"
)

func builtInNames() []string { return slices.Collect(maps.Keys(builtInKinds)) }

// isMisspelled reports whether a kind that Kubernetes does not have seems meant for one that the
// model reads. In the core group, real kinds are too alike to go by more than letter case.
func isMisspelled(group, kind string) bool {
	if strings.ContainsFunc(kind, func(r rune) bool { return r > unicode.MaxASCII }) {
		return true
	}
	if slices.Contains([]string{"apps", "batch", "autoscaling", "extensions"}, group) {
		_, near := phrase.Typo(kind, builtInNames())
		return near
	}
	for name := range builtInKinds {
		if strings.EqualFold(name, kind) {
			return true
		}
	}
	return false
}

func readMisspelled(in *reading) adder {
	kind := in.object.Kind
	in.faults = []manifest.Fault{{Path: manifest.Path{"kind"}, Message: "Kubernetes has no kind " + kind + phrase.DidYouMean(kind, builtInNames())}}
	return nil
}

// misspells reports, as a fault, a field below parent that was meant to be name. Taking it for
// absent would give a verdict on the default.
func (in *reading) misspells(parent manifest.Path, name string) bool {
	for key := range in.root.Get(parent...).Entries() {
		if key != name && phrase.Distance(key, name) <= 1 {
			in.faults = append(in.faults, manifest.UnknownField(parent.Child(key), []string{name}))
			return true
		}
	}
	return false
}
