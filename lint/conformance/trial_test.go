package conformance

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

// A trial is what pdblint is given, with what Kubernetes made of it.
type trial struct {
	Name   string `json:"name"`
	Answer facts  `json:"answer"`
	// Node and Flags are the arguments of a drain.
	Node  string   `json:"node,omitempty"`
	Flags []string `json:"flags,omitempty"`
	// Input holds manifests, or the objects of a snapshot.
	Input []json.RawMessage `json:"input"`
}

// facts maps questions, such as "status b0", to answers.
type facts map[string]string

func (f facts) set(question, subject string, answer any) {
	f[strings.TrimSpace(question+" "+subject)] = fmt.Sprint(answer)
}

// unsure is pdblint's answer where it warns: a warning promises neither outcome.
const unsure = "unsure"

// sharedNodes is the size of the cluster for all cases but drains, which bring their own nodes.
const sharedNodes = 3

func (tr trial) stream() *bytes.Buffer {
	var stream bytes.Buffer
	for _, object := range tr.Input {
		fmt.Fprintf(&stream, "---\n%s\n", object)
	}
	return &stream
}

// compare fails the test for each of Kubernetes' answers that pdblint does not give.
func (tr trial) compare(t *testing.T, category string) {
	t.Helper()
	if len(tr.Answer) == 0 {
		t.Fatal("the case asks nothing")
	}
	predicted := predictors[category](t, tr)
	for _, question := range slices.Sorted(maps.Keys(tr.Answer)) {
		want := tr.Answer[question]
		if got, answered := predicted[question]; !answered || got != want && got != unsure {
			t.Errorf("%s: Kubernetes says %q, pdblint %q", question, want, got)
		}
	}
	if t.Failed() {
		t.Logf("the input, with the arguments %q:\n%.30000s", append([]string{tr.Node}, tr.Flags...), tr.stream())
	}
}

// statusText words a budget's counts.
func statusText(expected, healthy, desired, allowed int64) string {
	return fmt.Sprintf("expected %d healthy %d desired %d allowed %d", expected, healthy, desired, allowed)
}

// What became of the pods of a drained node.
const (
	left     = "left"
	returned = "returned"
	pending  = "pending"
)

// A tally counts pods by what happened to them, such as "web left".
type tally map[string]int

func (t tally) add(workload string, what any) { t[fmt.Sprint(workload, " ", what)]++ }

func (t tally) String() string {
	var parts []string
	for _, what := range slices.Sorted(maps.Keys(t)) {
		parts = append(parts, fmt.Sprint(what, ": ", t[what]))
	}
	return strings.Join(parts, ", ")
}
