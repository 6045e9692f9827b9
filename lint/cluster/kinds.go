package cluster

import (
	_ "embed"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/pdblint/pdblint/lint/manifest"
)

// A Kind describes a custom resource: the pods that its operator runs and the budgets that it
// makes. docs/custom-kinds.md explains each field.
type Kind struct {
	// Group is empty for a kind without an apiVersion.
	Group string `json:"group"`
	// Kind is empty for every kind of the group.
	Kind      string       `json:"kind"`
	Pods      []KindPods   `json:"pods"`
	Budgets   []KindBudget `json:"budgets"`
	Elsewhere bool         `json:"elsewhere"`
}

// A Condition holds where each field in When, and none in Unless, has one of the values given for
// it: words divided by |, or * for any.
type Condition struct {
	When   map[string]string `json:"when"`
	Unless map[string]string `json:"unless"`
}

// KindPods describes one workload of a custom resource. Strings are paths of its fields, but for
// Name and the values of Labels, in which a {path} is replaced.
type KindPods struct {
	Condition
	Each            string            `json:"each"`
	Name            string            `json:"name"`
	Controller      string            `json:"controller"`
	Scale           *bool             `json:"scale"`
	Replicas        []string          `json:"replicas"`
	DefaultReplicas *int64            `json:"defaultReplicas"`
	ReplicasOffset  int64             `json:"replicasOffset"`
	Copies          string            `json:"copies"`
	Autoscaler      string            `json:"autoscaler"`
	Template        []string          `json:"template"`
	Partial         bool              `json:"partial"`
	Metadata        []string          `json:"metadata"`
	PodSpec         string            `json:"podSpec"`
	Labels          map[string]string `json:"labels"`
	Roles           []KindRole        `json:"roles"`
	Rollout         *KindRollout      `json:"rollout"`
	Borrow          *KindBorrow       `json:"borrow"`
}

// A KindRole describes pods that the operator labels apart.
type KindRole struct {
	Pods       *int64            `json:"pods"`
	Labels     map[string]string `json:"labels"`
	LabelsFrom []string          `json:"labelsFrom"`
}

// A KindRollout describes how the operator updates the pods.
type KindRollout struct {
	Condition
	Limits                []string           `json:"limits"`
	Type                  string             `json:"type"`
	DefaultMaxUnavailable intstr.IntOrString `json:"defaultMaxUnavailable"`
	DefaultMaxSurge       intstr.IntOrString `json:"defaultMaxSurge"`
	RoundsUp              bool               `json:"roundsUp"`
}

// A KindBorrow describes pods that are made from another workload's template.
type KindBorrow struct {
	From         string     `json:"from"`
	Replicas     bool       `json:"replicas"`
	StopsSource  *Condition `json:"stopsSource"`
	Suffix       string     `json:"suffix"`
	SuffixLabels []string   `json:"suffixLabels"`
}

// A KindBudget describes a budget that the operator makes.
type KindBudget struct {
	Condition
	Name         string            `json:"name"`
	From         string            `json:"from"`
	Selector     map[string]string `json:"selector"`
	SelectorFrom string            `json:"selectorFrom"`
	Allows       *int64            `json:"allows"`
	AllowsFrom   string            `json:"allowsFrom"`
	MinPods      int64             `json:"minPods"`
	HandsOver    bool              `json:"handsOver"`
}

// ShippedKindsText describes the kinds that pdblint knows, in the configuration's own format.
//
//go:embed kinds.yaml
var ShippedKindsText string

var shippedKinds = sync.OnceValue(func() []Kind {
	documents, problems := manifest.Parse(manifest.NewFile("kinds.yaml", ShippedKindsText))
	if len(problems) > 0 {
		panic(problems[0])
	}
	var kinds []Kind
	if faults := decoder.Decode(documents[0].Root(), manifest.Path{"kinds"}, &kinds); len(faults) > 0 {
		panic(faults[0].Message)
	}
	return kinds
})

// findKind returns the first description that fits.
func findKind(kinds []Kind, apiVersion, kind string) *Kind {
	group := groupOf(apiVersion)
	for i := range kinds {
		described := &kinds[i]
		above, within := strings.CutSuffix(group, described.Group)
		if described.Kind == kind && above == "" && within && (group != "" || apiVersion == "") ||
			described.Kind == "" && within && described.Group != "" && (above == "" || strings.HasSuffix(above, ".")) {
			return described
		}
	}
	return nil
}
