package cluster

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	schedulinghelper "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
)

// A Rule is one of the scheduler's hard rules.
type Rule uint8

// The rules, in the order in which the scheduler tries them.
const (
	noRule Rule = iota
	Cordon
	Taint
	NodeAffinity
	HostPort
	Resources
	VolumeAffinity
	TopologySpread
	PodAffinity
	PodAntiAffinity
	OthersAntiAffinity
)

// An Obstacle is why a node cannot take a pod.
type Obstacle struct {
	Rule Rule
	// Subject is the taint, port, resource, claim or topology key concerned.
	Subject string
}

// A Refusal is an obstacle with the number of nodes that it rules out.
type Refusal struct {
	Obstacle
	Nodes int
}

// A candidate is a pod with all that is worked out once for every node to be tried against.
type candidate struct {
	pod      *Pod
	needs    []need
	ports    []corev1.ContainerPort
	affinity nodeaffinity.RequiredNodeAffinity
	volumes  []boundVolume
	limits   []domainLimit
	// avoided counts, by host, the pods that this one would rather not sit beside.
	avoided []int32
}

type boundVolume struct {
	claim string
	nodes *corev1.NodeSelector
}

func (s *Scheduler) candidate(pod *Pod) *candidate {
	c := &candidate{
		pod: pod, needs: s.needsOf(pod.Spec), ports: HostPorts(pod.Spec),
		affinity: nodeaffinity.NewRequiredNodeAffinity(pod.Spec.NodeSelector, pod.Spec.Affinity),
	}
	for i := range pod.Spec.Volumes {
		if claim := s.cluster.ClaimOf(pod.Namespace, &pod.Spec.Volumes[i]); claim != nil {
			if volume := s.cluster.volumes[claim.volumeName]; volume != nil && volume.nodes != nil {
				c.volumes = append(c.volumes, boundVolume{claim.Name, volume.nodes})
			}
		}
	}
	s.limitDomains(c)
	return c
}

// Fits reports whether a node could take a pod.
func (s *Scheduler) Fits(pod *Pod, host *Host) bool {
	return s.obstacle(s.candidate(pod), host).Rule == noRule
}

// Place finds the node for a pod, or says why there is none. Where several fit, it takes the one
// with the fewest pods of the same owner, then the emptiest, as the default scores tend to. A
// cordoned node that the pod tolerates has just been emptied, and so wins.
func (s *Scheduler) Place(pod *Pod) (*Host, []Refusal) {
	if name := pod.Spec.NodeName; name != "" && s.byName[name] != nil {
		return s.byName[name], nil
	}
	c := s.candidate(pod)
	var best *Host
	var bestRank rank
	for _, host := range s.hosts {
		if rank := c.rank(host); (best == nil || rank.before(bestRank)) && s.obstacle(c, host).Rule == noRule {
			best, bestRank = host, rank
		}
	}
	if best != nil {
		return best, nil
	}
	var refusals []Refusal
	for _, host := range s.hosts {
		obstacle := s.obstacle(c, host)
		i := slices.IndexFunc(refusals, func(r Refusal) bool { return r.Obstacle == obstacle })
		if i < 0 {
			i, refusals = len(refusals), append(refusals, Refusal{Obstacle: obstacle})
		}
		refusals[i].Nodes++
	}
	// The later the rule, the closer the node came to fitting.
	slices.SortStableFunc(refusals, func(a, b Refusal) int { return cmp.Compare(b.Rule, a.Rule) })
	return nil, refusals
}

type rank struct {
	cordoned bool
	avoided  int32
	load     float64
}

func (c *candidate) rank(host *Host) rank {
	r := rank{cordoned: host.Cordoned, avoided: c.avoided[host.id]}
	for resource := podSlots; resource <= memory; resource++ {
		r.load += float64(host.used[resource]) / float64(max(1, host.room[resource]))
	}
	return r
}

func (r rank) before(other rank) bool {
	if r.cordoned != other.cordoned {
		return r.cordoned
	}
	return r.avoided < other.avoided || r.avoided == other.avoided && r.load < other.load
}

func (s *Scheduler) obstacle(c *candidate, host *Host) Obstacle {
	if obstacle := c.untolerated(host); obstacle.Rule != noRule {
		return obstacle
	}
	if !c.wants(host) {
		return Obstacle{Rule: NodeAffinity}
	}
	for _, port := range c.ports {
		if slices.ContainsFunc(host.ports, func(taken corev1.ContainerPort) bool { return clash(port, taken) }) {
			return Obstacle{HostPort, fmt.Sprint(port.HostPort)}
		}
	}
	for _, need := range c.needs {
		if host.Allocatable != nil && host.used[need.resource]+need.amount > host.room[need.resource] {
			return Obstacle{Resources, string(s.resources[need.resource])}
		}
	}
	for _, volume := range c.volumes {
		if reaches, _ := schedulinghelper.MatchNodeSelectorTerms(&host.api, volume.nodes); !reaches {
			return Obstacle{VolumeAffinity, volume.claim}
		}
	}
	for i := range c.limits {
		if limit := &c.limits[i]; !limit.allows(host) {
			return Obstacle{limit.rule, limit.topology.key}
		}
	}
	return Obstacle{}
}

func (c *candidate) untolerated(host *Host) Obstacle {
	tolerations := c.pod.Spec.Tolerations
	if host.Cordoned && !tolerates(tolerations, &cordonTaint) {
		return Obstacle{Rule: Cordon}
	}
	for i := range host.Spec.Taints {
		if taint := &host.Spec.Taints[i]; taint.Effect != corev1.TaintEffectPreferNoSchedule && !tolerates(tolerations, taint) {
			return Obstacle{Taint, taint.Key}
		}
	}
	return Obstacle{}
}

// wants reports whether the node meets the pod's node selector and node affinity.
func (c *candidate) wants(host *Host) bool {
	matches, _ := c.affinity.Match(&host.api)
	return matches && c.pod.Spec.NodeName == ""
}

func clash(a, b corev1.ContainerPort) bool {
	return a.HostPort == b.HostPort && a.Protocol == b.Protocol && (a.HostIP == b.HostIP || a.HostIP == anyAddress || b.HostIP == anyAddress)
}
