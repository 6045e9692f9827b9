package cluster

import "k8s.io/apimachinery/pkg/labels"

// A borrower is a workload whose pod template is another's.
type borrower struct {
	workload    *Workload
	from        Reference
	described   *KindBorrow
	stopsSource bool
}

func (c *Cluster) borrowTemplates() {
	for _, loan := range c.borrowers {
		w := loan.workload
		sources := c.WorkloadsOf(loan.from, w.Namespace)
		if len(sources) != 1 || sources[0] == w {
			c.Unknown = append(c.Unknown, w.Object) // Its pods' labels are not in the input.
			continue
		}
		source := sources[0]
		added := w.Pod.Labels
		w.source, w.Pod, w.selectorLabels = source, source.Pod, source.selectorLabels
		w.Pod.Labels = labels.Merge(source.Pod.Labels, added)
		loan.addSuffix()
		if loan.described.Replicas {
			w.Lifetime, w.HasScale, w.Replicas, w.Rollout = source.Lifetime, source.HasScale, source.Replicas, source.Rollout
			if !w.Runs() {
				w.Replicas = Replicas{Unknown: true, At: source.Replicas.At}
			}
		}
		if loan.stopsSource {
			source.Replicas = Replicas{At: w.NameField()}
		}
	}
}

// addSuffix renames the first of the listed labels by which the source selects its pods.
func (b borrower) addSuffix() {
	w := b.workload
	for _, key := range b.described.SuffixLabels {
		if value, ok := w.source.SelectorLabels()[key]; ok {
			w.Pod.Labels[key] = value + b.described.Suffix
			w.selectorLabels = map[string]string{key: w.Pod.Labels[key]}
			return
		}
	}
}
