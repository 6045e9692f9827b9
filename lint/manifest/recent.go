package manifest

import (
	"hash/maphash"
	"sync/atomic"
)

// A recent table remembers what was last made of a text. A new entry takes the place of any other
// with a like hash, so the table needs no lock and never grows.
type recent[V any] [4096]atomic.Pointer[remembered[V]]

type remembered[V any] struct {
	text  string
	value V
}

// longestRemembered bounds a table's memory.
const longestRemembered = 32 << 10

var recentSeed = maphash.MakeSeed()

func (r *recent[V]) slot(text string) *atomic.Pointer[remembered[V]] {
	return &r[maphash.String(recentSeed, text)%uint64(len(r))]
}

func (r *recent[V]) get(text string) (value V, ok bool) {
	if len(text) <= longestRemembered {
		if entry := r.slot(text).Load(); entry != nil && entry.text == text {
			return entry.value, true
		}
	}
	return value, false
}

func (r *recent[V]) put(text string, value V) {
	if len(text) <= longestRemembered {
		r.slot(text).Store(&remembered[V]{text, value})
	}
}
