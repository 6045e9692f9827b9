package cluster

import (
	"cmp"
	"slices"
	"sync"

	policyv1 "k8s.io/api/policy/v1"
)

// A Cluster is one scope's objects as they stand once applied. Its lists are sorted by namespace
// and name, so nothing depends on the order of the input. Several goroutines may read it.
type Cluster struct {
	Target Target
	// Workloads leaves out those that another workload of the input owns.
	Workloads []*Workload
	// Budgets are the ones that exist. The API server refuses the Rejected ones.
	Budgets  []*Budget
	Rejected []*Budget
	// Duplicates are the objects that a later definition replaces.
	Duplicates []Duplicate
	Quotas     []*Quota
	// Unknown lists the custom resources that may own pods, for all that pdblint knows.
	Unknown []*Object
	// Elsewhere lists the objects that install manifests which are not in the input.
	Elsewhere []*Object
	// Nodes and Pods come from a dump of a live cluster.
	Nodes []*Node
	Pods  []*Pod

	autoscalers []*Autoscaler
	quotas      map[string][]*Quota
	services    []*Service
	limitRanges map[string][]*limitRange
	claims      map[Identity]*Claim
	volumes     map[string]*volume
	borrowers   []borrower
	// workloadsOf maps each object, owned or not, to its workloads.
	workloadsOf    map[Identity][]*Workload
	groups         map[string]func() *index[*PodGroup]
	unread         []string
	nearMisses     func() map[*Budget]NearMiss
	possibleOwners func() possibleOwners
	livePods       func() map[string]*index[*Pod]
}

// A Duplicate is an object that is defined twice.
type Duplicate struct{ Earlier, Later *Object }

// New applies records in order. unread lists the kinds of documents that could not be read.
func New(records []Record, unread []string, target Target) *Cluster {
	c := &Cluster{
		Target: target, unread: unread, limitRanges: map[string][]*limitRange{}, claims: map[Identity]*Claim{},
		volumes: map[string]*volume{}, workloadsOf: map[Identity][]*Workload{}, groups: map[string]func() *index[*PodGroup]{},
		quotas: map[string][]*Quota{},
	}
	c.apply(records)
	for _, w := range c.Workloads {
		c.workloadsOf[w.Identity()] = append(c.workloadsOf[w.Identity()], w)
	}
	c.autoscale()
	c.borrowTemplates()
	c.dropOwned()
	c.countDaemons()

	budgets := byNamespace(c.Budgets, func(b *Budget) string { return b.Namespace })
	workloads := byNamespace(c.Workloads, func(w *Workload) string { return w.Namespace })
	for namespace, local := range workloads {
		selectPods(budgets[namespace], local)
		delete(budgets, namespace)
		c.groups[namespace] = sync.OnceValue(func() *index[*PodGroup] { return indexGroups(newIndex[*PodGroup](), local) })
	}
	for _, alone := range budgets {
		selectPods(alone, nil)
	}
	c.Budgets = slices.DeleteFunc(c.Budgets, func(b *Budget) bool { return b.Selection == nil })
	c.nearMisses, c.possibleOwners = sync.OnceValue(c.findNearMisses), sync.OnceValue(c.findPossibleOwners)
	c.livePods = sync.OnceValue(func() map[string]*index[*Pod] { return indexPods(c.Pods) })
	return c
}

func byNamespace[T any](items []T, namespaceOf func(T) string) map[string][]T {
	grouped := map[string][]T{}
	for _, item := range items {
		grouped[namespaceOf(item)] = append(grouped[namespaceOf(item)], item)
	}
	return grouped
}

// apply adds the last definition of each object.
func (c *Cluster) apply(records []Record) {
	namespace := c.Target.Namespace
	if namespace == "" {
		namespace = impliedNamespace(records)
	}
	applied := make([]Record, 0, len(records))
	position := make(map[Identity]int, len(records))
	for _, record := range records {
		if record.add == nil {
			continue
		}
		if object := *record.Object; !object.StatesNamespace && object.Kind != "Node" && object.Kind != "PersistentVolume" {
			object.Namespace = namespace
			record.Object = &object
		}
		identity := record.Object.Identity()
		if earlier, defined := position[identity]; defined && record.Named() {
			c.Duplicates = append(c.Duplicates, Duplicate{applied[earlier].Object, record.Object})
			record.order = earlier
			applied[earlier] = record
			continue
		}
		position[identity], record.order = len(applied), len(applied)
		applied = append(applied, record)
	}
	slices.SortFunc(applied, func(a, b Record) int { return cmp.Or(compareObjects(a.Object, b.Object), a.order-b.order) })
	for _, record := range applied {
		record.add(c, record.Object)
	}
	slices.SortStableFunc(c.Budgets, func(a, b *Budget) int { return compareObjects(a.Object, b.Object) })
}

// Named reports whether the record is of an object that a second definition would replace.
func (r Record) Named() bool {
	return r.add != nil && r.named
}

// impliedNamespace is the one namespace that the records name, else "default".
func impliedNamespace(records []Record) string {
	only := ""
	for _, record := range records {
		switch object := record.Object; {
		case !object.StatesNamespace:
		case only == "":
			only = object.Namespace
		case only != object.Namespace:
			return "default"
		}
	}
	if only == "" {
		return "default"
	}
	return only
}

func (c *Cluster) autoscale() {
	for _, autoscaler := range c.autoscalers {
		targets := c.WorkloadsOf(autoscaler.Target, autoscaler.Namespace)
		for _, w := range targets {
			if len(targets) > 1 {
				w.Replicas.Editable = false // Which of its counts the resource's scale sets is unknown.
			}
			if w.Lifetime == LongRunning {
				autoscaler.scale(w)
			}
		}
	}
}

// WorkloadsOf returns the workloads of the object that a reference names.
func (c *Cluster) WorkloadsOf(reference Reference, namespace string) []*Workload {
	return c.workloadsOf[reference.in(namespace)]
}

// dropOwned counts each pod of a live cluster's dump once. Where an operator's own StatefulSet,
// Deployment or budget is there to see, it stands in for what was inferred from the custom resource.
func (c *Cluster) dropOwned() {
	realised := map[Identity]bool{}
	c.Workloads = slices.DeleteFunc(c.Workloads, func(w *Workload) bool {
		if w.Controller == nil || len(c.WorkloadsOf(*w.Controller, w.Namespace)) == 0 {
			return false
		}
		if !isBuiltIn(w.Controller.APIVersion) && (w.Kind == "StatefulSet" || w.Kind == "Deployment") {
			realised[w.Controller.in(w.Namespace)] = true
			return false
		}
		return true
	})
	c.Workloads = slices.DeleteFunc(c.Workloads, func(w *Workload) bool { return realised[w.Identity()] })

	stated := map[Identity]*Budget{}
	for _, budget := range c.Budgets {
		if budget.Operator == nil {
			stated[budget.Identity()] = budget
		}
	}
	c.Budgets = slices.DeleteFunc(c.Budgets, func(b *Budget) bool {
		actual := stated[b.Identity()]
		if b.Operator == nil || actual == b {
			return false
		}
		if actual != nil && actual.Controller != nil {
			actual.Operator = &OperatorBudget{Of: b.Operator.Of, HandsOver: b.Operator.HandsOver, Computed: b.Operator.Computed}
		}
		return actual != nil || b.Dumped && c.IsLive()
	})
}

// countDaemons gives a DaemonSet that runs everywhere its count, where the number of nodes is known.
func (c *Cluster) countDaemons() {
	for _, w := range c.Workloads {
		if w.Lifetime == PerNode && c.Target.Nodes > 0 && !limitsNodes(w.Pod.Spec) {
			nodes := int64(c.Target.Nodes)
			w.Replicas = Replicas{Min: nodes, Max: nodes, At: w.Replicas.At}
		}
	}
}

// Unread reports whether a document of a kind is in the scope but could not be read.
func (c *Cluster) Unread(kind string) bool { return slices.Contains(c.unread, kind) }

// UnreadWorkload reports whether a document that could not be read may be a workload.
func (c *Cluster) UnreadWorkload() bool {
	return slices.ContainsFunc(c.unread, func(kind string) bool {
		return slices.Contains([]string{"Deployment", "StatefulSet", "ReplicaSet", "ReplicationController", "DaemonSet", "Job", "CronJob", "Pod", "Rollout"}, kind)
	})
}

// DistinctBudgets returns one budget for each set of selected pods. Further budgets over the same
// pods are an overlap, and advice on them can wait until that is mended.
func (c *Cluster) DistinctBudgets() []*Budget {
	var distinct []*Budget
	for _, budget := range c.Budgets {
		if budget.Selection.Budgets[0] == budget && len(budget.Selection.Groups) > 0 {
			distinct = append(distinct, budget)
		}
	}
	return distinct
}

// AlwaysAllows reports whether a budget lets every unready pod go, on the target's version.
func (c *Cluster) AlwaysAllows(budget *Budget) bool {
	return budget.Policy == policyv1.AlwaysAllow && c.Target.Version.HonoursPolicy()
}
