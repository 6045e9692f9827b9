package lint

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/manifest"
)

// A Finding is a fault with the lines that it is on.
type Finding struct {
	Check    *Check
	Severity Severity
	Message  string
	Object   ObjectName
	// Place is the line to edit.
	Place
	Related []Place
	Help    string
	// Scopes names each scope that has the fault.
	Scopes []string
	// Fingerprints identify the fault in each scope, whatever its lines and wording.
	Fingerprints []string
	// Changed is set by Options.Since where the change that brought the fault about is at one of
	// the related places, and not at the finding's own.
	Changed *Place

	// field is the path of the place's field, which tells findings apart where the line is unknown.
	field manifest.Path
	// untouched says that nothing in the finding's scopes has changed.
	untouched bool
}

// An ObjectName identifies what a finding is about.
type ObjectName struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

// A Place is a location with what there is to say of it.
type Place struct {
	Location manifest.Location
	Label    string
}

func newFinding(check *Check, report *Report, scope *Scope) Finding {
	object := report.Object
	finding := Finding{
		Check: check, Severity: cmp.Or(report.Severity, check.Severity), Message: report.Message, Help: report.Help(),
		Object: ObjectName{object.Kind, object.Namespace, object.Name}, Scopes: []string{scope.Name},
		field: report.At.Path, untouched: scope.untouched,
	}
	finding.Related = make([]Place, 0, len(report.Related))
	finding.Place = finding.locate(report.At, report.Label)
	for _, related := range report.Related {
		before := len(finding.Related)
		place := finding.locate(related.At, related.Label)
		if place.Location.Line == 0 || place.Location.String() != finding.Location.String() {
			finding.Related = slices.Insert(finding.Related, before, place)
		}
	}
	// The namespace of an object that names none hangs on the rest of the scope, so it is left out.
	namespace, home := "", scope.Name
	if object.StatesNamespace {
		namespace = object.Namespace
	}
	if scope.loose {
		home = object.Document.File().Name
	}
	finding.Fingerprints = []string{fingerprint(check.ID, finding.Severity.String(), home, object.Kind, namespace, object.Name, report.Key)}
	return finding
}

// fingerprint is stored in users' baselines, so neither it nor its callers' parts may change.
func fingerprint(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:12])
}

// locate finds a field, and notes as related where a template takes its value from.
func (f *Finding) locate(field cluster.Field, label string) Place {
	place := Place{field.Locate(), label}
	if value := place.Location.Value; value != nil {
		f.Related = append(f.Related, Place{*value, "the value comes from here"})
	}
	return place
}

// cause is equal for one fault in a file that several scopes share.
func (f *Finding) cause() string {
	key := append(make([]byte, 0, 256), f.Check.ID...)
	add := func(place Place) {
		key = append(key, place.Location.File...)
		key = strconv.AppendInt(append(key, ':'), int64(place.Location.Line), 10)
		key = strconv.AppendInt(append(key, ':'), int64(place.Location.Column), 10)
		key = append(key, place.Location.Snippet.Marked...)
	}
	add(f.Place)
	for _, related := range f.Related {
		add(related)
	}
	if f.Location.Line == 0 {
		key = append(append(key, f.Object.Kind+f.Location.Template...), f.field.String()...)
	}
	return string(append(key, byte(f.Severity)))
}

// merge makes one finding of a fault that several scopes have.
func merge(scopes [][]Finding) []Finding {
	if len(scopes) == 1 {
		return scopes[0]
	}
	type occurrence struct {
		cause string
		// nth keeps apart the objects that one template line makes within a scope.
		nth int
	}
	total := 0
	for _, findings := range scopes {
		total += len(findings)
	}
	merged := make([]Finding, 0, total)
	position, seen := map[occurrence]int{}, map[string]int{}
	for _, findings := range scopes {
		clear(seen)
		for _, finding := range findings {
			cause := finding.cause()
			key := occurrence{cause, seen[cause]}
			seen[cause]++
			i, known := position[key]
			if !known {
				position[key], merged = len(merged), append(merged, finding)
				continue
			}
			first := &merged[i]
			first.Scopes, first.untouched = append(first.Scopes, finding.Scopes...), first.untouched && finding.untouched
			if first.Fingerprints[0] != finding.Fingerprints[0] {
				first.Fingerprints = append(first.Fingerprints, finding.Fingerprints...)
			}
		}
	}
	return merged
}

// sortFindings puts what matters most first.
func sortFindings(findings []Finding, registry Registry) {
	rank := map[*Check]int{}
	for i, check := range registry {
		rank[check] = i
	}
	slices.SortStableFunc(findings, func(a, b Finding) int {
		if order := cmp.Or(cmp.Compare(b.Severity, a.Severity), rank[a.Check]-rank[b.Check]); order != 0 {
			return order
		}
		return compareLocations(a.Location, b.Location)
	})
}

func compareLocations(a, b manifest.Location) int {
	return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
}
