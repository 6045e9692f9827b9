package cluster

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A Scheduler places pods by kube-scheduler's hard rules.
type Scheduler struct {
	cluster *Cluster
	hosts   []*Host
	byName  map[string]*Host
	bound   map[*Pod]*binding
	// resources numbers the resources that pods have asked for.
	resources []corev1.ResourceName
	tallies   tallies
	domains   map[string]*topology
	// added counts the hosts that there have ever been.
	added int
}

// A Host is a node with what is on it.
type Host struct {
	*Node
	Cordoned bool

	id   int
	api  corev1.Node
	pods map[*Pod]bool
	// room and used are in thousandths, by the scheduler's numbering of resources.
	room, used []int64
	ports      []corev1.ContainerPort
}

type binding struct {
	host  *Host
	needs []need
	// counted and repelling are the tallies that the pod is in.
	counted, repelling []*tally
	leaving            bool
}

type need struct {
	resource int
	amount   int64
}

// The first resources of every scheduler.
const (
	podSlots = iota
	cpu
	memory
)

// NewScheduler starts with empty nodes. Claims and volumes are the cluster's.
func (c *Cluster) NewScheduler(nodes []*Node) *Scheduler {
	s := &Scheduler{
		cluster: c, byName: map[string]*Host{}, bound: map[*Pod]*binding{}, domains: map[string]*topology{}, tallies: newTallies(),
		resources: []corev1.ResourceName{corev1.ResourcePods, corev1.ResourceCPU, corev1.ResourceMemory},
	}
	for _, node := range nodes {
		s.AddHost(node)
	}
	return s
}

// AddHost adds an empty node.
func (s *Scheduler) AddHost(node *Node) *Host {
	host := &Host{Node: node, Cordoned: node.Spec.Unschedulable, id: s.added, pods: map[*Pod]bool{}}
	host.api.Name, host.api.Labels = node.Name, node.Labels
	for _, name := range s.resources {
		host.track(name)
	}
	s.added++
	s.hosts, s.byName[node.Name] = append(s.hosts, host), host
	for _, domains := range s.domains {
		domains.add(host)
	}
	return host
}

// RemoveHost takes a node away. Its pods must be unbound first.
func (s *Scheduler) RemoveHost(host *Host) {
	s.hosts = slices.DeleteFunc(s.hosts, func(other *Host) bool { return other == host })
	delete(s.byName, host.Name)
}

// Host returns the node of a name, or nil.
func (s *Scheduler) Host(name string) *Host { return s.byName[name] }

// Pods returns the pods on the node, by namespace and name.
func (h *Host) Pods() []*Pod {
	pods := make([]*Pod, 0, len(h.pods))
	for pod := range h.pods {
		pods = append(pods, pod)
	}
	slices.SortFunc(pods, func(a, b *Pod) int { return compareObjects(a.Object, b.Object) })
	return pods
}

const boundless = 1 << 61

func (h *Host) track(name corev1.ResourceName) {
	room := int64(boundless)
	if h.Allocatable != nil {
		room = thousandths(h.Allocatable, name)
	}
	h.room, h.used = append(h.room, room), append(h.used, 0)
}

func thousandths(list corev1.ResourceList, name corev1.ResourceName) int64 {
	const largest = 1 << 45
	quantity := list[name]
	if quantity.CmpInt64(largest) > 0 {
		return largest * 1000
	}
	return quantity.MilliValue()
}

func (s *Scheduler) needsOf(spec *corev1.PodSpec) []need {
	requests := Requests(spec)
	needs := append(make([]need, 0, len(requests)+1), need{podSlots, 1000})
	for name := range requests {
		resource := slices.Index(s.resources, name)
		if resource < 0 {
			resource, s.resources = len(s.resources), append(s.resources, name)
			for _, host := range s.hosts {
				host.track(name)
			}
		}
		if amount := thousandths(requests, name); amount > 0 {
			needs = append(needs, need{resource, amount})
		}
	}
	slices.SortFunc(needs, func(a, b need) int { return cmp.Compare(s.resources[a.resource], s.resources[b.resource]) })
	return needs
}

// Bind puts a pod on a node, whether or not it fits. A finished pod takes no room.
func (s *Scheduler) Bind(pod *Pod, host *Host) {
	bound := &binding{host: host}
	s.bound[pod], host.pods[pod], pod.Node = bound, true, host.Name
	if pod.Finished() {
		return
	}
	bound.needs = s.needsOf(pod.Spec)
	for _, need := range bound.needs {
		host.used[need.resource] += need.amount
	}
	host.ports = append(host.ports, HostPorts(pod.Spec)...)
	s.count(pod, bound)
}

// Unbind takes a pod off its node.
func (s *Scheduler) Unbind(pod *Pod) {
	bound := s.bound[pod]
	host := bound.host
	delete(s.bound, pod)
	delete(host.pods, pod)
	for _, need := range bound.needs {
		host.used[need.resource] -= need.amount
	}
	for _, port := range HostPorts(pod.Spec) {
		if i := slices.Index(host.ports, port); i >= 0 && !pod.Finished() {
			host.ports = slices.Delete(host.ports, i, i+1)
		}
	}
	bound.uncount()
}

// HostPorts lists the node's ports that a pod takes.
func HostPorts(spec *corev1.PodSpec) []corev1.ContainerPort {
	var ports []corev1.ContainerPort
	for _, container := range (PodTemplate{Spec: spec}).Containers() {
		for _, port := range container.Ports {
			if spec.HostNetwork {
				port.HostPort = cmp.Or(port.HostPort, port.ContainerPort)
			}
			if port.HostPort > 0 && !container.Init {
				ports = append(ports, corev1.ContainerPort{HostPort: port.HostPort, HostIP: cmp.Or(port.HostIP, anyAddress), Protocol: cmp.Or(port.Protocol, corev1.ProtocolTCP)})
			}
		}
	}
	return ports
}

const anyAddress = "0.0.0.0"
