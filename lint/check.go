// Package lint runs checks over Kubernetes manifests. A [Check] is a value, a [Registry] lists
// checks, and [Run] reads the manifests and returns each [Finding].
package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pdblint/pdblint/lint/cluster"
)

// A Severity says how sure and how bad a finding is.
type Severity uint8

// The severities, in rising order.
const (
	// Note is advice.
	Note Severity = iota + 1
	// Warning is a likely outage or stall.
	Warning
	// Error is certain from the input.
	Error
)

var severityNames = []string{Note: "note", Warning: "warning", Error: "error"}

func (s Severity) String() string { return severityNames[s] }

// ParseSeverity reads "error", "warning" or "note".
func ParseSeverity(name string) (Severity, bool) {
	i := slices.Index(severityNames, name)
	return Severity(max(0, i)), i > 0
}

// A Check looks for one kind of fault.
type Check struct {
	// ID is how users name the check, such as "pdb-blocks-drain".
	ID       string
	Severity Severity
	// Off says that the check runs only if it is enabled.
	Off bool
	// Page is Markdown. Its first paragraph is the check's summary.
	Page string
	// NeedsServices has Services read into the model.
	NeedsServices bool
	// Aliases are the same check in other linters, such as "kube-linter:pdb-min-available", whose
	// ignore annotations then apply.
	Aliases []string
	// Run is called once for each scope, from several goroutines.
	Run func(*Pass)
}

// Summary is one sentence on what the check reports.
func (c *Check) Summary() string {
	first, _, _ := strings.Cut(c.Page, "\n\n")
	return strings.Join(strings.Fields(first), " ")
}

// A Registry lists checks. Of two findings with one severity, the earlier check's comes first.
type Registry []*Check

// With returns the registry with further checks.
func (r Registry) With(checks ...*Check) Registry { return slices.Concat(r, checks) }

// Find returns the check with an id, or nil.
func (r Registry) Find(id string) *Check {
	if i := slices.IndexFunc(r, func(check *Check) bool { return check.ID == id }); i >= 0 {
		return r[i]
	}
	return nil
}

// IDs lists the checks' ids.
func (r Registry) IDs() []string {
	ids := make([]string, len(r))
	for i, check := range r {
		ids[i] = check.ID
	}
	return ids
}

func (r Registry) validate() error {
	for _, check := range r {
		if check.ID == "" || check.Run == nil || check.Severity < Note || check.Severity > Error {
			return fmt.Errorf("check %q needs an id, a severity and a function", check.ID)
		}
		if r.Find(check.ID) != check {
			return fmt.Errorf("two checks are called %s", check.ID)
		}
	}
	return nil
}

// A Pass is one check's view of one scope.
type Pass struct {
	*cluster.Cluster
	Reports []Report
}

// Report hands in a fault.
func (p *Pass) Report(report Report) { p.Reports = append(p.Reports, report) }

// A Report is a fault as a check sees it, by fields of the model. [Run] finds their lines.
type Report struct {
	Object *cluster.Object
	// Key tells apart a check's reports on one object. It must not change when a file is edited.
	Key string
	// Severity, if set, replaces the check's own for this report.
	Severity Severity
	// Message names the consequence.
	Message string
	// At is the field to edit, and Label shows the arithmetic there.
	At      cluster.Field
	Label   string
	Related []Related
	// Remedies are the ways out, best first. Each is enough alone.
	Remedies []Remedy
}

// Help joins the remedies into one sentence.
func (r *Report) Help() string {
	texts := make([]string, len(r.Remedies))
	for i, remedy := range r.Remedies {
		texts[i] = remedy.Text
	}
	return strings.Join(texts, ", or ")
}

// A Related field is another one that is involved.
type Related struct {
	At    cluster.Field
	Label string
}

// A Remedy is one way to make a finding go.
type Remedy struct {
	Text string
	// Edits say the same as Text, where it names exact values.
	Edits []Edit
}

// An Edit sets a field to Value, which is YAML, or removes it if Value is empty.
type Edit struct {
	At    cluster.Field
	Value string
}
