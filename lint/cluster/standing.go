package cluster

import "fmt"

// A Standing is a budget's row in kubectl get pdb. A count that the input cannot decide is nil.
type Standing struct {
	Budget                                                           *Budget
	ExpectedPods, CurrentHealthy, DesiredHealthy, DisruptionsAllowed *int64
	// Failed says that the controller cannot count the pods.
	Failed bool
	// Overlapped says that another budget selects some of the pods, whose eviction then fails.
	Overlapped bool
	// Doubt says what is odd about the status that a dump holds.
	Doubt string
}

// Standings returns each budget's status: from the real pods of a live cluster's dump, else as it
// will be after the apply, with every pod healthy.
func (c *Cluster) Standings() []Standing {
	standings := make([]Standing, len(c.Budgets))
	overlapped := map[*Budget]bool{}
	for _, overlap := range c.Overlaps() {
		overlapped[overlap.Budget], overlapped[overlap.With] = true, true
	}
	live := map[*Budget]*Ledger{}
	if c.IsLive() {
		for _, cover := range c.Covers(c.Pods) {
			for _, budget := range cover.Budgets {
				live[budget] = cover.Ledger
			}
		}
	}
	for i, budget := range c.Budgets {
		census := budget.Selection.Census(AfterApply)
		if c.IsLive() {
			census = live[budget].Census(budget)
		} else {
			// A CronJob's finished pods stay, and fail the budget from its first run on.
			census.OwnerWithoutScale = budget.Selection.Census(WithAllJobs).OwnerWithoutScale
			census.Unknown = census.Unknown || c.MayOwnPods(budget) != nil
		}
		standings[i] = standing(budget, census)
		standings[i].Overlapped = overlapped[budget]
		if c.IsLive() {
			standings[i].Doubt = budget.Doubt(census)
		}
	}
	return standings
}

func standing(budget *Budget, census Census) Standing {
	limit := budget.Limit
	status := limit.Status(census)
	row := Standing{Budget: budget, Failed: status.Failed}
	decided := !census.Unknown || status.Failed
	if decided {
		row.CurrentHealthy = &status.CurrentHealthy
	}
	if decided || limit.Field == "" {
		row.ExpectedPods = &status.ExpectedPods
	}
	if decided || !limit.NeedsScale() && !budget.Computed() {
		row.DesiredHealthy = &status.DesiredHealthy
	}
	if decided || limit.AlwaysBlocks() {
		row.DisruptionsAllowed = &status.DisruptionsAllowed
	}
	return row
}

// Doubt says whether a dumped budget's status is stale, or disagrees with a census of its pods.
func (b *Budget) Doubt(census Census) string {
	switch allowed := b.Limit.Status(census).DisruptionsAllowed; {
	case b.Recorded == nil:
		return ""
	case b.Recorded.Stale:
		return "its status is stale: the controller has not seen its latest spec, and allows no eviction until it has"
	case !census.Unknown && b.Recorded.DisruptionsAllowed != allowed:
		return fmt.Sprintf("its status says disruptionsAllowed: %d, but its pods give %d", b.Recorded.DisruptionsAllowed, allowed)
	default:
		return ""
	}
}
