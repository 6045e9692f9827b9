package cluster

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
)

// A tally keeps count, by host, of the pods that some terms select, so that placing a pod costs
// the same however many are placed already.
type tally struct {
	// terms belong to a pod of namespace, and a pod must meet them all.
	terms     []Term
	namespace string
	selector  labels.Selector
	selected  map[*Host]int32
	// leaving counts those of the selected pods that are terminating, which a spread overlooks.
	leaving map[*Host]int32
	// holders counts the pods for which this is a hard anti-affinity term.
	holders map[*Host]int32
}

type tallies struct {
	byKey map[string]*tally
	// byLabel files a tally under one label that it demands, and the zero label if there is none.
	byLabel map[label][]*tally
	// pods holds every pod that was ever bound.
	pods *index[*Pod]
	// siblings counts each owner's pods.
	siblings map[Identity]*tally
}

func newTallies() tallies {
	return tallies{byKey: map[string]*tally{}, byLabel: map[label][]*tally{}, pods: newIndex[*Pod](), siblings: map[Identity]*tally{}}
}

func newTally() *tally {
	return &tally{selected: map[*Host]int32{}, leaving: map[*Host]int32{}, holders: map[*Host]int32{}}
}

func (t *tally) selects(pod *Pod) bool {
	return t.selector.Matches(labels.Set(pod.Labels)) && !slices.ContainsFunc(t.terms, func(term Term) bool { return !term.Reaches(t.namespace, pod.Namespace) })
}

func (t *tally) add(pod *Pod, bound *binding) {
	bound.counted = append(bound.counted, t)
	t.selected[bound.host]++
	if bound.leaving = pod.Terminating; bound.leaving {
		t.leaving[bound.host]++
	}
}

// tallyOf returns the tally of the pods that meet all these terms of owner.
func (s *Scheduler) tallyOf(owner *Pod, terms ...Term) *tally {
	selector, key := labels.NewSelector(), owner.Namespace
	for _, term := range terms {
		requirements, selectable := term.Selector(owner.Labels).Requirements()
		if selector = selector.Add(requirements...); !selectable {
			selector = labels.Nothing()
		}
		key += fmt.Sprint("|", term.TopologyKey, selectable, term.namespaces, term.namespaceSelector)
	}
	key += selector.String()
	if known := s.tallies.byKey[key]; known != nil {
		return known
	}
	t := newTally()
	t.terms, t.namespace, t.selector = terms, owner.Namespace, selector
	for pod := range s.tallies.pods.matches(selector) {
		if bound := s.bound[pod]; bound != nil && t.selects(pod) && !slices.Contains(bound.counted, t) {
			t.add(pod, bound)
		}
	}
	s.tallies.byKey[key] = t
	anchor := s.tallies.anchor(selector)
	s.tallies.byLabel[anchor] = append(s.tallies.byLabel[anchor], t)
	return t
}

// anchor picks the label, of those that a selector demands, that the fewest tallies are filed under.
func (all *tallies) anchor(selector labels.Selector) label {
	var best label
	requirements, _ := selector.Requirements()
	for _, requirement := range requirements {
		if values := requirement.ValuesUnsorted(); demandsValue(&requirement) && len(values) == 1 {
			if each := (label{requirement.Key(), values[0]}); best.key == "" || len(all.byLabel[each]) < len(all.byLabel[best]) {
				best = each
			}
		}
	}
	return best
}

// selecting returns the tallies that select a pod.
func (all *tallies) selecting(pod *Pod) []*tally {
	found := slices.Clone(all.byLabel[label{}])
	for key, value := range pod.Labels {
		found = append(found, all.byLabel[label{key, value}]...)
	}
	return slices.DeleteFunc(found, func(t *tally) bool { return !t.selects(pod) })
}

func (all *tallies) siblingsOf(pod *Pod) *tally {
	owner := pod.Identity()
	if pod.Controller != nil {
		owner = pod.Controller.in(pod.Namespace)
	}
	if all.siblings[owner] == nil {
		all.siblings[owner] = newTally()
	}
	return all.siblings[owner]
}

// count enters a newly bound pod in the tallies.
func (s *Scheduler) count(pod *Pod, bound *binding) {
	for _, t := range append(s.tallies.selecting(pod), s.tallies.siblingsOf(pod)) {
		t.add(pod, bound)
	}
	s.tallies.pods.add(pod, pod.Labels)
	for _, term := range termsOf(pod.Spec, Field{}) {
		if term.Hard && term.Kind == AntiAffinity {
			t := s.tallyOf(pod, term)
			t.holders[bound.host]++
			bound.repelling = append(bound.repelling, t)
		}
	}
}

func (b *binding) uncount() {
	drop := func(counts map[*Host]int32) {
		if counts[b.host]--; counts[b.host] == 0 {
			delete(counts, b.host)
		}
	}
	for _, t := range b.counted {
		if drop(t.selected); b.leaving {
			drop(t.leaving)
		}
	}
	for _, t := range b.repelling {
		drop(t.holders)
	}
}
