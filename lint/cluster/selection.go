package cluster

// A Selection is a set of pods, with the budgets that select just that set. Budgets share it, so
// that a thousand budgets over the same pods cost no more than one.
type Selection struct {
	Groups    []*PodGroup
	Workloads []*Workload
	Budgets   []*Budget
	// Unscaled lists the running workloads whose pods have no owner with a scale.
	Unscaled []*Workload
	// Divided lists the autoscaled workloads whose pods are in more than one group.
	Divided []*Workload

	censuses [moments]Census
}

// A Moment is a state that a healthy cluster passes through.
type Moment uint8

// The moments.
const (
	AfterApply  Moment = iota // autoscalers at their floors, Jobs running
	AtRest                    // the same once the Jobs are done
	AtPeak                    // autoscalers at their ceilings
	WithAllJobs               // CronJobs running as well
	moments
)

func (m Moment) replicas(w *Workload) int64 {
	switch {
	case w.Lifetime == Scheduled && m != WithAllJobs, w.Lifetime == Batch && (m == AtRest || m == AtPeak):
		return 0
	case m == AtPeak:
		return w.Replicas.Max
	default:
		return w.Replicas.Min
	}
}

// Census counts the selected pods at a moment, all of them healthy.
func (s *Selection) Census(moment Moment) Census { return s.censuses[moment] }

// CensusWith counts them at rest as if one workload had another number of replicas.
func (s *Selection) CensusWith(changed *Workload, replicas int64) Census {
	return s.count(func(w *Workload) int64 {
		if w == changed {
			return replicas
		}
		return AtRest.replicas(w)
	})
}

func (s *Selection) count(replicasOf func(*Workload) int64) Census {
	var census Census
	var counted *Workload
	for _, group := range s.Groups {
		w := group.Workload
		replicas := replicasOf(w)
		pods := group.Pods(replicas)
		if pods == 0 && !w.Replicas.Unknown {
			continue
		}
		census.Pods += pods
		census.Healthy += pods
		census.Unknown = census.Unknown || w.Replicas.Unknown
		switch {
		case w.Lifetime == Bare:
		case !w.HasScale:
			census.OwnerWithoutScale = true
		case w != counted:
			census.Scale += replicas
			counted = w
		}
	}
	return census
}

// Pods is how many of a workload's pods are selected while it runs so many replicas.
func (s *Selection) Pods(w *Workload, replicas int64) int64 {
	var pods int64
	for _, group := range w.Groups {
		for _, selection := range group.Selections {
			if selection == s {
				pods += group.Pods(replicas)
			}
		}
	}
	return pods
}

// Running returns the selected workloads that keep pods running.
func (s *Selection) Running() []*Workload {
	var running []*Workload
	for _, w := range s.Workloads {
		if w.Lifetime == LongRunning && w.Runs() {
			running = append(running, w)
		}
	}
	return running
}

func newSelection(groups *index[*PodGroup], budget *Budget) *Selection {
	s := &Selection{}
	for group := range groups.matches(budget.Selector) {
		w := group.Workload
		s.Groups = append(s.Groups, group)
		group.Selections = append(group.Selections, s)
		if last := len(s.Workloads) - 1; last < 0 || s.Workloads[last] != w {
			s.Workloads = append(s.Workloads, w)
		}
	}
	for _, w := range s.Workloads {
		if len(w.Groups) > 1 && w.Replicas.Max > w.Replicas.Min {
			s.Divided = append(s.Divided, w)
		}
		if !w.HasScale && (w.Replicas.Unknown || s.Pods(w, w.Replicas.Max) > 0) {
			s.Unscaled = append(s.Unscaled, w)
		}
	}
	for moment := range moments {
		s.censuses[moment] = s.count(moment.replicas)
	}
	return s
}

// selectPods links the budgets of one namespace to its workloads' pods.
func selectPods(budgets []*Budget, workloads []*Workload) {
	named := podsNamedBy(budgets)
	for _, w := range workloads {
		w.divide(named)
	}
	if len(budgets) == 0 {
		return
	}
	groups := indexGroups(newIndexFor[*PodGroup](budgets), workloads)
	selections := map[string]*Selection{}
	for _, budget := range budgets {
		if budget.Operator != nil && !budget.Operator.exists(groups, budget) {
			continue
		}
		essence := groups.essence(budget.Selector)
		if selections[essence] == nil {
			selections[essence] = newSelection(groups, budget)
		}
		budget.Selection = selections[essence]
		budget.Selection.Budgets = append(budget.Selection.Budgets, budget)
		budget.settleLimit()
	}
}

func indexGroups(groups *index[*PodGroup], workloads []*Workload) *index[*PodGroup] {
	for _, w := range workloads {
		for _, group := range w.Groups {
			groups.add(group, group.Labels)
		}
	}
	return groups
}
