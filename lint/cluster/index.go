package cluster

import (
	"iter"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// An index finds the items that a selector matches without trying them all.
type index[T any] struct {
	items  []T
	labels []labels.Set
	// byLabel and byKey list positions in items, ascending.
	byLabel map[label][]int32
	byKey   map[string][]int32
	// only, if set, holds the keys that selectors will ask about. The others need no entries.
	only map[string]bool
}

type label struct{ key, value string }

func newIndex[T any]() *index[T] {
	return &index[T]{byLabel: map[label][]int32{}, byKey: map[string][]int32{}}
}

func (x *index[T]) add(item T, set labels.Set) {
	position := int32(len(x.items))
	x.items, x.labels = append(x.items, item), append(x.labels, set)
	for key, value := range set {
		if x.only != nil && !x.only[key] {
			continue
		}
		x.byLabel[label{key, value}] = append(x.byLabel[label{key, value}], position)
		x.byKey[key] = append(x.byKey[key], position)
	}
}

// demandsValue reports whether a requirement holds only for one of its listed values.
func demandsValue(requirement *labels.Requirement) bool {
	operator := requirement.Operator()
	return operator == selection.Equals || operator == selection.DoubleEquals || operator == selection.In
}

// holders lists the items that have a requirement's key, with one of its values if it lists any.
func (x *index[T]) holders(requirement *labels.Requirement) (lists [][]int32, total int) {
	values := requirement.ValuesUnsorted()
	if len(values) == 0 {
		return [][]int32{x.byKey[requirement.Key()]}, len(x.byKey[requirement.Key()])
	}
	slices.Sort(values)
	for _, value := range slices.Compact(values) {
		list := x.byLabel[label{requirement.Key(), value}]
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
