// Package drain rehearses kubectl drain, and rolling node upgrades, on the rules of package cluster.
package drain

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/pdblint/pdblint/lint/cluster"
)

// Options say what to drain. The flags are kubectl's.
type Options struct {
	// Node is the one node to drain, unless All is set.
	Node string
	// All drains every node that Selector matches in turn, with Surge spare nodes. Like a managed
	// upgrade, it implies the three flags that lift kubectl's refusals.
	All      bool
	Selector labels.Selector
	Surge    int

	Force              bool
	IgnoreDaemonSets   bool
	DeleteEmptyDirData bool
	DisableEviction    bool
}

// An Outcome is how a drain ends.
type Outcome string

// The outcomes.
const (
	Completes Outcome = "completes"
	Refused   Outcome = "refused" // kubectl evicts nothing
	Hangs     Outcome = "hangs"   // a budget never lets a pod go
	Fails     Outcome = "fails"   // an eviction gets HTTP 500
)

// A Fate is what becomes of a pod on a drained node.
type Fate string

// The fates.
const (
	Evicted Fate = "evicted"
	Left    Fate = "left"
)

// A Replacement is what becomes of the pod that takes an evicted one's place.
type Replacement string

// The ends of a replacement.
const (
	Placed  Replacement = "placed"
	Pending Replacement = "pending"
	Returns Replacement = "returns" // to the node that is being drained
	None    Replacement = "none"
)

// A Move is the story of one pod on a drained node.
type Move struct {
	Name string `json:"name"`
	// Workload is NAMESPACE/KIND/NAME.
	Workload string `json:"workload"`
	Node     string `json:"node"`
	Fate     Fate   `json:"fate"`
	// Wave counts, from 1, the rounds of evictions on its node.
	Wave        int         `json:"wave,omitzero"`
	Replacement Replacement `json:"replacement"`
	To          string      `json:"to,omitzero"`
	// Reason says why it was left, or why its replacement does not run.
	Reason string `json:"reason,omitzero"`
	// Skipped says that a drain is not meant to move it.
	Skipped bool `json:"-"`

	// owed says that a controller wants a replacement.
	owed bool
}

// Stranded reports whether the pod is gone and its replacement does not run on another node.
func (m *Move) Stranded() bool { return m.owed && m.Replacement != Placed }

// A Step is the drain of one node.
type Step struct {
	Node    string  `json:"name"`
	Outcome Outcome `json:"outcome"`
	Waves   int     `json:"waves"`
	// Seconds is an upper bound on the waves' time, from grace periods and startup windows.
	Seconds int64 `json:"secondsAtMost"`
	// LongestGrace is the longest grace period of an evicted pod.
	LongestGrace int64   `json:"-"`
	Moves        []*Move `json:"-"`
}

// A Dip is how far one workload's Ready pods fall.
type Dip struct {
	Workload string `json:"workload"`
	Ready    int    `json:"readyBefore"`
	Fewest   int    `json:"fewestReady"`
	// Replicated says that it has several pods, and so is meant to stay up.
	Replicated bool `json:"-"`

	kind          string
	pods, current int
}

// IsOutage reports whether a workload that is meant to stay up has no Ready pod at some point.
func (d *Dip) IsOutage() bool { return d.Replicated && d.Fewest == 0 }

// A Cause is a chain of reasons for a bad end, with the smallest change that mends it.
type Cause struct {
	Chain []string `json:"chain"`
	Fix   string   `json:"fix"`
}

// A Result is a whole rehearsal.
type Result struct {
	Outcome Outcome
	// Steps ends at the first drain that does not complete. Planned is how many there were to be.
	Steps   []*Step
	Planned int
	// Dips has the deepest first.
	Dips   []*Dip
	Causes []Cause
	// Remarks tell of odd input, Assumptions of choices that the input leaves open, and Unmodelled
	// of constraints that were not applied.
	Remarks, Assumptions, Unmodelled []string
	Platform                         cluster.Platform
}

// Clean reports whether the drain completes with every replacement placed and no replicated workload down.
func (r *Result) Clean() bool {
	return r.Outcome == Completes &&
		!slices.ContainsFunc(r.Steps, func(step *Step) bool { return slices.ContainsFunc(step.Moves, (*Move).Stranded) }) &&
		!slices.ContainsFunc(r.Dips, (*Dip).IsOutage)
}

// Rehearse plays a drain. It changes the cluster's pods, so each cluster serves for one rehearsal.
func Rehearse(c *cluster.Cluster, options Options) (*Result, error) {
	if options.All {
		options.Force, options.IgnoreDaemonSets, options.DeleteEmptyDirData = true, true, true
	}
	r, err := newRehearsal(c, options)
	if err != nil {
		return nil, err
	}
	if options.All {
		r.upgrade()
	} else {
		r.drain(r.targets[0])
	}
	r.conclude()
	return r.Result, nil
}
