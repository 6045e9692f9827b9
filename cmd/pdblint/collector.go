package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Parsing makes much garbage and keeps little, so at Go's default pace a run spends a third of its
// time collecting. Instead the heap grows freely up to a ceiling, which rises only with what is kept.
const (
	// Go first collects at this percentage of 4 MiB. Most runs are over by then.
	firstPercent  = 1600
	growthPercent = 350
	firstCeiling  = 350 << 20
	// A fifth of the ceiling goes to the runtime and to gaps, so with more kept than this there is
	// hardly room for garbage. From here on the ceiling rises twice as fast as what is kept.
	mostKept = 245 << 20
)

// paceCollector leaves the collector alone if GOGC or GOMEMLIMIT is set.
func paceCollector() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetGCPercent(firstPercent)
	watchHeap(firstCeiling)
}

// watchHeap sets the ceiling, and looks at it again after the next collection.
func watchHeap(ceiling int64) {
	debug.SetMemoryLimit(ceiling)
	runtime.AddCleanup(new(*byte), func(ceiling int64) {
		debug.SetGCPercent(growthPercent)
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		watchHeap(max(ceiling, firstCeiling+2*(int64(sample[0].Value.Uint64())-mostKept)))
	}, ceiling)
}
