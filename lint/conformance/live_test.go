//go:build conformance

package conformance

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
)

var (
	seed   = flag.Uint64("seed", 1, "what the random cases are made from")
	cases  = flag.Int("cases", 500, "how many cases to compare, in all categories together")
	record = flag.Bool("record", false, "write the cases and Kubernetes' answers to testdata/conformance")
)

// A category is one kind of case.
type category struct {
	name string
	// percent is its share of the cases, and atOnce how many of them run together.
	percent, atOnce int
	// ask makes up a case and puts it to Kubernetes.
	ask func(*namespace, dice) trial
}

// Drains come last, since the other cases' pods would land on their nodes.
var categories = []category{
	{"invalid", 30, 4, askInvalid},
	{"budgets", 24, 8, askBudgets},
	{"quota", 18, 8, askQuota},
	{"unready", 10, 8, askUnready},
	{"rollout", 8, 8, askRollout},
	{"autoscaled", 6, 8, askAutoscaled},
	{"drain", 4, 10, askDrain},
}

func TestLive(t *testing.T) {
	plane := startControlPlane(t)
	version := plane.version(t)
	t.Logf("Kubernetes %s, -seed %d", version, *seed)
	for _, each := range categories {
		t.Run(each.name, func(t *testing.T) {
			if trials := each.run(t, plane); *record {
				writeSample(t, each.name, trials)
			}
		})
	}
	if *record {
		must(t, os.WriteFile(filepath.Join(samples, "VERSION"), []byte(version+"\n"), 0o600))
	}
}

func (c category) run(t *testing.T, plane *controlPlane) []trial {
	trials := make([]trial, max(1, *cases*c.percent/100))
	var running sync.WaitGroup
	slots := make(chan struct{}, c.atOnce)
	for i := range trials {
		if slots <- struct{}{}; plane.ctx.Err() != nil {
			t.Error(context.Cause(plane.ctx))
			break
		}
		running.Go(func() {
			defer func() { <-slots }()
			t.Run(strconv.Itoa(i), func(t *testing.T) {
				// Each case has dice of its own, so that -run can repeat it alone.
				name := fmt.Sprint(c.name, "-", i)
				d := dice{rand.New(rand.NewPCG(*seed, uint64(crc32.ChecksumIEEE([]byte(name)))))}
				trials[i] = c.ask(plane.newNamespace(t, name), d)
				trials[i].Name = strconv.Itoa(i)
				trials[i].compare(t, c.name)
			})
		})
	}
	running.Wait()
	return trials
}

func writeSample(t *testing.T, category string, trials []trial) {
	const largestInput = 16 << 10
	var sample bytes.Buffer
	for _, each := range trials {
		if each.Answer == nil {
			t.Fatal("not recorded, since a case was left out or did not run to its end")
		}
		if each.stream().Len() <= largestInput {
			must(t, json.NewEncoder(&sample).Encode(each))
		}
	}
	must(t, os.WriteFile(samplePath(category), sample.Bytes(), 0o600))
}
