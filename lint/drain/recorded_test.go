package drain_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/drain"
)

const recordings = "../../testdata/drains"

// A recording is what a real kubectl drain did to a snapshot. Its lists hold workloads, sorted.
type recording struct {
	Snapshot            string        `json:"snapshot"`
	Node                string        `json:"node"`
	Flags               []string      `json:"flags"`
	Outcome             drain.Outcome `json:"outcome"`
	LeftOnNode          []string      `json:"leftOnNode"`
	ReturnedToNode      []string      `json:"returnedToNode"`
	PendingReplacements []string      `json:"pendingReplacements"`
}

func TestRecordedDrains(t *testing.T) {
	lines, err := os.ReadFile(filepath.Join(recordings, "expected.jsonl"))
	if err != nil || len(lines) == 0 {
		t.Fatalf("no recordings: %v", err)
	}
	for line := range bytes.Lines(lines) {
		var recorded recording
		if err := json.Unmarshal(line, &recorded); err != nil {
			t.Fatal(err)
		}
		t.Run(recorded.Snapshot, recorded.replay)
	}
}

func (r recording) replay(t *testing.T) {
	input, err := lint.Load(t.Context(), lint.Options{Dir: recordings, Paths: []string{r.Snapshot}})
	if err != nil {
		t.Fatal(err)
	}
	if len(input.Problems) > 0 {
		t.Fatalf("the snapshot cannot be read: %+v", input.Problems)
	}
	result, err := drain.Rehearse(input.Clusters[0], drain.Options{
		Node: r.Node, Force: slices.Contains(r.Flags, "--force"), IgnoreDaemonSets: slices.Contains(r.Flags, "--ignore-daemonsets"),
		DeleteEmptyDirData: slices.Contains(r.Flags, "--delete-emptydir-data"), DisableEviction: slices.Contains(r.Flags, "--disable-eviction"),
	})
	if err != nil {
		t.Fatal(err)
	}
	if result.Outcome != r.Outcome {
		t.Errorf("the real drain %s, the rehearsal %s", r.Outcome, result.Outcome)
	}
	compare := func(what string, want []string, applies func(*drain.Move) bool) {
		var got []string
		for _, move := range result.Steps[0].Moves {
			if applies(move) {
				got = append(got, move.Workload)
			}
		}
		slices.Sort(got)
		if got = slices.Compact(got); !slices.Equal(got, want) {
			t.Errorf("%s: %q in the real drain, %q in the rehearsal", what, want, got)
		}
	}
	compare("left on the node", r.LeftOnNode, func(move *drain.Move) bool { return move.Fate == drain.Left })
	compare("back on the node", r.ReturnedToNode, func(move *drain.Move) bool { return move.Replacement == drain.Returns })
	compare("with a Pending replacement", r.PendingReplacements, func(move *drain.Move) bool { return move.Replacement == drain.Pending })
}
