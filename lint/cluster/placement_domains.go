package cluster

import (
	"cmp"
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A topology numbers the values that nodes have for one label.
type topology struct {
	key     string
	numbers map[string]int32
	// of is each host's domain, by the host's id, or noDomain if it lacks the label.
	of []int32
}

const noDomain = -1

func (t *topology) add(host *Host) {
	for len(t.of) <= host.id {
		t.of = append(t.of, noDomain)
	}
	if value, ok := host.Labels[t.key]; ok {
		if _, numbered := t.numbers[value]; !numbered {
			t.numbers[value] = int32(len(t.numbers))
		}
		t.of[host.id] = t.numbers[value]
	}
}

func (s *Scheduler) topology(key string) *topology {
	if s.domains[key] == nil {
		s.domains[key] = &topology{key: key, numbers: map[string]int32{}}
		for _, host := range s.hosts {
			s.domains[key].add(host)
		}
	}
	return s.domains[key]
}

// sum adds up counts by host into counts by domain.
func (t *topology) sum(byHost map[*Host]int32) []int32 {
	byDomain := make([]int32, len(t.numbers))
	for host, count := range byHost {
		if domain := t.of[host.id]; domain != noDomain {
			byDomain[domain] += count
		}
	}
	return byDomain
}

// A domainLimit is a hard term, as the range of pods that a domain may hold and still take this one.
type domainLimit struct {
	rule         Rule
	topology     *topology
	pods         []int32
	fewest, most int32
}

func (l *domainLimit) allows(host *Host) bool {
	domain := l.topology.of[host.id]
	if domain == noDomain {
		return l.rule == PodAntiAffinity || l.rule == OthersAntiAffinity
	}
	return l.fewest <= l.pods[domain] && l.pods[domain] <= l.most
}

// limitDomains works out where the pod's terms, and those of the pods around it, let it go.
func (s *Scheduler) limitDomains(c *candidate) {
	c.avoided = make([]int32, s.added)
	for host, count := range s.tallies.siblingsOf(c.pod).selected {
		c.avoided[host.id] = count
	}
	hard := map[TermKind][]Term{}
	for _, term := range termsOf(c.pod.Spec, Field{}) {
		if term.Hard {
			hard[term.Kind] = append(hard[term.Kind], term)
		}
	}
	for _, term := range hard[Spread] {
		c.limits = append(c.limits, s.spreadLimit(c, term, hard[Spread]))
	}
	c.limits = append(c.limits, s.affinityLimits(c.pod, hard[Affinity])...)
	for _, term := range hard[AntiAffinity] {
		domains := s.topology(term.TopologyKey)
		c.limits = append(c.limits, domainLimit{rule: PodAntiAffinity, topology: domains, pods: domains.sum(s.tallyOf(c.pod, term).selected)})
	}
	own := len(c.limits)
	for _, t := range s.tallies.selecting(c.pod) {
		if len(t.holders) > 0 {
			domains := s.topology(t.terms[0].TopologyKey)
			c.limits = append(c.limits, domainLimit{rule: OthersAntiAffinity, topology: domains, pods: domains.sum(t.holders)})
		}
	}
	slices.SortFunc(c.limits[own:], func(a, b domainLimit) int { return cmp.Compare(a.topology.key, b.topology.key) })
}

// affinityLimits follows the scheduler in looking for pods that meet all the terms at once. The
// first pod of a set that wants to be together may go anywhere.
func (s *Scheduler) affinityLimits(pod *Pod, terms []Term) []domainLimit {
	if len(terms) == 0 {
		return nil
	}
	t := s.tallyOf(pod, terms...)
	var limits []domainLimit
	first := t.selects(pod)
	for _, term := range terms {
		domains := s.topology(term.TopologyKey)
		pods := domains.sum(t.selected)
		first = first && !slices.ContainsFunc(pods, func(count int32) bool { return count > 0 })
		limits = append(limits, domainLimit{PodAffinity, domains, pods, 1, math.MaxInt32})
	}
	if first {
		for i := range limits {
			limits[i].fewest = 0
		}
	}
	return limits
}

func (s *Scheduler) spreadLimit(c *candidate, term Term, all []Term) domainLimit {
	t, domains := s.tallyOf(c.pod, term), s.topology(term.TopologyKey)
	limit := domainLimit{rule: TopologySpread, topology: domains, pods: make([]int32, len(domains.numbers))}
	counts, counted := s.spreadsOver(c, term, all), make([]bool, len(domains.numbers))
	for _, host := range s.hosts {
		if domain := domains.of[host.id]; domain != noDomain && !counted[domain] && counts(host) {
			counted[domain] = true
		}
	}
	for host, pods := range t.selected {
		// The scheduler counts no pod for an empty selector.
		if !t.selector.Empty() && counts(host) {
			limit.pods[domains.of[host.id]] += pods - t.leaving[host]
		}
	}
	emptiest, inPlay := int32(math.MaxInt32/2), int32(0)
	for domain, pods := range limit.pods {
		if counted[domain] {
			emptiest, inPlay = min(emptiest, pods), inPlay+1
		}
	}
	if inPlay < *cmp.Or(term.Constraint.MinDomains, new(int32(1))) {
		emptiest = 0
	}
	if limit.most = emptiest + min(term.Constraint.MaxSkew, math.MaxInt32/2); t.selects(c.pod) {
		limit.most--
	}
	return limit
}

// spreadsOver returns the test for the nodes that count toward a spread.
func (s *Scheduler) spreadsOver(c *candidate, term Term, all []Term) func(*Host) bool {
	var needed []*topology
	for _, each := range all {
		needed = append(needed, s.topology(each.TopologyKey))
	}
	policy := term.Constraint.NodeAffinityPolicy
	anyNode, anyTaint := policy != nil && *policy == corev1.NodeInclusionPolicyIgnore, term.CountsCordoned()
	return func(host *Host) bool {
		for _, domains := range needed {
			if domains.of[host.id] == noDomain {
				return false
			}
		}
		return (anyNode || c.wants(host)) && (anyTaint || c.untolerated(host).Rule == noRule)
	}
}
