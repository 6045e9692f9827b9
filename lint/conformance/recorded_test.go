package conformance

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

const samples = "../../testdata/conformance"

func samplePath(category string) string { return filepath.Join(samples, category+".jsonl") }

func TestRecorded(t *testing.T) {
	for category := range predictors {
		t.Run(category, func(t *testing.T) {
			t.Parallel()
			file, err := os.Open(samplePath(category))
			must(t, err)
			defer func() { must(t, file.Close()) }()
			// The first Decode fails on an empty sample.
			for lines, more := json.NewDecoder(file), true; more; more = lines.More() {
				var recorded trial
				must(t, lines.Decode(&recorded))
				t.Run(recorded.Name, func(t *testing.T) { recorded.compare(t, category) })
			}
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
