package cluster

import (
	"slices"
	"sort"
	"strconv"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// An Event is a moment at which a workload needs a place for a pod beyond those that it has.
type Event uint8

// The events.
const (
	Replacement Event = iota // a node is drained
	Surge                    // a rollout starts a new pod before it stops an old one
)

// A Room is how much of a cluster a workload's own hard rules demand for an event.
type Room struct {
	// Cause is the rule at fault, at At. It is about zones if Zonal, else about nodes.
	Cause string
	At    Field
	Zonal bool
	// Term is nil if the cause is a host port.
	Term *Term
	// Needed is how many nodes, or zones of one node each, are enough.
	Needed int64
	// Paired is how many zones of two nodes each are enough, if that is fewer.
	Paired int64
	// TooSmall says that the cluster's shape is known, and has no such room.
	TooSmall bool
}

// Room finds what a workload lacks, or may lack, by rehearsing the event with the scheduler.
func (c *Cluster) Room(w *Workload, event Event) (Room, bool) {
	var found Room
	for _, rule := range ownRules(w, event) {
		trial := trial{rule.spec, rule.name, event, w.Replicas.Min}
		room := rule.room
		nodes, zones := c.Target.Nodes, c.Target.Zones
		known := nodes > 0 && (zones > 0 || !room.Zonal)
		switch {
		case known:
			room.TooSmall = !trial.succeeds(nodes, zones)
		case room.Zonal && zones > 0:
			room.TooSmall = !trial.succeeds(2*zones, zones)
		}
		if room.Needed = trial.needed(1); room.Zonal {
			if paired := trial.needed(2); paired < room.Needed {
				room.Paired = paired
			}
		}
		if room.TooSmall {
			return room, true
		}
		// Any workload needs a second node, whatever its rules.
		if !known && room.Needed > 2 && room.Needed > found.Needed {
			found = room
		}
	}
	return found, found.Needed > 0
}

// An ownRule is one hard rule among a workload's pods, alone in a pod spec.
type ownRule struct {
	room Room
	spec *corev1.PodSpec
	// name is equal for equal specs.
	name string
}

var (
	trialLabels   = map[string]string{"app": "trial"}
	trialSelector = &metav1.LabelSelector{MatchLabels: trialLabels}
)

func ownRules(w *Workload, event Event) []ownRule {
	var rules []ownRule
	for _, term := range w.Pod.Terms() {
		zonal := IsZoneKey(term.TopologyKey)
		if !term.Hard || term.Kind == Affinity || !zonal && term.TopologyKey != corev1.LabelHostname ||
			event == Surge && term.PerRevision() || !w.SelectsOwnPods(term) {
			continue
		}
		spec, name := &corev1.PodSpec{}, term.TopologyKey
		if term.Kind == Spread {
			constraint := *term.Constraint
			constraint.LabelSelector, constraint.MatchLabelKeys = trialSelector, nil
			spec.TopologySpreadConstraints, name = []corev1.TopologySpreadConstraint{constraint}, constraint.String()
		} else {
			spec.Affinity = &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{
				RequiredDuringSchedulingIgnoredDuringExecution: []corev1.PodAffinityTerm{{LabelSelector: trialSelector, TopologyKey: term.TopologyKey}},
			}}
		}
		rules = append(rules, ownRule{Room{Cause: "hard " + term.Kind.String(), At: term.At().Child("topologyKey"), Zonal: zonal, Term: new(term)}, spec, name})
	}
	if event != Surge {
		return rules
	}
	if ports := HostPorts(w.Pod.Spec); len(ports) > 0 {
		room := Room{Cause: "host port " + strconv.Itoa(int(ports[0].HostPort)), At: w.Pod.SpecAt.Child("hostNetwork")}
		for _, container := range w.Pod.Containers() {
			if i := slices.IndexFunc(container.Ports, func(port corev1.ContainerPort) bool { return port.HostPort > 0 }); i >= 0 {
				room.At = container.At().Child("ports").Index(i).Child("hostPort")
			}
		}
		rules = append(rules, ownRule{room, &corev1.PodSpec{Containers: []corev1.Container{{Ports: []corev1.ContainerPort{{HostPort: 1}}}}}, "host port"})
	}
	return rules
}

// A trial places a workload's pods on an empty cluster and plays an event.
type trial struct {
	spec     *corev1.PodSpec
	rule     string
	event    Event
	replicas int64
}

// trials holds whether each trial succeeds. Few differ, and none hangs on the rest of its scope.
var trials sync.Map

type trialKey struct {
	rule         string
	event        Event
	replicas     int64
	nodes, zones int
}

// longestTrial is the number of replicas above which the answer is scaled up from a smaller trial.
const longestTrial = 120

// needed is the fewest domains, of so many nodes each, with which the trial succeeds.
func (t trial) needed(nodesEach int) int64 {
	small := t
	small.replicas = min(t.replicas, longestTrial)
	most := int(small.replicas) + 1
	for _, constraint := range t.spec.TopologySpreadConstraints {
		if constraint.MinDomains != nil {
			most = max(most, int(min(*constraint.MinDomains, longestTrial))+1)
		}
	}
	fewest := int64(sort.Search(most, func(domains int) bool { return domains > 0 && small.succeeds(nodesEach*domains, domains) }))
	if t.replicas > small.replicas && fewest > 2 {
		spare := fewest % 2 // The trial's count is even, so an odd answer has one spare domain.
		return (fewest-spare)*t.replicas/small.replicas + spare
	}
	return fewest
}

func (t trial) succeeds(nodes, zones int) bool {
	// Nodes that stay empty, and full rounds of pods over all nodes, change nothing.
	nodes = int(min(int64(nodes), max(t.replicas+1, 2*int64(zones))))
	replicas := min(t.replicas, 2*int64(nodes)+t.replicas%int64(nodes))
	key := trialKey{t.rule, t.event, replicas, nodes, zones}
	if known, ok := trials.Load(key); ok {
		return known.(bool)
	}
	// The first node holds the most pods, and the last one used has the emptiest zone.
	result := t.play(nodes, zones, replicas, 0) && t.play(nodes, zones, replicas, int(min(replicas, int64(nodes), int64(max(1, zones))))-1) &&
		t.play(nodes, zones, replicas, int(min(replicas, int64(nodes)))-1)
	trials.Store(key, result)
	return result
}

func (t trial) play(nodes, zones int, replicas int64, drained int) bool {
	s := new(Cluster).NewScheduler(MadeUpNodes(nodes, zones))
	owner := &Reference{Name: "trial"}
	place := func(pods int64) bool {
		for range pods {
			pod := &Pod{Object: &Object{Labels: trialLabels, Controller: owner}, Spec: t.spec}
			host, _ := s.Place(pod)
			if host == nil {
				return false
			}
			s.Bind(pod, host)
		}
		return true
	}
	if !place(replicas) {
		return false
	}
	if t.event == Surge {
		return place(1)
	}
	host := s.hosts[max(0, drained)]
	host.Cordoned = true
	evicted := host.Pods()
	for _, pod := range evicted {
		s.Unbind(pod)
	}
	return place(int64(len(evicted)))
}
