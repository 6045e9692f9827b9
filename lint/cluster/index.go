package cluster

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// An index finds the items that a selector matches without trying them all.
type index[T any] struct {
	items  []T
	labels []labels.Set
	byKey  map[string]*keyHolders
	// closed says that byKey has all the keys that selectors will ask about. The others need no entries.
	closed bool
}

// keyHolders lists, ascending, the positions of the items that have a key.
type keyHolders struct {
	all     []int32
	byValue map[string][]int32
}

type label struct{ key, value string }

func newIndex[T any]() *index[T] { return &index[T]{byKey: map[string]*keyHolders{}} }

// newIndexFor returns an index that only the selectors of these budgets will be tried on.
func newIndexFor[T any](budgets []*Budget) *index[T] {
	x := newIndex[T]()
	for _, budget := range budgets {
		requirements, _ := budget.Selector.Requirements()
		for i := range requirements {
			x.open(requirements[i].Key())
		}
	}
	x.closed = true
	return x
}

// open returns a key's holders, or nil if the index is closed to the key.
func (x *index[T]) open(key string) *keyHolders {
	holders := x.byKey[key]
	if holders == nil && !x.closed {
		holders = &keyHolders{byValue: map[string][]int32{}}
		x.byKey[key] = holders
	}
	return holders
}

func (x *index[T]) add(item T, set labels.Set) {
	position := int32(len(x.items))
	x.items, x.labels = append(x.items, item), append(x.labels, set)
	for key, value := range set {
		if holders := x.open(key); holders != nil {
			holders.all, holders.byValue[value] = append(holders.all, position), append(holders.byValue[value], position)
		}
	}
}

// known lists every label that an item has, in order.
func (x *index[T]) known() []label {
	var all []label
	for _, key := range slices.Sorted(maps.Keys(x.byKey)) {
		for _, value := range slices.Sorted(maps.Keys(x.byKey[key].byValue)) {
			all = append(all, label{key, value})
		}
	}
	return all
}

// demandsValue reports whether a requirement holds only for one of its listed values.
func demandsValue(requirement *labels.Requirement) bool {
	operator := requirement.Operator()
	return operator == selection.Equals || operator == selection.DoubleEquals || operator == selection.In
}

// holders lists the items that have a requirement's key, with one of its values if it lists any.
func (x *index[T]) holders(requirement *labels.Requirement) (lists [][]int32, total int) {
	holders := x.byKey[requirement.Key()]
	if holders == nil {
		return [][]int32{nil}, 0
	}
	values := requirement.ValuesUnsorted()
	if len(values) == 0 {
		return [][]int32{holders.all}, len(holders.all)
	}
	slices.Sort(values)
	for _, value := range slices.Compact(values) {
		list := holders.byValue[value]
		lists, total = append(lists, list), total+len(list)
	}
	return lists, total
}

func demandsLabel(requirement *labels.Requirement) bool {
	return demandsValue(requirement) || requirement.Operator() == selection.Exists
}

// matches yields the items that selector matches, in the order added.
func (x *index[T]) matches(selector labels.Selector) iter.Seq[T] {
	return func(yield func(T) bool) {
		requirements, selectable := selector.Requirements()
		if x == nil || !selectable {
			return
		}
		candidates, narrowed := x.candidates(requirements)
		count := len(x.items)
		if narrowed {
			count = len(candidates)
		}
		for i := range count {
			if narrowed {
				i = int(candidates[i])
			}
			if selector.Matches(x.labels[i]) && !yield(x.items[i]) {
				return
			}
		}
	}
}

// candidates returns the holders of the rarest label that the requirements demand.
func (x *index[T]) candidates(requirements labels.Requirements) (positions []int32, narrowed bool) {
	var rarest [][]int32
	fewest := len(x.items)
	for i := range requirements {
		switch lists, total := x.holders(&requirements[i]); {
		case !demandsLabel(&requirements[i]):
			if total == len(x.items) {
				return nil, true
			}
		case total < fewest:
			rarest, fewest = lists, total
		}
	}
	if len(rarest) == 1 {
		return rarest[0], true
	}
	positions = slices.Concat(rarest...)
	slices.Sort(positions)
	return positions, rarest != nil
}

// essence is equal for selectors that differ only in requirements which every item meets.
func (x *index[T]) essence(selector labels.Selector) string {
	requirements, selectable := selector.Requirements()
	if !selectable {
		return "!"
	}
	var telling []string
	for i := range requirements {
		requirement := &requirements[i]
		_, holders := x.holders(requirement)
		if demandsLabel(requirement) && holders < len(x.items) || !demandsLabel(requirement) && holders > 0 {
			telling = append(telling, requirement.String())
		}
	}
	return strings.Join(telling, ",")
}
