package main

import (
	"fmt"
	"sync"
	"time"
)

// showProgress returns a callback that keeps one line on a terminal up to date once a run has
// taken a second, and the function that wipes it.
func (a *app) showProgress() (update func(done, total int), wipe func()) {
	if !isTerminal(a.stderr) {
		return nil, func() {}
	}
	var lock sync.Mutex
	next, width := time.Now().Add(time.Second), 0
	update = func(done, total int) {
		lock.Lock()
		defer lock.Unlock()
		if now := time.Now(); now.After(next) {
			next = now.Add(100 * time.Millisecond)
			width, _ = fmt.Fprintf(a.stderr, "\rread %d of %d files, charts and kustomizations", done, total)
		}
	}
	return update, func() {
		if width > 0 {
			fmt.Fprintf(a.stderr, "\r%*s\r", width, "")
		}
	}
}
