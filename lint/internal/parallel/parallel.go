// Package parallel spreads independent work over all cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Map applies fn to every item and returns the results in the items' order.
func Map[In, Out any](items []In, fn func(In) Out) []Out {
	results := make([]Out, len(items))
	var next atomic.Int64
	// Neighbours stay with one worker, since they are often alike and share caches.
	run := int64(max(1, len(items)/(16*runtime.GOMAXPROCS(0))))
	work := func() {
		for start := next.Add(run) - run; start < int64(len(items)); start = next.Add(run) - run {
			for i := start; i < min(start+run, int64(len(items))); i++ {
				results[i] = fn(items[i])
			}
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
	return results
}
