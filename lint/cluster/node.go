package cluster

import (
	"slices"
	"strconv"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	schedulinghelper "k8s.io/component-helpers/scheduling/corev1"
)

// A Node is a node of a live cluster's dump, or of a made-up cluster.
type Node struct {
	*Object
	Spec corev1.NodeSpec
	// Allocatable is nil for a node that has room for anything.
	Allocatable corev1.ResourceList
}

func readNode(in *reading) adder {
	var node Node
	in.decode(&node.Spec, "spec")
	in.decode(&node.Allocatable, "status", "allocatable")
	return func(c *Cluster, object *Object) {
		own := node
		own.Object = object
		c.Nodes = append(c.Nodes, &own)
	}
}

// zoneKeys are the labels that name a node's zone.
var zoneKeys = []string{corev1.LabelTopologyZone, corev1.LabelFailureDomainBetaZone}

// IsZoneKey reports whether a topology key means zones.
func IsZoneKey(key string) bool { return slices.Contains(zoneKeys, key) }

// MadeUpNodes returns node-1 and so on, dealt evenly over zone-1 and so on.
func MadeUpNodes(count, zones int) []*Node {
	nodes := make([]*Node, count)
	for i := range nodes {
		name := "node-" + strconv.Itoa(i+1)
		set := map[string]string{corev1.LabelHostname: name}
		for _, key := range zoneKeys {
			set[key] = "zone-" + strconv.Itoa(i%max(1, zones)+1)
		}
		nodes[i] = &Node{Object: &Object{APIVersion: "v1", Kind: "Node", Name: name, Labels: set}}
	}
	return nodes
}

var cordonTaint = corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}

func tolerates(tolerations []corev1.Toleration, taint *corev1.Taint) bool {
	return schedulinghelper.TolerationsTolerateTaint(logr.Discard(), tolerations, taint, true)
}

// CordonToleration returns the position of the toleration that lets a pod onto a cordoned node, or -1.
func CordonToleration(spec *corev1.PodSpec) int {
	for i := range spec.Tolerations {
		if tolerates(spec.Tolerations[i:i+1], &cordonTaint) {
			return i
		}
	}
	return -1
}

func requiredNodes(spec *corev1.PodSpec) *corev1.NodeSelector {
	if spec.Affinity == nil || spec.Affinity.NodeAffinity == nil {
		return nil
	}
	return spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution
}

// limitsNodes reports whether a pod may be unfit for some nodes.
func limitsNodes(spec *corev1.PodSpec) bool {
	for key, value := range spec.NodeSelector {
		if key != corev1.LabelOSStable || value != "linux" {
			return true
		}
	}
	return spec.NodeName != "" || requiredNodes(spec) != nil
}

// Pin returns the one node that the template's pods can run on, and the field that says so.
func (t PodTemplate) Pin() (node string, at Field, pinned bool) {
	if t.Spec.NodeName != "" && !t.Scheduled {
		return t.Spec.NodeName, t.SpecAt.Child("nodeName"), true
	}
	if host, ok := t.Spec.NodeSelector[corev1.LabelHostname]; ok {
		return host, t.SpecAt.Child("nodeSelector", corev1.LabelHostname), true
	}
	required := requiredNodes(t.Spec)
	if required == nil {
		return "", Field{}, false
	}
	// The terms are alternatives, so each must name the same node.
	for _, term := range required.NodeSelectorTerms {
		all := slices.Concat(term.MatchExpressions, term.MatchFields)
		i := slices.IndexFunc(all, func(r corev1.NodeSelectorRequirement) bool {
			return (r.Key == corev1.LabelHostname || r.Key == "metadata.name") && r.Operator == corev1.NodeSelectorOpIn && len(r.Values) == 1
		})
		if i < 0 || node != "" && node != all[i].Values[0] {
			return "", Field{}, false
		}
		node = all[i].Values[0]
	}
	return node, t.SpecAt.Child("affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution"), node != ""
}
