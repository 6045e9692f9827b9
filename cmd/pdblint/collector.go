package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// headroom is the least garbage that may build up between collections. Parsing makes much and
// keeps little, so Go's default of 4 MiB has a short run spend a third of its time collecting.
const headroom = 48 << 20

// paceCollector lets the heap grow by headroom, or by half, whichever is more. GOGC overrides it.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	var adjust func(struct{})
	adjust = func(struct{}) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		debug.SetGCPercent(max(50, int(100*headroom/max(4<<20, live[0].Value.Uint64()))))
		runtime.AddCleanup(new(*byte), adjust, struct{}{})
	}
	debug.SetGCPercent(100 * headroom / (4 << 20))
	runtime.AddCleanup(new(*byte), adjust, struct{}{})
}
