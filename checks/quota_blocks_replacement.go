package checks

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var quotaBlocksReplacement = paged(lint.Check{ID: "quota-blocks-replacement", Severity: lint.Warning, Run: runQuotaBlocksReplacement})

// A tenant is a workload that a quota covers.
type tenant struct {
	workload *cluster.Workload
	pod      corev1.ResourceList
}

func runQuotaBlocksReplacement(pass *lint.Pass) {
	tenants := map[*cluster.Quota][]tenant{}
	for _, w := range pass.Workloads {
		quotas := pass.QuotasIn(w.Namespace)
		// A finished pod gives its share back.
		if len(quotas) == 0 || w.Replicas.Min == 0 || w.Lifetime == cluster.Batch || w.Lifetime == cluster.Scheduled {
			continue
		}
		pod := pass.Admitted(w.Namespace, w.Pod)
		for _, quota := range quotas {
			if quota.Covers(pod.Spec) && len(quota.Gaps(pod)) == 0 {
				tenants[quota] = append(tenants[quota], tenant{w, quota.Usage(pod.Spec)})
			}
		}
	}
	for _, quota := range pass.Quotas {
		used := corev1.ResourceList{}
		for _, each := range tenants[quota] {
			cluster.AddUsage(used, each.pod, each.workload.Replicas.Min)
		}
		for _, each := range tenants[quota] {
			if report, full := noRoom(quota, used, each, tenants[quota]); full {
				pass.Report(report)
				break
			}
		}
	}
}

func noRoom(quota *cluster.Quota, used corev1.ResourceList, each tenant, all []tenant) (lint.Report, bool) {
	w := each.workload
	others := used
	if w.Ordered {
		// Its replacement starts only once the old pod is gone, and takes that one's share.
		others = maps.Clone(used)
		cluster.AddUsage(others, each.pod, -1)
	}
	name, exceeded := quota.Exceeded(others, each.pod)
	if !exceeded || w.Lifetime != cluster.LongRunning {
		return lint.Report{}, false
	}
	largest := slices.MaxFunc(all, func(a, b tenant) int {
		first := a.pod[name]
		return first.Cmp(b.pod[name])
	})
	taken, one, hard, enough := used[name], each.pod[name], quota.Hard[name], used[name].DeepCopy()
	enough.Add(largest.pod[name])
	consequence := "its replacement is refused until the old pod is gone, and a rollout's extra pod for good"
	if taken.Cmp(hard) > 0 {
		consequence = "an evicted pod may never be replaced"
	}
	return lint.Report{
		Object:   quota.Object,
		Key:      string(name),
		Message:  fmt.Sprintf("%s has no room for one more pod of %s, so %s", quota.Object, short(w), consequence),
		At:       quota.HardAt(name),
		Label:    fmt.Sprintf("the running pods take %s, and one more needs %s", taken.String(), one.String()),
		Related:  []lint.Related{countPlace(w)},
		Remedies: []lint.Remedy{set(fmt.Sprintf("raise %s to %s", name, enough.String()), quota.HardAt(name), strconv.Quote(enough.String()))},
	}, true
}
