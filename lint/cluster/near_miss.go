package cluster

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// A MissKind is a way in which a selector just fails to match.
type MissKind uint8

// The kinds of near miss.
const (
	OtherNamespace MissKind = iota // the pods match, in another namespace
	OnWorkloadOnly                 // a label is on the workload but not on its pod template
	Misspelled                     // a label's key or value is slightly off
	SameName                       // the workload has the budget's name, but other labels
)

// A NearMiss is an unguarded workload that a budget which selects nothing was likely meant for.
type NearMiss struct {
	Kind     MissKind
	Workload *Workload
	// Key is the selector's label that fails. For a misspelling, the pods have MeantKey: MeantValue.
	Key                  string
	MeantKey, MeantValue string
}

// strays indexes the workloads that no budget guards. It is built only if a budget selects nothing.
type strays struct {
	anywhere    *index[*Workload]
	byNamespace map[string]*namespaceStrays
}

type namespaceStrays struct {
	byPodLabels, byOwnLabels *index[*Workload]
	byName                   map[string]*Workload
	// similar finds a label from any of its variants.
	similar func() map[string][]label
}

// findStrays indexes the workloads for the budgets that select nothing.
func (c *Cluster) findStrays(idle []*Budget) *strays {
	found := &strays{anywhere: newIndexFor[*Workload](idle), byNamespace: map[string]*namespaceStrays{}}
	for namespace, budgets := range byNamespace(idle, func(b *Budget) string { return b.Namespace }) {
		local := &namespaceStrays{byPodLabels: newIndex[*Workload](), byOwnLabels: newIndexFor[*Workload](budgets), byName: map[string]*Workload{}}
		local.similar = sync.OnceValue(local.indexVariants)
		found.byNamespace[namespace] = local
	}
	for _, w := range c.Workloads {
		podLabels := w.Groups[0].Labels
		if w.Guarded() || w.Lifetime != LongRunning || !w.Runs() {
			continue
		}
		found.anywhere.add(w, podLabels)
		if local := found.byNamespace[w.Namespace]; local != nil {
			local.byPodLabels.add(w, podLabels)
			local.byOwnLabels.add(w, labels.Merge(podLabels, w.Labels))
			local.byName[w.Name] = w
		}
	}
	return found
}

// NearMiss looks for the workload that a budget which selects nothing was meant for.
func (c *Cluster) NearMiss(budget *Budget) (NearMiss, bool) {
	if len(budget.Selection.Groups) > 0 {
		return NearMiss{}, false
	}
	miss, near := c.nearMisses()[budget]
	return miss, near
}

// findNearMisses searches once for all budgets, so that its indexes can go.
func (c *Cluster) findNearMisses() map[*Budget]NearMiss {
	idle := slices.DeleteFunc(slices.Clone(c.Budgets), func(b *Budget) bool { return len(b.Selection.Groups) > 0 })
	found, misses := c.findStrays(idle), map[*Budget]NearMiss{}
	for _, budget := range idle {
		if miss, near := found.nearMiss(budget); near {
			misses[budget] = miss
		}
	}
	return misses
}

func (found *strays) nearMiss(budget *Budget) (NearMiss, bool) {
	requirements, selectable := budget.Selector.Requirements()
	local := found.byNamespace[budget.Namespace]
	if selectable && slices.ContainsFunc(requirements, func(r labels.Requirement) bool { return demandsValue(&r) }) {
		if miss, ok := local.mislabelled(budget.Selector, requirements); ok {
			return miss, true
		}
		for w := range found.anywhere.matches(budget.Selector) {
			return NearMiss{Kind: OtherNamespace, Workload: w}, true
		}
	}
	for _, name := range []string{budget.Name, strings.TrimSuffix(budget.Name, "-pdb"), strings.TrimPrefix(budget.Name, "pdb-")} {
		if w := local.byName[name]; w != nil {
			return NearMiss{Kind: SameName, Workload: w, Key: failingKey(requirements, w)}, true
		}
	}
	return NearMiss{}, false
}

func failingKey(requirements labels.Requirements, w *Workload) string {
	for _, requirement := range requirements {
		if !requirement.Matches(w.Groups[0].Labels) {
			return requirement.Key()
		}
	}
	return ""
}

func (s *namespaceStrays) mislabelled(selector labels.Selector, requirements labels.Requirements) (NearMiss, bool) {
	for w := range s.byOwnLabels.matches(selector) {
		return NearMiss{Kind: OnWorkloadOnly, Workload: w, Key: failingKey(requirements, w)}, true
	}
	for i, requirement := range requirements {
		values := requirement.ValuesUnsorted()
		if !demandsValue(&requirement) || len(values) != 1 {
			continue
		}
		for _, meant := range s.resembling(label{requirement.Key(), values[0]}) {
			mended, err := labels.NewRequirement(meant.key, selection.Equals, []string{meant.value})
			if err != nil {
				continue
			}
			others := slices.Delete(slices.Clone(requirements), i, i+1)
			for w := range s.byPodLabels.matches(labels.NewSelector().Add(append(others, *mended)...)) {
				return NearMiss{Kind: Misspelled, Workload: w, Key: requirement.Key(), MeantKey: meant.key, MeantValue: meant.value}, true
			}
		}
	}
	return NearMiss{}, false
}

// mostResembling bounds the labels that share one variant.
const mostResembling = 8

func (s *namespaceStrays) indexVariants() map[string][]label {
	similar := map[string][]label{}
	for _, each := range s.byPodLabels.known() {
		for _, variant := range variants(each) {
			if len(similar[variant]) < mostResembling {
				similar[variant] = append(similar[variant], each)
			}
		}
	}
	return similar
}

// resembling returns the pods' labels that are one slip of the hand away from wrong.
func (s *namespaceStrays) resembling(wrong label) []label {
	var found []label
	for _, variant := range variants(wrong) {
		for _, each := range s.similar()[variant] {
			if each != wrong && !slices.Contains(found, each) && !areSiblings(wrong.value, each.value) {
				found = append(found, each)
			}
		}
	}
	return found
}

// variants lists the keys under which a label and its misspellings meet: its value alone, for a
// wrong key, and the label without each one of its value's letters. Digits stay: web-2 is no slip
// for web-1.
func variants(each label) []string {
	key, value := strings.ToLower(each.key), strings.ToLower(each.value[:min(len(each.value), 63)])
	found := []string{key + "=" + value}
	if len(value) > 2 && value != "true" && value != "false" {
		found = append(found, "="+value)
	}
	for i, letter := range value {
		if letter < unicode.MaxASCII && !unicode.IsDigit(letter) {
			found = append(found, key+"="+value[:i]+value[i+1:])
		}
	}
	return found
}

// areSiblings tells names such as zone-a and zone-b, or api and app, from a name and its misspelling.
func areSiblings(a, b string) bool {
	if len(a) != len(b) || strings.EqualFold(a, b) || slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b)))) {
		return false
	}
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) }
	wordsA, wordsB := strings.FieldsFunc(a, isBreak), strings.FieldsFunc(b, isBreak)
	for i := range min(len(wordsA), len(wordsB)) {
		if wordsA[i] != wordsB[i] {
			return len(wordsA[i]) <= 3
		}
	}
	return false
}
