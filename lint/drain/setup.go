package drain

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

// SnapshotCommand prints all that a rehearsal needs.
const SnapshotCommand = "kubectl get nodes,pods,pdb,deploy,rs,sts,ds,jobs -A -o yaml"

// A rehearsal is a cluster in the course of a drain.
type rehearsal struct {
	*Result
	Options
	cluster   *cluster.Cluster
	scheduler *cluster.Scheduler
	targets   []*cluster.Host

	pods   map[*cluster.Pod]*actor
	dips   map[string]*Dip
	quotas map[*cluster.Quota]corev1.ResourceList
	// waiting are the pods that have no node yet, or have not even been created.
	waiting []*actor
	// ordered holds each StatefulSet's current pods, by name.
	ordered map[*cluster.Workload]map[string]*actor
	made    int
	said    map[string]bool
}

// An actor is a pod with all that the rehearsal knows of it.
type actor struct {
	*cluster.Pod
	owner  cluster.Owner
	covers []*cluster.Cover
	dip    *Dip
	// exists says that the API server holds the pod.
	exists bool
	// replaces is the move of the pod that it stands in for.
	replaces *Move
	// fix is what would let it run, while it waits.
	fix string
}

func newRehearsal(c *cluster.Cluster, options Options) (*rehearsal, error) {
	r := &rehearsal{
		Result: &Result{Outcome: Completes, Platform: c.Target.Platform}, Options: options, cluster: c,
		pods: map[*cluster.Pod]*actor{}, dips: map[string]*Dip{}, quotas: map[*cluster.Quota]corev1.ResourceList{},
		ordered: map[*cluster.Workload]map[string]*actor{}, said: map[string]bool{},
	}
	nodes, err := nodesOf(c)
	if err != nil {
		return nil, err
	}
	r.scheduler = c.NewScheduler(nodes)
	if err := r.findTargets(nodes); err != nil {
		return nil, err
	}
	pods := c.Pods
	if c.IsLive() {
		err = r.bindSnapshot()
	} else {
		pods, err = r.placeManifests(nodes)
	}
	if err != nil {
		return nil, err
	}
	r.enter(pods)
	return r, nil
}

func nodesOf(c *cluster.Cluster) ([]*cluster.Node, error) {
	dumped := slices.ContainsFunc(c.Workloads, func(w *cluster.Workload) bool { return w.Dumped })
	switch {
	case c.IsLive() && len(c.Nodes) == 0:
		return nil, lacks("nodes")
	case !c.IsLive() && len(c.Nodes) > 0 && (dumped || len(c.Workloads) == 0):
		return nil, lacks("pods")
	case len(c.Nodes) > 0:
		return c.Nodes, nil
	case c.Target.Nodes == 0:
		return nil, errors.New("the input has no Nodes: say how many there are with --nodes, or pipe in a snapshot: " + SnapshotCommand)
	default:
		return cluster.MadeUpNodes(c.Target.Nodes, c.Target.Zones), nil
	}
}

func lacks(kinds ...string) error {
	return fmt.Errorf("the snapshot lacks %s; add them to the kinds that kubectl gets, as in: %s", phrase.List(kinds), SnapshotCommand)
}

func (r *rehearsal) findTargets(nodes []*cluster.Node) error {
	var names []string
	for _, node := range nodes {
		names = append(names, node.Name)
		if r.All && (r.Selector == nil || r.Selector.Matches(labels.Set(node.Labels))) || !r.All && node.Name == r.Node {
			r.targets = append(r.targets, r.scheduler.Host(node.Name))
		}
	}
	r.Planned = len(r.targets)
	switch {
	case len(r.targets) > 0:
		return nil
	case r.All:
		return fmt.Errorf("no node matches %s", r.Selector)
	default:
		return fmt.Errorf("there is no node %s; the nearest names are %s", r.Node, phrase.List(phrase.Nearest(r.Node, names, 3)))
	}
}

func (r *rehearsal) bindSnapshot() error {
	for _, pod := range r.cluster.Pods {
		if host := r.scheduler.Host(pod.Node); host != nil {
			r.scheduler.Bind(pod, host)
		}
	}
	// One missing owner is a pod caught at its end. All of a kind missing is a kind left out.
	present, missing := map[string]bool{}, map[string]bool{}
	for _, pod := range r.cluster.Pods {
		owner := r.cluster.OwnerOf(pod)
		if owner.Workload != nil {
			present[owner.Workload.Kind] = true
		}
		if owner.Missing == nil {
			present[owner.Name.Kind] = true
		} else if group, _, _ := strings.Cut(owner.Missing.APIVersion, "/"); !strings.Contains(group, ".") && pod.Active() {
			missing[owner.Missing.Kind] = true
		}
	}
	var kinds []string
	for _, kind := range slices.Sorted(maps.Keys(missing)) {
		if !present[kind] {
			kinds = append(kinds, strings.ToLower(kind)+"s")
		}
	}
	if len(kinds) > 0 {
		return lacks(kinds...)
	}
	if len(r.cluster.Budgets) == 0 {
		r.say(&r.Remarks, "the snapshot holds no budget; if the cluster has any, add pdb to the kinds that kubectl gets")
	}
	return nil
}

// enter takes in the pods that are there at the start.
func (r *rehearsal) enter(pods []*cluster.Pod) {
	for _, pod := range pods {
		a := &actor{Pod: pod, owner: r.cluster.OwnerOf(pod)}
		name := pod.Namespace + "/" + a.owner.Name.Kind + "/" + a.owner.Name.Name
		if r.dips[name] == nil {
			r.dips[name] = &Dip{Workload: name, kind: a.owner.Name.Kind}
		}
		if a.dip = r.dips[name]; pod.Active() {
			a.dip.pods++
		}
		r.create(a)
		if pod.Node == "" && pod.Active() {
			r.waiting = append(r.waiting, a)
		}
	}
	for _, dip := range r.dips {
		dip.Ready, dip.Fewest = dip.current, dip.current
	}
	for _, cover := range r.cluster.Covers(pods) {
		for _, budget := range cover.Budgets {
			if budget.HandedOver() {
				r.say(&r.Assumptions, "the operator of %s moves the guarded role off a cordoned node, as budget %s expects", budget.Operator.Of, budget.Name)
			}
		}
		if cover.Budgets = slices.DeleteFunc(cover.Budgets, (*cluster.Budget).HandedOver); len(cover.Budgets) == 0 {
			continue
		}
		for _, pod := range cover.Pods {
			r.pods[pod].covers = append(r.pods[pod].covers, cover)
		}
		r.doubt(cover)
	}
}

// doubt remarks on the budgets of drained pods whose recorded status cannot be taken at its word.
func (r *rehearsal) doubt(cover *cluster.Cover) {
	if !r.All && !slices.ContainsFunc(cover.Pods, func(pod *cluster.Pod) bool { return pod.Node == r.Node }) {
		return
	}
	for _, budget := range cover.Budgets {
		census := cover.Census(budget)
		if doubt := budget.Doubt(census); doubt != "" {
			r.say(&r.Remarks, "budget %s/%s: %s; the rehearsal counts its pods afresh", budget.Namespace, budget.Name, doubt)
		}
		if census.Unknown {
			r.say(&r.Assumptions, "the owners of the pods under budget %s/%s want just the pods that they have", budget.Namespace, budget.Name)
		}
	}
}

// say adds a sentence to a list once.
func (r *rehearsal) say(list *[]string, format string, args ...any) {
	if sentence := fmt.Sprintf(format, args...); !r.said[sentence] {
		r.said[sentence], *list = true, append(*list, sentence)
	}
}
